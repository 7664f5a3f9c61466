import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import type { Block } from '../../formats/card';

/** Left for the operation to parse, so that a limit is reported as `LIMIT_EXCEEDED`. */
export const notationField = z
  .string()
  .min(1)
  .max(LIMITS.notationLength)
  .describe(
    'Dice as players type them: `3d6`, `1d20+5`, `d%`, `(2d6+1)*10`, keep or drop (`4d6kh3`, `4d6dl1`), explode ' +
      '(`1d6!`), reroll (`2d6ro1`, `1d8rr<3`), a minimum (`4d6min2`), advantage (`1d20+2 adv`), repeats (`6#3d6`), ' +
      'several rolls (`1d20; 1d8`), `[labels]`, and words as a comment. Division rounds down.',
  );

export const notesField = z
  .array(z.string())
  .describe('How it was read, wherever a book or another roller would read it differently.');

export function notesBlock(notes: readonly string[]): Block {
  return { heading: 'Notes', items: notes };
}
