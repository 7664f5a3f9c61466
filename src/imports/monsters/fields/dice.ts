import { diceForRange } from '../../../dice/notation/range';
import { diceText } from '../../../rules/model/schemas/fields';
import type { Reading } from '../reading';

/** In `1d4 + 1 point of Strength`, the figure belongs to an effect. */
const NO_BONUS = String.raw`(?:(?:points?|pts?\.?) (?:of )?)?(?:(?:str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?|levels?|energy)\b(?! bonus)`;
const BONUS = String.raw`(?: ?[+-] ?\d{1,3}(?![\d%]|d\d| ?[x×] ?[a-z]|-\d| ${NO_BONUS}))?`;
const TIMES = String.raw`(?: ?[x×*] ?\d{1,3}0\b| ?[x×*] ?10\b| ?\* ?\d\b)?`;
const DICE = String.raw`(?<![a-z\d])\d{0,3}[dw](?:\d{1,3}|%)(?!\d)${BONUS}${TIMES}`;
const RANGE = String.raw`(?<![a-z\d])\d{1,4} ?(?:-|to) ?\d{1,4}(?![d\d])(?: ?\+ ?\d{1,2}(?![\dd]| ${NO_BONUS}))?`;

export const ANY_DICE = new RegExp(`${DICE}|${RANGE}`, 'i');
const FOR_A_TIME = /^ ?(?:rounds?|rds?|turns?|hours?|days?|levels?|feet|ft|in \d|on \d?d|'|-in-)/i;
const IN_BRACKETS = new RegExp(String.raw`^\d+(?: ?- ?\d+)? ?\((${DICE})\)`, 'i');

export interface FoundDice {
  readonly dice: string;
  /** The text without them. */
  readonly rest: string;
}

function notationOf(printed: string, reading: Reading): string | undefined {
  const text = printed.toLowerCase().replaceAll(' ', '');
  const [, low, high, bonus = 0] = /^(\d+)(?:-|to)(\d+)(\+\d+)?$/.exec(text) ?? [];
  if (low === undefined) {
    return text
      .replace('w', 'd')
      .replace(/^d/, '1d')
      .replace('%', '100')
      .replace(/[x×]/, '*')
      .replace(/^(.+[+-]\d+)\*/, '($1)*');
  }
  const dice = diceForRange(Number(low) + Number(bonus), Number(high) + Number(bonus));
  if (dice !== undefined) reading.ranges.add(`${printed} as ${dice}`);
  return dice;
}

/** The first dice or range in a text, or a figure at its start. Dice for a time or a distance do not count. */
export function findDice(text: string, reading: Reading): FoundDice | undefined {
  const spelled = IN_BRACKETS.exec(text);
  const figure = /^\d{1,4}(?![\d%]|[dw][\d%]| ?(?:-|to) ?\d)/i.exec(text);
  const match = spelled ?? figure ?? ANY_DICE.exec(text);
  if (match === null) return undefined;
  const after = text.slice(match.index + match[0].length);
  if (FOR_A_TIME.test(after)) return undefined;
  const dice = notationOf(match[1] ?? match[0], reading);
  if (dice === undefined || !diceText.safeParse(dice).success) return undefined;
  return { dice, rest: `${text.slice(0, match.index)} ${after}`.trim() };
}
