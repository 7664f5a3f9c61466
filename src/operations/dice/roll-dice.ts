import { z } from 'zod';
import { at } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sum, sumBy } from '../../core/math';
import { counted, grouped } from '../../core/words';
import { askedRolls, type AskedRoll } from '../../dice/asked/read';
import { tooManyDice } from '../../dice/notation/evaluate';
import { rollRepeatedly } from '../../dice/repeat';
import { clipped } from '../../formats/plain';
import { DICE_HEADING, workingsText } from '../../formats/rolls';
import { defineAction, objectType, type Frozen } from '../define';
import { notationField, notesBlock, notesField } from './notation';

const MOST_WORKINGS = 100;
const LONGEST_TITLE = 200;
const MOST_TOTALS_SUMMARIZED = 20;

const PartType = objectType('DiceRollPart', 'One of the rolls that semicolons part.', {
  notation: z.string().describe('Its formula in normal form.'),
  comment: z.string().nullable().describe('The words after its formula.'),
  totals: z.array(z.number()).describe('The result of each of its repeats.'),
});

const DiceRollType = objectType('DiceRoll', 'One formula or several, each rolled once or several times.', {
  notation: z.string().describe('The formula in normal form, without repeats or comment. Semicolons part several.'),
  comment: z.string().nullable().describe('The words after the formula, or after `#`.'),
  total: z.number().describe('The result. With repeats or several rolls, the sum of all the results.'),
  totals: z.array(z.number()).describe('Each result, in the order rolled.'),
  workings: z
    .array(z.string())
    .describe(`The first ${MOST_WORKINGS} results with their faces in place. A face in parentheses does not count.`),
  parts: z.array(PartType).describe('The results by formula: two for `1d20+4; 1d8+1`.'),
  notes: notesField,
});
type DiceRoll = Frozen<z.output<typeof DiceRollType>>;

function rollsOf(notation: string, repeat: number): readonly AskedRoll[] {
  const rolls = at('notation', () => askedRolls(notation));
  const dice = sumBy(rolls, (roll) => roll.repeat * Math.max(1, roll.formula.dice));
  if (dice * repeat > LIMITS.notationDice) throw tooManyDice(dice > LIMITS.notationDice ? 'notation' : 'repeat');
  return rolls;
}

function listedTotals(totals: readonly number[]): string {
  return totals.length > 1 && totals.length <= MOST_TOTALS_SUMMARIZED ? ` (${totals.join(', ')})` : '';
}

function headline({ notation, totals }: DiceRoll['parts'][number]): string {
  const formula = clipped(notation, 80);
  const total = grouped(sum(totals));
  return totals.length === 1 ? `${formula} = ${total}` : `${formula}, ${counted(totals.length, 'time')} = ${total}`;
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
    // Rerolls and explosions cannot be counted ahead, but the dice limit bounds them.
    const work = ({ formula: { dice, text, plain }, repeat: own }: AskedRoll): number =>
      own * (dice * (plain === undefined ? 4 : 1) + text.length);
    return 1 + (repeat * sumBy(rollsOf(notation, repeat), work)) / 50;
  },
  run({ notation, repeat }, { dice }) {
    const rolls = rollsOf(notation, repeat);
    const results = at('notation', () => rollRepeatedly(dice, 'roll', rolls, repeat));
    const totals = results.map(({ thrown }) => thrown.total);
    const comments = rolls.flatMap(({ comment }) => comment ?? []);
    return {
      notation: rolls.map(({ formula }) => formula.text).join('; '),
      comment: comments.length === 0 ? null : comments.join('; '),
      total: sum(totals),
      totals,
      workings: results
        .slice(0, MOST_WORKINGS)
        .map(({ roll, thrown }) => workingsText(roll.formula.expression, thrown)),
      parts: rolls.map((roll) => ({
        notation: roll.formula.text,
        comment: roll.comment,
        totals: totals.filter((_, index) => results[index]?.roll === roll),
      })),
      notes: [...new Set(rolls.flatMap(({ notes }) => notes))],
    };
  },
  summary({ parts }) {
    return parts
      .map((part) => `${part.comment === null ? '' : `${part.comment}: `}${headline(part)}${listedTotals(part.totals)}`)
      .join('; ');
  },
  card({ comment, totals, workings, parts, notes }) {
    const lines = workings.map((working, index) => `${working} = ${grouped(totals[index] ?? 0)}`);
    const rest = totals.length - lines.length;
    const text = [...lines, rest > 0 ? `and ${grouped(rest)} more` : ''].join('\n');
    return {
      title: clipped(parts.map(headline).join('; '), LONGEST_TITLE),
      subtitle: comment ?? '',
      blocks: [notesBlock(notes), { heading: DICE_HEADING, text }],
    };
  },
});
