import { z } from 'zod';
import { at } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sum } from '../../core/math';
import { counted, grouped } from '../../core/words';
import { tooManyDice } from '../../dice/notation/evaluate';
import { parseNotation, type Formula } from '../../dice/notation/formula';
import { rollRepeatedly } from '../../dice/repeat';
import { clipped } from '../../formats/plain';
import { DICE_HEADING, workingsText } from '../../formats/rolls';
import { defineAction, objectType } from '../define';
import { notationField } from './notation';

const MOST_WORKINGS = 100;
const MOST_TOTALS_SUMMARIZED = 20;

const DiceRollType = objectType('DiceRoll', 'A formula, rolled once or several times.', {
  notation: z.string().describe('The formula in normal form, without its comment.'),
  comment: z.string().nullable().describe('The text after `#`.'),
  total: z.number().describe('The result. With `repeat`, the sum of all the results.'),
  totals: z.array(z.number()).describe('The result of each repeat.'),
  workings: z
    .array(z.string())
    .describe(`The first ${MOST_WORKINGS} repeats with their faces in place. A face in parentheses does not count.`),
});

function formulaOf(notation: string, repeat: number): Formula {
  const formula = at('notation', () => parseNotation(notation));
  if (formula.dice * repeat > LIMITS.notationDice) throw tooManyDice('repeat');
  return formula;
}

function headline({ notation, total, totals }: z.output<typeof DiceRollType>): string {
  const formula = clipped(notation, 80);
  if (totals.length === 1) return `${formula} = ${grouped(total)}`;
  return `${formula}, ${counted(totals.length, 'time')} = ${grouped(total)}`;
}

export const rollDice = defineAction({
  name: 'rollDice',
  route: '/v1/dice/roll',
  topic: 'Dice',
  description: 'Roll dice notation. The log keeps every face, dropped and rerolled ones too.',
  input: {
    notation: notationField,
    repeat: z.int().min(1).max(LIMITS.notationDice).default(1).describe('How many times to roll it.'),
  },
  example: { notation: '4d6kh3', repeat: 6, seed: 'crypt' },
  labels: { roll: 'every die of the formula, from left to right' },
  result: DiceRollType,
  cost({ notation, repeat }) {
    const { dice, text, plain } = formulaOf(notation, repeat);
    // Rerolls and explosions cannot be counted ahead, but the dice limit bounds them.
    return 1 + (repeat * (dice * (plain === undefined ? 4 : 1) + text.length)) / 50;
  },
  run({ notation, repeat }, { dice }) {
    const { text, comment, expression } = formulaOf(notation, repeat);
    const throws = at('notation', () => rollRepeatedly(dice, 'roll', notation, repeat));
    const totals = throws.map((thrown) => thrown.total);
    const workings = throws.slice(0, MOST_WORKINGS).map((thrown) => workingsText(expression, thrown));
    return { notation: text, comment, total: sum(totals), totals, workings };
  },
  summary(roll) {
    const { comment, totals } = roll;
    const each = totals.length > 1 && totals.length <= MOST_TOTALS_SUMMARIZED ? ` (${totals.join(', ')})` : '';
    return `${comment === null ? '' : `${comment}: `}${headline(roll)}${each}`;
  },
  card(roll) {
    const { comment, totals, workings } = roll;
    const lines = workings.map((working, index) => `${working} = ${grouped(totals[index] ?? 0)}`);
    const rest = totals.length - lines.length;
    return {
      title: headline(roll),
      subtitle: comment ?? '',
      blocks: [{ heading: DICE_HEADING, text: [...lines, rest > 0 ? `and ${grouped(rest)} more` : ''].join('\n') }],
    };
  },
});
