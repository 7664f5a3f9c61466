/** Carries a plan out. What one creature does to another is the resolver's work; this only says who, and where. */
import { TenfootError } from '../../core/errors';
import { counted } from '../../core/words';
import { attack } from '../combat/attack';
import type { StrikeRoutine } from '../combat/creature';
import { kill } from '../combat/damage';
import { noEffect } from '../combat/effects/notes';
import { useOf } from '../combat/effects/use';
import { mayAttack, powerOf, reachOfStrike } from '../combat/routines';
import { can, hasCondition, hasTrait, inFight } from '../combat/status';
import { bystanders, dyingCaught } from './areas';
import { attackOn } from './attack-tactics';
import { meetAuras } from './auras';
import { depart, isSurprised, type Battle, type Participant } from './battle';
import { hasRunUp } from './brace';
import { breakConcentration } from './concentration';
import { beatFlames, burnOff, crossFires, lightOil, pourOil } from './fire';
import { startRunning, surrender } from './flight';
import { isHemmedIn } from './formation';
import type { MagicAction } from './magic-actions';
import { amended, type AttackPlan, type RoundPlan } from './plan';
import { feetBetween, feetPerRound, MELEE_FEET, moveBack, moveToward } from './positions';
import { canFly, feetCarried, feetTo, meleeTest, rangeFor, strikingRange } from './reach';
import { MOST_FEET } from './state';
import { rollTurning, turningText } from './turning';

/** The target, then those beside it who can take what is left of a routine, or all that a breath reaches. */
function exposedTo(
  battle: Battle,
  attacker: Participant,
  { target, feet }: AttackPlan,
  routine: StrikeRoutine,
): Participant[] {
  const [first, second] = routine.attacks;
  const foes = [target];
  const isOneBlow =
    first === undefined || (second === undefined && (first.count ?? 1) === 1 && first.power === undefined);
  if (isOneBlow && attacker.status.traits.speed.length === 0) return foes;
  const isBreath = first?.power !== undefined && second === undefined;
  const reach = isBreath ? feetCarried(battle, attacker, first) : Math.max(feet, battle.ruleset.battle.round.reach);
  for (const other of battle.creatures) {
    if (other === target || other === attacker || other.side !== target.side || other.home !== target.home) continue;
    if (inFight(other) && feetTo(battle, attacker, other) <= reach && mayAttack(battle, attacker, other, routine))
      foes.push(other);
  }
  const power = isBreath ? powerOf(attacker, first) : undefined;
  return power === undefined ? foes : [...foes, ...dyingCaught(battle, useOf(battle.ruleset, power), foes)];
}

/** A lance needs a mount, which only an order to charge vouches for. */
function isCharging(battle: Battle, attacker: Participant, { step, routine, situation }: AttackPlan): boolean {
  if (step !== 'MELEE' || !hasRunUp(battle, attacker)) return false;
  const { chargeWeapons } = battle.ruleset.combat;
  return situation?.charging ?? !routine.attacks.some(({ wielded }) => chargeWeapons.includes(wielded?.bookId ?? ''));
}

/** Gives whether it can still strike. */
function comeToBlows(battle: Battle, attacker: Participant, target: Participant): boolean {
  const from = attacker.position;
  const stepped = moveToward(attacker, target, MELEE_FEET) > 0 && battle.pools.length > 0;
  attacker.swooped = canFly(battle, attacker);
  if (stepped) crossFires(battle, attacker, from);
  return !(meetAuras(battle, attacker, target) || stepped) || can(attacker, 'ATTACK');
}

function strike(battle: Battle, attacker: Participant, plan: AttackPlan): void {
  const { target, situation } = plan;
  const { attacks } = plan.routine;
  const distance = rangeFor(battle, attacker, plan.routine, plan.feet);
  const routine =
    distance === MELEE_FEET || attacks.length === 1
      ? plan.routine
      : { attacks: attacks.filter((each) => reachOfStrike(battle.ruleset, attacker, each) >= distance) };
  if (plan.step === 'MELEE' && !comeToBlows(battle, attacker, target)) return;
  if (!mayAttack(battle, attacker, target, routine)) return;
  const ambushing = isSurprised(battle, target);
  const unnoticed = ambushing || hasCondition(attacker, 'INVISIBLE');
  attacker.target = target;
  attack(battle, attacker, exposedTo(battle, attacker, plan, routine), routine, {
    distance,
    ambushing,
    charging: isCharging(battle, attacker, plan),
    retreating: target.running || target.declared?.kind === 'RETREAT',
    braced: situation?.braced,
    backstab: situation?.backstab ?? (unnoticed && plan.step === 'MELEE' && hasTrait(attacker, 'backstab')),
    behind: situation?.behind,
    cover: situation?.cover,
    solidCover: situation?.solidCover,
    modifier: situation?.modifier,
    subduing: situation?.subduing,
    hitLocation: situation?.hitLocation,
  });
}

/** A weapon that is set meets the charge as it arrives, and that is its bearer's attack for the round. */
// ruling: bx-brace
function meetCharge(battle: Battle, defender: Participant, charger: Participant): void {
  const { declared } = defender;
  if (declared?.kind !== 'BRACE' || !can(defender, 'ATTACK') || !inFight(charger) || !hasRunUp(battle, charger)) return;
  if (feetBetween(defender, charger) > MELEE_FEET) return;
  defender.declared = { kind: 'DONE' };
  strike(battle, defender, amended(attackOn(charger, declared.routine, MELEE_FEET), { braced: true }, false));
}

function close(battle: Battle, mover: Participant, target: Participant, most: number, verb: string): void {
  const from = mover.position;
  const feet = isHemmedIn(battle, mover) ? 0 : moveToward(mover, target, most);
  mover.target = target;
  mover.run = Math.min(MOST_FEET, mover.run + feet);
  if (feet === 0) return;
  if (battle.events !== null) {
    const left = feetBetween(mover, target);
    const text =
      left === MELEE_FEET
        ? `${mover.name} ${verb} ${target.name}.`
        : `${mover.name} advances ${counted(feet, 'foot', 'feet')}, to ${left} feet from ${target.name}.`;
    battle.events.push({ kind: 'MOVE', text, actor: mover.key, target: target.key, amount: feet });
  }
  crossFires(battle, mover, from);
  meetCharge(battle, target, mover);
}

function withdraw(battle: Battle, mover: Participant): void {
  const from = mover.position;
  const isStep = battle.ruleset.battle.withdrawal === 'FIVE_FEET';
  const feet = isStep ? MELEE_FEET : Math.floor(feetPerRound(battle, mover) / 2);
  moveBack(mover, feet);
  const text = `${mover.name} backs away ${counted(feet, 'foot', 'feet')}.`;
  battle.events?.push({ kind: 'MOVE', text, actor: mover.key, amount: feet });
  crossFires(battle, mover, from);
}

/** An item that could be worked as the round began may refuse by now, and that must not undo the round. */
function performIfAble(battle: Battle, action: MagicAction, targets: readonly Participant[]): void {
  try {
    action.perform(battle, targets);
  } catch (error) {
    if (!(error instanceof TenfootError) || error.code !== 'RULE_VIOLATION') throw error;
    battle.events?.push({ kind: 'MOVE', text: error.message, actor: action.user.key });
  }
}

/** Magic that would reach none of those whom it is meant for is kept. */
function workMagic(battle: Battle, action: MagicAction, user: Participant, aimed: readonly Participant[]): void {
  const { use, name } = action;
  const inMelee = use?.outOfMelee ? meleeTest(battle) : undefined;
  const targets = inMelee === undefined ? aimed : aimed.filter((each) => !inMelee(each));
  if (targets.length > 0 || aimed.length === 0)
    performIfAble(battle, action, [...targets, ...bystanders(battle, user, use, targets)]);
  else battle.events?.push({ kind: 'MOVE', text: `${user.name} holds back ${name}.`, actor: user.key });
  if (targets === aimed) return;
  for (const each of aimed)
    if (!targets.includes(each)) noEffect(battle, each, `is in melee, out of the reach of ${name}`);
}

function turnUndead(battle: Battle, cleric: Participant, undead: readonly Participant[]): void {
  const turning = rollTurning(battle, cleric.profile.turningLevel, undead, cleric.key);
  const { outcome, roll, affected } = turning;
  cleric.failedToTurn = outcome === 'FAILED';
  battle.events?.push({
    kind: 'TURNING',
    text: `${cleric.name} ${turningText(turning, undead)}.`,
    actor: cleric.key,
    target: undead[0]?.key,
    amount: roll ?? undefined,
    success: affected.length > 0,
  });
  for (const creature of affected) {
    if (outcome === 'DESTROYED') kill(battle, creature);
    else {
      // ruling: turning-gaps
      battle.events?.push({ kind: 'FLED', text: `${creature.name} is put to flight.`, actor: creature.key });
      depart(battle, creature, 'TURNED');
    }
  }
}

/** Gives what is still to be done in a later step of the round. */
export function act(battle: Battle, actor: Participant, plan: RoundPlan): RoundPlan | undefined {
  if (plan.kind !== 'WITHDRAW') breakConcentration(battle, actor);
  switch (plan.kind) {
    case 'CLOSE':
      close(battle, actor, plan.target, plan.feet ?? feetPerRound(battle, actor), 'closes with');
      return plan.attack;
    case 'CHARGE':
      actor.run = battle.ruleset.battle.charge.run;
      close(battle, actor, plan.attack.target, Infinity, 'charges');
      return plan.attack;
    case 'ATTACK':
      // One who has fallen short keeps its run, which a later blow may need.
      if (plan.afterMove && plan.feet === MELEE_FEET && strikingRange(battle, actor, plan.target) > MELEE_FEET)
        return undefined;
      if (actor.declared?.kind === 'BRACE') actor.declared = undefined;
      strike(battle, actor, plan);
      break;
    case 'MAGIC':
      workMagic(battle, plan.action, actor, plan.targets);
      break;
    case 'TURN':
      turnUndead(battle, actor, plan.undead);
      break;
    case 'WITHDRAW':
      withdraw(battle, actor);
      break;
    case 'RETREAT':
      startRunning(battle, actor);
      break;
    case 'POUR_OIL':
      pourOil(battle, actor);
      break;
    case 'LIGHT_OIL':
      lightOil(battle, actor);
      break;
    case 'BEAT_FLAMES':
      beatFlames(battle, actor, plan.friend);
      break;
    case 'BURN_OFF':
      burnOff(battle, actor, plan.friend, plan.torch);
      break;
    case 'SURRENDER':
      surrender(battle, actor);
  }
  actor.run = 0;
  return undefined;
}
