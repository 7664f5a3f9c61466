import { saves as savesOf } from '../../../rules/model/basics';
import { savesSchema } from '../../../rules/model/schemas/fields';
import type { MonsterDraft, SaveAs } from '../../../rules/model/schemas/monster';
import type { Reading } from '../reading';

const CLASS_WORDS: readonly (readonly [SaveAs[0], string])[] = [
  ['FIGHTER', 'fighter|ftr|f'],
  ['CLERIC', 'cleric|clr|cl|c'],
  ['MAGIC_USER', 'magic[- ]?user|mage|m-?u|m'],
  ['THIEF', 'thief|thf|th|t'],
  ['DWARF', 'dwarf|dw|d'],
  ['ELF', 'elf|e'],
  ['HALFLING', 'halfling|h'],
];
const NORMAL_MAN = String.raw`(?:normal (?:man|human)|n[mh]|hn|0[- ]level(?: human)?)\b`;

/** `F2`, `Fighter: 3`, `MU 6` or `NM`. */
export const CLASS_LEVEL = String.raw`(?<![a-z\d])(?:(?:${CLASS_WORDS.map(([, words]) => words).join('|')})[:.]? ?-? ?\d{1,2}(?![\d'"]|d\d)|${NORMAL_MAN})`;
const ANY_CLASS_LEVEL = new RegExp(CLASS_LEVEL, 'i');
const CLASS_PATTERNS = CLASS_WORDS.map(([name, words]) => [name, new RegExp(`^(?:${words})(?![a-z])`, 'i')] as const);

const SAVE = String.raw`[a-z]{0,9}:? ?(\d{1,2})`;
const FIVE_SAVES = new RegExp(`^\\[?${Array(5).fill(SAVE).join('(?:[,/] ?| / | |(?=[a-z]))')}`, 'i');

export function findClassLevel(text: string): SaveAs | undefined {
  const printed = ANY_CLASS_LEVEL.exec(text)?.[0];
  if (printed === undefined) return undefined;
  const name = CLASS_PATTERNS.find(([, pattern]) => pattern.test(printed))?.[0];
  const level = Number(/\d+$/.exec(printed)?.[0] ?? 0);
  return name === undefined || level === 0 ? ['FIGHTER', 0] : [name, level];
}

/** The class and level of a line of saves, in which the `D12` that opens five figures is no dwarf. */
export function saveAsIn(text: string): SaveAs | undefined {
  const rest = text.replace(FIVE_SAVES, '');
  const bareLevel = /\((\d{1,2})\)/.exec(rest)?.[1];
  return findClassLevel(rest) ?? (bareLevel === undefined ? undefined : ['FIGHTER', Number(bareLevel)]);
}

export function readSaves(reading: Reading): Pick<MonsterDraft, 'saves' | 'saveAs'> {
  const { saves: text = '', level = '', hitDice = '' } = reading.fields;
  if (text === '')
    return {
      saveAs:
        findClassLevel(level) ?? (/^0\b/.test(level) ? ['FIGHTER', 0] : findClassLevel(hitDice.split('(')[0] ?? '')),
    };
  const five = FIVE_SAVES.exec(text);
  const [death = 0, wands = 0, paralysis = 0, breath = 0, spells = 0] = five?.slice(1).map(Number) ?? [];
  const saves = savesSchema.safeParse(savesOf(death, wands, paralysis, breath, spells)).data;
  const rest = text.slice(five?.[0].length);
  const saveAs = saveAsIn(text);
  const more = rest.replace(ANY_CLASS_LEVEL, '').replace(/\(\d*\)|\(as hit dice\)|^as\b/gi, '');
  if (saves === undefined && (saveAs === undefined || five !== null)) reading.unread('Saves', text);
  else if (/\w/.test(more))
    reading.partly('Saves', text, saves === undefined ? 'a class and a level' : 'its five figures');
  return { saves, saveAs };
}
