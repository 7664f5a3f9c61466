/** Whom a combatant goes for, and with what, when no order says. */
import type { Strike, StrikeRoutine } from '../combat/creature';
import { canAffect } from '../combat/effects/defenses';
import { useOf } from '../combat/effects/use';
import { speedOf } from '../combat/figures';
import { slaysSleeper } from '../combat/hit';
import { canHarm, chooseRoutine, findRoutine, isMissile, mayAttack, powerOf } from '../combat/routines';
import { can, hasCondition, traitsOf, weaponTraits } from '../combat/status';
import { namesStrike } from '../combat/strike-figures';
import type { Battle, Participant } from './battle';
import { canMove } from './flight';
import { closeOn, type AttackPlan, type RoundPlan } from './plan';
import { feetBetween, MELEE_FEET, STRIKING_FEET } from './positions';
import { harmScore } from './scores';

const LATER = 1_000_000;

/** The nearest come first, but runners after all who stand, and last those who cannot fight back. */
function targetRank(attacker: Participant, foe: Participant): number {
  return (foe.running ? LATER : can(foe, 'ACT') ? 0 : 2 * LATER) + feetBetween(attacker, foe);
}

/** It stays with its foe for as long as no other is more pressing. */
export function pickTarget(
  battle: Battle,
  attacker: Participant,
  foes: readonly Participant[],
): Participant | undefined {
  const { target } = attacker;
  if (target !== undefined && targetRank(attacker, target) === MELEE_FEET && foes.includes(target)) return target;
  let least = Infinity;
  let pressing: Participant[] = [];
  for (const foe of foes) {
    const rank = targetRank(attacker, foe);
    if (rank < least) pressing = [foe];
    else if (rank === least) pressing.push(foe);
    least = Math.min(least, rank);
  }
  if (target !== undefined && pressing.includes(target)) return target;
  return pressing.length === 0 ? undefined : battle.dice.pick('target', pressing, attacker.key);
}

/** The distance that a blow is struck at, its free step taken. */
export function strikingRange(attacker: Participant, target: Participant): number {
  const feet = feetBetween(attacker, target);
  return feet <= STRIKING_FEET ? MELEE_FEET : feet;
}

export function attackOn(target: Participant, routine: StrikeRoutine, feet: number): AttackPlan {
  const step = isMissile(routine) ? 'MISSILES' : feet > MELEE_FEET ? 'MAGIC' : 'MELEE';
  return { kind: 'ATTACK', step, routine, target, feet };
}

/** An attack with no damage of its own tells by its power, or by what is in the flask. */
function hasUsefulEffect(battle: Battle, attacker: Participant, target: Participant, strike: Strike): boolean {
  if (strike.damage !== undefined) return false;
  const power = powerOf(attacker, strike);
  const use = power && useOf(battle.ruleset, power);
  const cause = { name: strike.name, user: attacker, natures: use?.nature };
  if (use !== undefined) return use.target !== 'FOE' || harmScore(target, use.effects, cause) > 0;
  const isNatural = strike.wielded === undefined;
  const effects = (isNatural ? traitsOf(attacker) : weaponTraits(strike)).onHit.flatMap((trait) =>
    namesStrike(trait.with, strike) ? trait.effects : [],
  );
  if (harmScore(target, effects, cause) > 0) return true;
  // Rust and the like are worth no hit points, but are what the creature does.
  return isNatural && can(target, 'ACT') && effects.some((effect) => canAffect(effect, target, cause));
}

export function isUsefulAgainst(
  battle: Battle,
  attacker: Participant,
  target: Participant,
  routine: StrikeRoutine,
): boolean {
  if (!mayAttack(attacker, target, routine)) return false;
  if (routine.attacks.every(({ damage }) => damage !== undefined)) return canHarm(attacker, target, routine);
  const wounding = routine.attacks.filter(({ damage }) => damage !== undefined);
  if (canHarm(attacker, target, { attacks: wounding })) return true;
  return routine.attacks.some((strike) => hasUsefulEffect(battle, attacker, target, strike));
}

export function usefulRoutine(
  battle: Battle,
  attacker: Participant,
  target: Participant,
  feet: number,
): StrikeRoutine | undefined {
  return findRoutine(battle, attacker, feet, (routine) => isUsefulAgainst(battle, attacker, target, routine));
}

/** A blade, which kills a sleeper that any other weapon would wake. */
export function bladeFor(battle: Battle, attacker: Participant, target: Participant): StrikeRoutine | undefined {
  if (!hasCondition(target, 'ASLEEP')) return undefined;
  return findRoutine(
    battle,
    attacker,
    MELEE_FEET,
    (routine) =>
      slaysSleeper(target, routine.attacks[0]?.nature ?? []) && isUsefulAgainst(battle, attacker, target, routine),
  );
}

export function mayCharge(battle: Battle, attacker: Participant, target: Participant): boolean {
  const { run, oneAction } = battle.ruleset.battle.charge;
  const gap = feetBetween(attacker, target) - MELEE_FEET;
  return oneAction && gap + MELEE_FEET >= run && gap <= speedOf(attacker);
}

function gainsByCharging({ ruleset }: Battle, attacker: Participant, { attacks }: StrikeRoutine): boolean {
  if (traitsOf(attacker).modifier.some(({ when }) => when === 'CHARGING')) return true;
  return attacks.some(({ wielded }) => wielded !== undefined && ruleset.combat.chargeWeapons.includes(wielded.baseId));
}

function advance(battle: Battle, attacker: Participant, target: Participant, routine: StrikeRoutine): RoundPlan {
  if (!mayCharge(battle, attacker, target) || !gainsByCharging(battle, attacker, routine)) return closeOn(target);
  return { kind: 'CHARGE', step: 'MOVEMENT', attack: attackOn(target, routine, MELEE_FEET) };
}

/** Its own choice if that can tell, else a walk up to the foe, else whatever is in its pack. */
function planAgainst(
  battle: Battle,
  attacker: Participant,
  target: Participant,
  usual: StrikeRoutine | null,
): RoundPlan | undefined {
  const feet = strikingRange(attacker, target);
  // Nobody knows that a weapon is useless until it has been tried.
  const isWorthTrying = (routine: StrikeRoutine): boolean =>
    attacker.engaged ? isUsefulAgainst(battle, attacker, target, routine) : mayAttack(attacker, target, routine);
  // A missile is wasted on the helpless, and may wake them.
  const walks = feet > MELEE_FEET && (usual === null || target.status.helpless);
  if (!walks) {
    const routine = usual !== null && isWorthTrying(usual) ? usual : usefulRoutine(battle, attacker, target, feet);
    if (routine !== undefined) return attackOn(target, routine, feet);
    if (feet === MELEE_FEET) return undefined;
  }
  const near = canMove(attacker) ? findRoutine(battle, attacker, MELEE_FEET, isWorthTrying) : undefined;
  if (near !== undefined) return advance(battle, attacker, target, near);
  const far = usefulRoutine(battle, attacker, target, feet);
  return far && attackOn(target, far, feet);
}

/** Undefined when it can do nothing to any of them. */
export function planAttack(battle: Battle, attacker: Participant, foes: readonly Participant[]): RoundPlan | undefined {
  const target = pickTarget(battle, attacker, foes);
  if (target === undefined) return undefined;
  const feet = strikingRange(attacker, target);
  const blade = feet === MELEE_FEET ? bladeFor(battle, attacker, target) : undefined;
  const plan = planAgainst(battle, attacker, target, blade ?? chooseRoutine(battle, attacker, feet));
  if (plan !== undefined) return plan;
  // Foes of one kind, in the same state, are alike in what can harm them.
  const tried = [target];
  for (const foe of foes.toSorted((one, other) => targetRank(attacker, one) - targetRank(attacker, other))) {
    if (tried.some((each) => isAlike(each, foe))) continue;
    tried.push(foe);
    const other = planAgainst(battle, attacker, foe, null);
    if (other !== undefined) return other;
  }
  return undefined;
}

function isAlike(one: Participant, other: Participant): boolean {
  return one.monster !== null && one.monster === other.monster && one.conditions.length + other.conditions.length === 0;
}
