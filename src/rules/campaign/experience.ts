import { LIMITS } from '../../core/limits';
import { clamp } from '../../core/math';
import type { Dice, Labels } from '../../dice/dice';
import { nextLevel } from '../characters/class';
import { gainLevel } from '../characters/levels';
import type { Rules } from '../characters/rules';
import type { CharacterState } from '../characters/state';
import { levelRowOf, xpBonusPercent } from '../characters/statistics';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';
import { learnFromMaster } from './spellcraft';

export const EXPERIENCE_LABELS = {
  hitPoints: 'the Hit Die of each level gained',
  spell: 'each spell that a master teaches, unless the caller chose it',
} as const satisfies Labels;

export interface Earning {
  readonly character: CharacterState;
  /** What the prime requisites added, or with a minus took away. */
  readonly adjustment: number;
  /** What went past the one-level cap. */
  readonly lost: number;
}

// ruling: xp-rounding
function adjustmentOf(xp: number, percent: number): number {
  const size = Math.round((xp * Math.abs(percent)) / 100);
  return percent < 0 ? 0 - size : size;
}

/** One point short of the second level from here, or of the next while a duel is owed (ruling: level-limit). */
function ceilingOf(record: ClassRecord, { level, provisional }: CharacterState): number {
  const barred = nextLevel(record, provisional === true ? level : level + 1);
  return barred === undefined ? LIMITS.xp : barred.xp - 1;
}

export function isDueToRise(ruleset: Ruleset, character: CharacterState): boolean {
  const next = nextLevel(classOf(ruleset, character), character.level);
  return character.provisional !== true && character.xp >= (next?.xp ?? Infinity);
}

/** One level up, with its hit points and spells. `chosen` is as for `earn`. */
export function rise(
  rules: Rules,
  dice: Dice,
  before: CharacterState,
  chosen: readonly string[] | null = [],
): CharacterState {
  const { ruleset } = rules;
  const risen = gainLevel(rules, dice.stream('hitPoints'), before);
  if (chosen === null) return risen;
  return learnFromMaster(ruleset, dice.stream('spells'), risen, levelRowOf(ruleset, before).spellSlots, chosen);
}

/**
 * One adventure's experience: the prime-requisite adjustment, the cap, and any level with its hit points and spells.
 * `chosen` are the ids of spells that the caster asks its master for, or null where it has no master.
 */
// ruling: xp-award-order
export function earn(
  rules: Rules,
  dice: Dice,
  before: CharacterState,
  points: number,
  chosen: readonly string[] | null = [],
): Earning {
  const { ruleset } = rules;
  const record = classOf(ruleset, before);
  const adjustment = adjustmentOf(points, xpBonusPercent(ruleset, record, before.abilities));
  const uncapped = before.xp + points + adjustment;
  const xp = clamp(uncapped, before.xp, Math.max(before.xp, ceilingOf(record, before)));
  const richer = { ...before, xp };
  const character = isDueToRise(ruleset, richer) ? rise(rules, dice, richer, chosen) : richer;
  return { character, adjustment, lost: uncapped - xp };
}
