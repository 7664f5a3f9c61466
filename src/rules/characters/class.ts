import { badInput, ruleViolation } from '../../core/errors';
import { capitalized, listed, spoken } from '../../core/words';
import { bandFor } from '../../dice/dice';
import { CLASSES, type Alignment, type CharacterClass, type Saves, type SupplementId } from '../model/basics';
import { bookClass, classWithArticle } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { ClassLevel, ClassPower, ClassRecord, SkillScore } from '../model/schemas/class';

/** The edition's classes, and those of the supplements asked for, in a fixed order. */
export function classesOf(ruleset: Ruleset, supplements: readonly SupplementId[]): ClassRecord[] {
  return CLASSES.map((name) => bookClass(ruleset, name)).filter(
    ({ supplement }) => supplement === undefined || supplements.includes(supplement),
  );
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

/** `5d8`, or `9d8+4` past the last Hit Die. */
export function printHitDice({ hitDie, lastHitDie }: ClassRecord, level: number): string {
  if (lastHitDie === undefined || level <= lastHitDie.level) return `${level}d${hitDie}`;
  return `${lastHitDie.level}d${hitDie}+${(level - lastHitDie.level) * lastHitDie.hitPoints}`;
}

/** The row that experience leads to next. There is none at the top, or where only a duel goes further. */
export function nextLevel(record: ClassRecord, level: number): ClassLevel | undefined {
  const next = record.levels[level];
  return next?.duel === 'TO_GAIN' ? undefined : next;
}

/** `35%`, or `2 in 6`. */
export function printSkill({ sides, score }: SkillScore): string {
  return sides === 100 ? `${score}%` : `${score} in ${sides}`;
}

export function printSkillName({ skill }: SkillScore): string {
  return capitalized(spoken(skill));
}
