import { z } from 'zod';
import { LIMITS } from '../../core/limits';

/** Left for the operation to parse, so that a limit is reported as `LIMIT_EXCEEDED`. */
export const notationField = z
  .string()
  .min(1)
  .max(LIMITS.notationLength)
  .describe(
    'Dice as players type them: `3d6`, `1d20+5`, `d%`, `(2d6+1)*10`, keep or drop (`4d6kh3`, `4d6dl1`), explode ' +
      '(`1d6!`), reroll (`2d6ro1`, `1d8rr<3`), with `[labels]` and a `# comment`. Division rounds down.',
  );
