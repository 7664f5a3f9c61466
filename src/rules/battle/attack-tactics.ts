/** Whom a combatant goes for, and with what, when no order says. */
import { memoized } from '../../core/memo';
import type { Profile, Strike, StrikeRoutine } from '../combat/creature';
import { canAffect, hasImmunities, isStopped } from '../combat/effects/defenses';
import { useOf } from '../combat/effects/use';
import { circumstanceHolds, speedOf } from '../combat/figures';
import { canHarm, isMissile, isTooBlind, mayAttack, powerOf } from '../combat/routines';
import { rangeScale } from '../combat/scale';
import { can, hasCondition, traitsOf, weaponTraits } from '../combat/status';
import { namesStrike, naturesOfBlow } from '../combat/strike-figures';
import type { Battle, Participant } from './battle';
import { chooseRoutine } from './choose-routine';
import { isInert } from './flight';
import { chargeWith, closeOn, type AttackPlan, type RoundPlan } from './plan';
import { canMove, feetBetween, feetPerRound, isFoe, MELEE_FEET } from './positions';
import { canFly, FEET_ALOFT, isAloft, isOverhead, isUsableFrom, routineAt, strikingRange } from './reach';
import { harmScore } from './scores';

const LATER = 1_000_000;

/** The nearest come first, but runners and those overhead after all who stand, and last those who cannot fight back. */
function targetRank(battle: Battle, attacker: Participant, foe: Participant): number {
  const isAway = foe.running || isOverhead(battle, attacker, foe);
  return (isAway ? LATER : !foe.status.helpless && can(foe, 'ACT') ? 0 : 2 * LATER) + feetBetween(attacker, foe);
}

function isActiveFoe(actor: Participant, other: Participant): boolean {
  return isFoe(actor, other) && !isInert(other);
}

export function activeFoesOf(battle: Battle, actor: Participant): Participant[] {
  return battle.creatures.filter((other) => isActiveFoe(actor, other));
}

/** It stays with its foe for as long as no other is more pressing. Left out, `foes` are all but the inert. */
export function pickTarget(
  battle: Battle,
  attacker: Participant,
  foes?: readonly Participant[],
): Participant | undefined {
  const { target } = attacker;
  const isStillThere = target !== undefined && (foes?.includes(target) ?? isActiveFoe(attacker, target));
  const present = isStillThere ? targetRank(battle, attacker, target) : Infinity;
  if (present === MELEE_FEET) return target;
  let least = present;
  let pressing: Participant[] = [];
  for (const foe of foes ?? battle.creatures) {
    if (foes === undefined && !isActiveFoe(attacker, foe)) continue;
    const rank = targetRank(battle, attacker, foe);
    if (rank < least) pressing = [foe];
    else if (rank === least && rank < present) pressing.push(foe);
    least = Math.min(least, rank);
  }
  if (isStillThere && least === present) return target;
  return pressing.length === 0 ? undefined : battle.dice.pick('target', pressing, attacker.key);
}

export function attackOn(target: Participant, routine: StrikeRoutine, feet: number): AttackPlan {
  const step = isMissile(routine) ? 'MISSILES' : feet > MELEE_FEET ? 'MAGIC' : 'MELEE';
  return { kind: 'ATTACK', step, routine, target, feet, situation: undefined, afterMove: false };
}

/** An attack with no damage of its own tells by its power, or by what is in the flask. */
function hasUsefulEffect(battle: Battle, attacker: Participant, target: Participant, strike: Strike): boolean {
  if (strike.damage !== undefined) return false;
  const power = powerOf(attacker, strike);
  const use = power && useOf(battle.ruleset, power);
  const cause = { name: strike.name, user: attacker, natures: use?.nature };
  if (use !== undefined) return use.target !== 'FOE' || harmScore(target, use.effects, cause) > 0;
  if (isStopped(target, naturesOfBlow(battle.options, attacker, target, strike))) return false;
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
  if (!mayAttack(battle, attacker, target, routine)) return false;
  if (!hasImmunities(target) && routine.attacks[0]?.damage !== undefined) return true;
  if (routine.attacks.every(({ damage }) => damage !== undefined))
    return canHarm(attacker, target, routine, battle.options);
  const wounding = routine.attacks.filter(({ damage }) => damage !== undefined);
  if (canHarm(attacker, target, { attacks: wounding }, battle.options)) return true;
  return routine.attacks.some((strike) => hasUsefulEffect(battle, attacker, target, strike));
}

export function usefulRoutine(
  battle: Battle,
  attacker: Participant,
  target: Participant,
  feet: number,
): StrikeRoutine | undefined {
  return routineAt(battle, attacker, feet, (routine) => isUsefulAgainst(battle, attacker, target, routine));
}

export function isBlade({ attacks }: StrikeRoutine): boolean {
  const natures = attacks[0]?.nature;
  return natures !== undefined && natures.includes('EDGED') && natures.includes('MELEE');
}

const bladesOf = memoized(({ routines }: Profile) => routines.filter(isBlade));

/** A blade, which kills a sleeper that any other weapon would wake. */
export function bladeFor(battle: Battle, attacker: Participant, target: Participant): StrikeRoutine | undefined {
  if (!target.status.helpless || !hasCondition(target, 'ASLEEP') || isTooBlind(battle, attacker)) return undefined;
  for (const blade of bladesOf(attacker.profile)) {
    if (!circumstanceHolds(battle, attacker, blade.when) || !isUsableFrom(battle, attacker, blade, MELEE_FEET))
      continue;
    if (isUsefulAgainst(battle, attacker, target, blade)) return blade;
  }
  return undefined;
}

export function mayCharge(battle: Battle, attacker: Participant, target: Participant): boolean {
  const { run, oneAction } = battle.ruleset.battle.charge;
  const gap = feetBetween(attacker, target) - MELEE_FEET;
  return oneAction && gap + MELEE_FEET >= run && gap <= speedOf(attacker) * rangeScale(battle);
}

function gainsByCharging(attacker: Participant): boolean {
  return traitsOf(attacker).modifier.some(({ when }) => when === 'CHARGING');
}

/** Whether one round's move brings it to the target. */
export function canCloseWith(battle: Battle, mover: Participant, target: Participant): boolean {
  return feetBetween(mover, target) - MELEE_FEET <= feetPerRound(battle, mover);
}

/** A move up to the target, with the blow that follows where a round holds both. */
export function approach(battle: Battle, attack: AttackPlan): RoundPlan {
  return closeOn(attack.target, battle.ruleset.battle.round.movesAndAttacks ? attack : undefined);
}

function advance(battle: Battle, attacker: Participant, target: Participant, routine: StrikeRoutine): RoundPlan {
  const attack = attackOn(target, routine, MELEE_FEET);
  return gainsByCharging(attacker) && mayCharge(battle, attacker, target)
    ? chargeWith(attack)
    : approach(battle, attack);
}

/** A flier shoots at those below it for as long as it has anything to shoot. */
function shotFromAbove(battle: Battle, attacker: Participant, target: Participant): AttackPlan | undefined {
  if (attacker.character === null || !canFly(battle, attacker) || isAloft(battle, target)) return undefined;
  const routine = chooseRoutine(battle, attacker, FEET_ALOFT);
  return routine && isUsefulAgainst(battle, attacker, target, routine)
    ? attackOn(target, routine, FEET_ALOFT)
    : undefined;
}

/** Its own choice if that can tell, else a walk up to the foe, else whatever is in its pack. */
function planAgainst(
  battle: Battle,
  attacker: Participant,
  target: Participant,
  usual: StrikeRoutine | null,
): RoundPlan | undefined {
  const feet = strikingRange(battle, attacker, target);
  // Nobody knows that a weapon is useless until it has been tried.
  const isWorthTrying = (routine: StrikeRoutine): boolean =>
    attacker.engaged
      ? isUsefulAgainst(battle, attacker, target, routine)
      : mayAttack(battle, attacker, target, routine);
  // A missile is wasted on the helpless, and may wake them.
  const walks = feet > MELEE_FEET && (usual === null || target.status.helpless);
  if (!walks) {
    const routine = usual !== null && isWorthTrying(usual) ? usual : usefulRoutine(battle, attacker, target, feet);
    if (routine !== undefined) return attackOn(target, routine, feet);
    if (feet === MELEE_FEET) return undefined;
  }
  const mayClose = canMove(attacker) && !isOverhead(battle, attacker, target);
  const blade =
    mayClose && battle.ruleset.battle.round.movesAndAttacks ? bladeFor(battle, attacker, target) : undefined;
  const near = mayClose ? (blade ?? routineAt(battle, attacker, MELEE_FEET, isWorthTrying)) : undefined;
  if (near !== undefined) return advance(battle, attacker, target, near);
  const far = usefulRoutine(battle, attacker, target, feet);
  return far && attackOn(target, far, feet);
}

/** Undefined when it can do nothing to any of them. Left out, they are all of its foes but the inert. */
export function planAttack(
  battle: Battle,
  attacker: Participant,
  foes?: readonly Participant[],
): RoundPlan | undefined {
  const target = pickTarget(battle, attacker, foes);
  if (target === undefined) return undefined;
  const feet = strikingRange(battle, attacker, target);
  const blade = feet === MELEE_FEET ? bladeFor(battle, attacker, target) : undefined;
  if (blade !== undefined) return attackOn(target, blade, feet);
  const shot = feet === MELEE_FEET ? shotFromAbove(battle, attacker, target) : undefined;
  const plan = shot ?? planAgainst(battle, attacker, target, chooseRoutine(battle, attacker, feet));
  if (plan !== undefined) return plan;
  // Foes of one kind, in the same state, are alike in what can harm them.
  const tried = [target];
  for (const foe of (foes ?? activeFoesOf(battle, attacker)).toSorted(
    (one, other) => targetRank(battle, attacker, one) - targetRank(battle, attacker, other),
  )) {
    if (tried.some((each) => isAlike(each, foe))) continue;
    tried.push(foe);
    const other = planAgainst(battle, attacker, foe, null);
    if (other !== undefined) return other;
  }
  return undefined;
}

function isAlike(one: Participant, other: Participant): boolean {
  return (
    one.monster !== null &&
    one.monster === other.monster &&
    one.swooped === other.swooped &&
    one.conditions.length + other.conditions.length === 0
  );
}
