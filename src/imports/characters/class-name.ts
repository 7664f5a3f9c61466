/** Which class a sheet means. */
import { CLASS_RECORDS } from '../../catalog/catalogs';
import { wordsOf } from '../../catalog/spelling';
import { TenfootError } from '../../core/errors';
import { listed, quoted } from '../../core/words';
import { classesOf } from '../../rules/characters/class';
import { CLASSES, type CharacterClass } from '../../rules/model/basics';
import { bookClass } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import type { ClassRecord } from '../../rules/model/schemas/class';
import type { Report } from './report';

type ClassWords = Partial<Record<CharacterClass, string>>;

const SHORT_NAMES: ClassWords = {
  FIGHTER: 'f ftr fgtr',
  CLERIC: 'c cl clr',
  MAGIC_USER: 'm mu',
  THIEF: 't th thf',
  DWARF: 'd dw',
  ELF: 'e',
  HALFLING: 'h hobbit',
};

const RELATIVES: ClassWords = {
  FIGHTER: 'amazon archer barbarian berserker cavalier gladiator knight mercenary orc paladin ranger soldier',
  CLERIC: 'druid friar healer priestess shaman templar',
  MAGIC_USER: 'illusionist magic magus necromancer sorcerer sorceress warlock witch',
  THIEF: 'acrobat bard rogue scout specialist',
  DWARF: 'duergar dwarven dwarvish gnome svirfneblin',
  ELF: 'drow elven elvish',
  HALFLING: 'goblin hobbit kobold',
  MONK: 'mystic',
};

const NORMAL_HUMAN = /^(?:normal(?:man|woman|human)?|n[mh]|commoner|peasant|torchbearer|porter)$/;
/** `F3`, `Fighter (level 3)`, `3rd-level fighter`. */
const LEVEL = /(?:\b(?:level|lvl|lv)\b[ .:-]{0,2})?(?<!\d)(\d{1,2})(?!\d)(?:st|nd|rd|th)?(?:[ -](?:level|lvl)\b)?/i;

export interface NamedClass {
  readonly record: ClassRecord;
  /** Where the name has one. A normal human's is 0. */
  readonly level?: number | undefined;
}

/** How well a class fits the rest of a sheet: the higher the better, and 0 where nothing speaks for it. */
export type Likeness = (record: ClassRecord) => number;

function listing(ruleset: Ruleset, table: ClassWords, word: string): ClassRecord[] {
  return CLASSES.filter((name) => table[name]?.split(' ').includes(word)).map((name) => bookClass(ruleset, name));
}

function knownClass(ruleset: Ruleset, name: string): NamedClass | undefined {
  if (CLASS_RECORDS.exact(ruleset, name).length > 0) return { record: CLASS_RECORDS.find(ruleset, name) };
  const letters = wordsOf(name).join('');
  if (NORMAL_HUMAN.test(letters)) return { record: bookClass(ruleset, 'FIGHTER'), level: 0 };
  const [record] = listing(ruleset, SHORT_NAMES, letters);
  return record && { record };
}

/** The classes that its words point to. A race is a class of its own here, so it comes first. */
function relativesOf(ruleset: Ruleset, name: string): ClassRecord[] {
  const words = wordsOf(name);
  const named = words.flatMap((word) => [...CLASS_RECORDS.exact(ruleset, word), ...listing(ruleset, RELATIVES, word)]);
  const titled = ruleset.classes.all.filter(({ levels }) =>
    levels.some(({ title }) => wordsOf(title).join() === words.join()),
  );
  const isHuman = ({ race }: ClassRecord): number => Number(race === 'HUMAN');
  return named.length > 0 ? named.sort((a, b) => isHuman(a) - isHuman(b)) : titled;
}

function unknownClass(ruleset: Ruleset, name: string): TenfootError {
  const { all } = ruleset.classes;
  const pack = JSON.stringify([{ id: 'ours', classes: [{ name, basedOn: 'FIGHTER' }] }]);
  const names = all.slice(0, 20).map((record) => record.name);
  const message =
    `No class is called ${quoted(name)}, and nothing on the sheet says which is nearest. Use ${listed(names, 'or')}, ` +
    `or add it with a pack that names its base: "packs": ${pack}.`;
  const suggestions = all.slice(0, 20).map((record) => ({ id: record.id, name: record.name }));
  return new TenfootError('NOT_FOUND', message, [{ path: '', message }], suggestions);
}

function nearestClass(ruleset: Ruleset, name: string, likeness: Likeness): ClassRecord {
  const relatives = relativesOf(ruleset, name);
  const choices = relatives.length > 0 ? relatives : classesOf(ruleset, []).filter((each) => likeness(each) > 0);
  const [nearest] = choices.sort((a, b) => likeness(b) - likeness(a));
  if (nearest === undefined) throw unknownClass(ruleset, name);
  return nearest;
}

export function readClass(ruleset: Ruleset, text: string, likeness: Likeness, report: Report): NamedClass {
  const whole = knownClass(ruleset, text);
  if (whole !== undefined) return whole;
  const figure = LEVEL.exec(text)?.[1];
  const level = figure === undefined ? undefined : Number(figure);
  const name = text.replace(LEVEL, ' ').replace(/\bhuman\b(?<!normal human)/i, ' ');
  const known = knownClass(ruleset, wordsOf(name).length === 0 && level === 0 ? 'normal' : name);
  if (known !== undefined) return { record: known.record, level: known.level ?? level };
  const record = nearestClass(ruleset, wordsOf(name).length === 0 ? text : name.trim(), likeness);
  if (text === '') report.warn(`No class is given, so it is played as the nearest, ${record.name}.`);
  else {
    report.keep(
      `Class: ${text}`,
      `The class ${quoted(text)} is not in these rules, and is played as the nearest, ${record.name}, until a pack adds it.`,
    );
  }
  return { record, level };
}
