import { sum, times } from '../../core/math';
import type { Dice } from '../../dice/dice';
import type { Options } from '../model/options';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';
import { hitDieAt } from './class';
import { abilityModifier } from './statistics';

interface HitDieRoll {
  readonly record: ClassRecord;
  readonly level: number;
  readonly constitution: number;
  readonly options: Options;
  readonly actor?: string | undefined;
}

function flatHitPoints({ lastHitDie }: ClassRecord, level: number): number | undefined {
  return lastHitDie !== undefined && level > lastHitDie.level ? lastHitDie.hitPoints : undefined;
}

/** The floor of 1 is for each die. */
function withConstitution(ruleset: Ruleset, face: number, constitution: number): number {
  return Math.max(1, face + abilityModifier(ruleset, constitution));
}

const HIGHEST_REROLLED = 2;

/** A Hit Die is rolled again until it shows this much, or is not rolled when this is its top face. */
// ruling: first-hit-die
function lowestFace(sides: number, level: number, options: Options): number {
  if (level <= 1 && options.fullHitPointsAtLevel1 === true) return sides;
  const rerolls = options.rerollLowHitPoints === true || (level <= 1 && options.rerollFirstHitDie === true);
  return rerolls ? Math.min(HIGHEST_REROLLED + 1, sides) : 1;
}

function hitDieFace(dice: Dice, { record, level, options, actor }: HitDieRoll): number {
  const sides = hitDieAt(record, level);
  const lowest = lowestFace(sides, level, options);
  let face = lowest === sides ? sides : 0;
  while (face < lowest) face = dice.die('hitPoints', sides, actor);
  return face;
}

/** What the level's Hit Die shows on average, before Constitution. */
export function meanHitDie(record: ClassRecord, level: number, options: Options): number {
  const sides = hitDieAt(record, level);
  return (lowestFace(sides, level, options) + sides) / 2;
}

/** What one level adds, under the label `hitPoints`. */
export function rollLevelHitPoints(ruleset: Ruleset, dice: Dice, roll: HitDieRoll): number {
  return flatHitPoints(roll.record, roll.level) ?? withConstitution(ruleset, hitDieFace(dice, roll), roll.constitution);
}

/** The levels that have an entry in `hitPointsByLevel`. A normal human's one entry is for level 0. */
export function hitPointLevels(level: number): number[] {
  return level === 0 ? [0] : times(level, (index) => index + 1);
}

/** The least and the most that one level can add. */
export function hitPointRange(
  ruleset: Ruleset,
  record: ClassRecord,
  level: number,
  constitution: number,
): [number, number] {
  const gain = (face: number): number => flatHitPoints(record, level) ?? withConstitution(ruleset, face, constitution);
  return [gain(1), gain(hitDieAt(record, level))];
}

/** A total, shared evenly among the Hit Dice once the levels past the last one have theirs (ruling: energy-drain-hp). */
export function spreadHitPoints(record: ClassRecord, level: number, total: number): number[] {
  const flat = times(level, (index) => flatHitPoints(record, index + 1)).filter((gain) => gain !== undefined);
  const fixed = total - sum(flat) >= level - flat.length ? flat : [];
  const [dice, rolled] = [Math.max(1, level - fixed.length), total - sum(fixed)];
  return [...times(dice, (index) => Math.floor((rolled + dice - 1 - index) / dice)), ...fixed];
}
