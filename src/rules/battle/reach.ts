/** Who can get at whom: by the reach of a blow, through the air, and at the longer ranges of open country. */
import type { Strike, StrikeRoutine } from '../combat/creature';
import { useOf } from '../combat/effects/use';
import { findRoutine, isUsableAt, powerOf, reachOfStrike } from '../combat/routines';
import { rangeScale } from '../combat/scale';
import { hasCondition, inFight, isHelpless } from '../combat/status';
import type { Use } from '../model/schemas/power';
import type { Battle, Participant } from './battle';
import { canMove, feetBetween, foremostOf, MELEE_FEET } from './positions';

/** How high a flier keeps. */
export const FEET_ALOFT = 20;

/** Wings need the open sky, and magic does not. */
export function canFly({ surroundings }: Battle, creature: Participant): boolean {
  if (creature.status.traits.fly.length > 0) return canMove(creature);
  if (surroundings.length === 0 || !surroundings.includes('OUTDOORS')) return false;
  return creature.profile.tags.has('FLYING') && canMove(creature) && !hasCondition(creature, 'GROUNDED');
}

// ruling: fliers-aloft
export function isAloft(battle: Battle, creature: Participant): boolean {
  return !creature.swooped && canFly(battle, creature);
}

/** Whether the target keeps above one who cannot follow it there. */
export function isOverhead(battle: Battle, attacker: Participant, target: Participant): boolean {
  return isAloft(battle, target) && attacker.side !== target.side && !canFly(battle, attacker);
}

/** The distance that it has to cross, the height of a flier included. */
export function feetTo(battle: Battle, attacker: Participant, target: Participant): number {
  const feet = feetBetween(attacker, target);
  return feet < FEET_ALOFT && isOverhead(battle, attacker, target) ? FEET_ALOFT : feet;
}

/** The distance that a blow is struck at, any free step taken. */
export function strikingRange(battle: Battle, attacker: Participant, target: Participant): number {
  const feet = feetTo(battle, attacker, target);
  return feet <= battle.ruleset.battle.round.reach ? MELEE_FEET : feet;
}

/** A test for being toe to toe with a foe who can fight. It holds until anyone moves or falls. */
export function meleeTest(battle: Battle): (creature: Participant) => boolean {
  const isFighting = (each: Participant): boolean => inFight(each) && !isHelpless(each) && !isAloft(battle, each);
  const foremost = foremostOf(battle.creatures.filter(isFighting));
  return (creature) =>
    !isAloft(battle, creature) &&
    foremost.some((other) => other.side !== creature.side && feetBetween(creature, other) === MELEE_FEET);
}

/** Whether it goes only as far as its own area, as a breath does. */
export function spreadsFromUser({ reach, reachPerLevel }: Use): boolean {
  return reach === undefined && reachPerLevel === undefined;
}

function isCone({ ruleset }: Battle, attacker: Participant, strike: Strike): boolean {
  const power = powerOf(attacker, strike);
  const use = power && useOf(ruleset, power);
  return use !== undefined && spreadsFromUser(use);
}

/** In true feet. */
export function feetCarried(battle: Battle, attacker: Participant, strike: Strike): number {
  const reach = reachOfStrike(battle.ruleset, attacker, strike);
  return reach <= MELEE_FEET || isCone(battle, attacker, strike) ? reach : reach * rangeScale(battle);
}

function scaled(battle: Battle, feet: number): number {
  return feet <= MELEE_FEET ? feet : Math.max(MELEE_FEET + 1, Math.ceil(feet / rangeScale(battle)));
}

/** A true distance in the units of the routine's own range, which are what the resolver reads. */
export function rangeFor(battle: Battle, attacker: Participant, { attacks }: StrikeRoutine, feet: number): number {
  if (feet <= MELEE_FEET || rangeScale(battle) === 1) return feet;
  return attacks.some((strike) => isCone(battle, attacker, strike)) ? feet : scaled(battle, feet);
}

export function isUsableFrom(battle: Battle, attacker: Participant, routine: StrikeRoutine, feet: number): boolean {
  return isUsableAt(battle.ruleset, attacker, routine, rangeFor(battle, attacker, routine, feet));
}

/** The first wanted routine that it could use across so many true feet. */
export function routineAt(
  battle: Battle,
  attacker: Participant,
  feet: number,
  isWanted: (routine: StrikeRoutine) => boolean,
): StrikeRoutine | undefined {
  if (feet <= MELEE_FEET || rangeScale(battle) === 1) return findRoutine(battle, attacker, feet, isWanted);
  const carries = (routine: StrikeRoutine): boolean => isUsableFrom(battle, attacker, routine, feet);
  return findRoutine(battle, attacker, scaled(battle, feet), (routine) => carries(routine) && isWanted(routine));
}
