import { badInput, ruleViolation } from '../../core/errors';
import { memoized } from '../../core/memo';
import { capitalized, listed, spoken } from '../../core/words';
import { bandFor } from '../../dice/dice';
import { CLASSES, type Alignment, type CharacterClass, type Saves, type SupplementId } from '../model/basics';
import { bookClass, classedAs, classWithArticle } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { ClassLevel, ClassPower, ClassRecord, SkillScore } from '../model/schemas/class';

// ruling: normal-humans
const NORMAL_HUMAN_DIE = 4;

export const packClasses = memoized((ruleset: Ruleset): readonly ClassRecord[] =>
  ruleset.classes.all.filter((record) => classedAs(record).classId !== undefined),
);

/** The edition's classes, those of the supplements asked for and then the packs', in a fixed order. */
export function classesOf(ruleset: Ruleset, supplements: readonly SupplementId[]): ClassRecord[] {
  const books = CLASSES.map((name) => bookClass(ruleset, name)).filter(
    ({ supplement }) => supplement === undefined || supplements.includes(supplement),
  );
  return [...books, ...packClasses(ruleset)];
}

/** For whatever gives both a `classId` and a `class`. */
export function checkBase(record: ClassRecord, base: CharacterClass): void {
  if (record.class === base) return;
  throw badInput(
    `The class ${record.id} goes with "class": "${record.class}", not "${base}". Change one of the two.`,
    'classId',
  );
}

export function whyNotAlignment(record: ClassRecord, alignment: Alignment): string | undefined {
  if (record.alignments.some((band) => band.alignment === alignment)) return undefined;
  const open = record.alignments.map((band) => capitalized(spoken(band.alignment)));
  return `${classWithArticle(record)} must be ${listed(open, 'or')}, not ${capitalized(spoken(alignment))}.`;
}

export function allowsAlignment(record: ClassRecord, alignment: Alignment): boolean {
  return whyNotAlignment(record, alignment) === undefined;
}

export function whyNotLevel(ruleset: Ruleset, record: ClassRecord, level: number): string | undefined {
  const top = record.levels.length;
  if (level <= top) return undefined;
  return `${classWithArticle(record)} stops at level ${top} under ${ruleset.id}. Choose a level from 1 to ${top}, not ${level}.`;
}

export function checkLevel(ruleset: Ruleset, record: ClassRecord, level: number): void {
  const refusal = whyNotLevel(ruleset, record, level);
  if (refusal !== undefined) throw ruleViolation(refusal, 'level');
}

export function thac0At(record: ClassRecord, level: number): number {
  return bandFor(record.thac0, level).thac0;
}

export function savesAt(record: ClassRecord, level: number): Saves {
  return bandFor(record.saves, level).saves;
}

export function powersAt(record: ClassRecord, level: number): ClassPower[] {
  const gained = record.powers.filter((power) => power.level <= level);
  return gained.filter((power, index) => gained.findLastIndex((other) => other.name === power.name) === index);
}

export function hitDieAt({ hitDie }: ClassRecord, level: number): number {
  return level === 0 ? NORMAL_HUMAN_DIE : hitDie;
}

/** `Fighter`, or `Normal Human` before the first level. */
export function classNameAt({ name, race }: ClassRecord, level: number): string {
  return level === 0 && race === 'HUMAN' ? 'Normal Human' : name;
}

/** `5d8`, or `9d8+4` past the last Hit Die. */
export function printHitDice({ hitDie, lastHitDie }: ClassRecord, level: number): string {
  if (level === 0) return `1d${NORMAL_HUMAN_DIE}`;
  if (lastHitDie === undefined || level <= lastHitDie.level) return `${level}d${hitDie}`;
  return `${lastHitDie.level}d${hitDie}+${(level - lastHitDie.level) * lastHitDie.hitPoints}`;
}

/** The row that experience leads to next. There is none at the top, or where only a duel goes further. */
export function nextLevel(record: ClassRecord, level: number): ClassLevel | undefined {
  const next = record.levels[level];
  if (level === 0 && next !== undefined) return { ...next, xp: Math.max(1, next.xp) }; // ruling: normal-humans
  return next?.duel === 'TO_GAIN' ? undefined : next;
}

/** `35%`, or `2 in 6`. */
export function printSkill({ sides, score }: SkillScore): string {
  return sides === 100 ? `${score}%` : `${score} in ${sides}`;
}

export function printSkillName({ skill }: SkillScore): string {
  return capitalized(spoken(skill));
}
