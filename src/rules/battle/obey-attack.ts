import { ruleViolation } from '../../core/errors';
import type { StrikeRoutine } from '../combat/creature';
import { carried } from '../combat/effects/gear';
import { speedOf } from '../combat/figures';
import { locationRequestFrom } from '../combat/location/roll';
import {
  checkUncursed,
  isMissile,
  isReady,
  mayAttack,
  namedRoutine,
  weaponRoutine,
  weaponRoutines,
  whyUnusableAt,
} from '../combat/routines';
import { rangeScale } from '../combat/scale';
import { FULL_COVER } from '../combat/situation';
import { hasTrait } from '../combat/status';
import { checkSubduable } from '../combat/subdual';
import { thrownObject } from '../combat/weapons';
import { equipmentOf } from '../items/item';
import type { Ruleset } from '../model/ruleset';
import { approach, attackOn, isUsefulAgainst, mayCharge } from './attack-tactics';
import type { Battle, Participant } from './battle';
import { chooseRoutine } from './choose-routine';
import type { Order } from './order';
import { amended, chargeWith, closeOn, type AttackPlan, type RoundPlan } from './plan';
import { canMove, feetBetween, feetPerRound, MELEE_FEET } from './positions';
import { canFly, FEET_ALOFT, feetCarried, feetTo, isOverhead, routineAt, strikingRange } from './reach';

/** A monster's own missiles count as either. */
function isLoosedBy(ruleset: Ruleset, kind: 'FIRE' | 'THROW', routine: StrikeRoutine): boolean {
  const baseId = routine.attacks[0]?.wielded?.baseId;
  if (!isMissile(routine) || baseId === undefined) return isMissile(routine);
  return ruleset.equipment.get(baseId).weapon?.missile?.thrown === (kind === 'THROW');
}

/** Those of its ways to attack that the order names, or all of them. */
function routinesMeant(ruleset: Ruleset, actor: Participant, { itemKey, power }: Order): readonly StrikeRoutine[] {
  const { routines } = actor.profile;
  if (itemKey === undefined) return power === undefined ? routines : [namedRoutine(actor, power)];
  const held = routines.filter(({ attacks }) => attacks[0]?.wielded?.key === itemKey);
  const meant = held.length > 0 ? held : weaponRoutines(ruleset, actor, itemKey);
  for (const routine of meant) checkUncursed(ruleset, actor, routine);
  return meant;
}

function usableAt(
  battle: Battle,
  actor: Participant,
  meant: readonly StrikeRoutine[],
  feet: number,
): StrikeRoutine | undefined {
  return routineAt(battle, actor, feet, (routine) => meant.includes(routine));
}

/** The distance that a shot crosses. A flier shoots from above. */
function shootingRange(battle: Battle, actor: Participant, target: Participant): number {
  return Math.max(feetTo(battle, actor, target), canFly(battle, actor) ? FEET_ALOFT : 0);
}

function longestReach(battle: Battle, actor: Participant, routines: readonly StrikeRoutine[]): number {
  const ready = routines.flatMap(({ attacks }) => attacks).filter((strike) => isReady(actor, strike));
  return Math.max(0, ...ready.map((strike) => feetCarried(battle, actor, strike)));
}

/** A piece of gear that is not made for throwing, when that is what the order names. */
function oddMissile({ ruleset }: Battle, actor: Participant, { kind, itemKey }: Order): StrikeRoutine | undefined {
  const item = kind === 'THROW' ? carried(actor, itemKey) : undefined;
  const made = item && equipmentOf(ruleset, item);
  return made?.category === 'GEAR' && made.weapon?.missile === undefined ? thrownObject(ruleset, made) : undefined;
}

/** Its distance is less than the present one when the shooter has first to move into range. */
function planShot(battle: Battle, actor: Participant, order: Order, target: Participant): AttackPlan {
  const { ruleset } = battle;
  const { kind } = order;
  const odd = oddMissile(battle, actor, order);
  const all = odd === undefined ? routinesMeant(ruleset, actor, order) : [odd];
  const meant = all.filter((routine) =>
    kind === 'FIRE' || kind === 'THROW' ? isLoosedBy(ruleset, kind, routine) : true,
  );
  if (meant.length === 0) {
    const lack = kind === 'THROW' ? 'nothing like that to throw' : 'no such weapon to fire, or nothing to load it with';
    throw ruleViolation(`${actor.name} has ${lack}.`);
  }
  const gap = shootingRange(battle, actor, target);
  const reach = longestReach(battle, actor, meant);
  const move = ruleset.battle.round.movesAndAttacks ? feetPerRound(battle, actor) : 0;
  if (reach > 0 && gap - move > reach) {
    throw ruleViolation(
      `${actor.name}'s attack reaches ${reach} feet, and the target is ${gap} feet away. Close in, or choose another.`,
    );
  }
  const feet = reach > 0 ? Math.min(gap, reach) : gap;
  const useful = meant.filter((each) => isUsefulAgainst(battle, actor, target, each));
  const routine = odd ?? usableAt(battle, actor, useful, feet) ?? usableAt(battle, actor, meant, feet);
  if (routine === undefined) throw ruleViolation(whyUnusableAt(ruleset, actor, meant, feet));
  // ruling: cover-range
  if (order.cover === FULL_COVER && order.solidCover) {
    throw ruleViolation(`${actor.name} has no shot at a target that is wholly behind solid cover.`, 'cover');
  }
  return attackOn(target, routine, feet);
}

function meleeRoutine(battle: Battle, actor: Participant, order: Order): StrikeRoutine {
  const { ruleset } = battle;
  if (order.itemKey !== undefined) return weaponRoutine(ruleset, actor, order.itemKey, MELEE_FEET);
  const meant = routinesMeant(ruleset, actor, order);
  const routine =
    order.power === undefined ? chooseRoutine(battle, actor, MELEE_FEET) : usableAt(battle, actor, meant, MELEE_FEET);
  if (routine === null || routine === undefined) throw ruleViolation(whyUnusableAt(ruleset, actor, meant, MELEE_FEET));
  return routine;
}

function checkCharge(battle: Battle, actor: Participant, target: Participant): void {
  const { run, oneAction } = battle.ruleset.battle.charge;
  if (!oneAction) {
    throw ruleViolation(
      `${actor.name} cannot run and strike in one round under ${battle.ruleset.id}. CLOSE first.`,
      'kind',
    );
  }
  if (mayCharge(battle, actor, target)) return;
  const feet = feetBetween(actor, target);
  const why =
    feet < run ? `a charge needs a run of ${run} feet` : `can run only ${speedOf(actor) * rangeScale(battle)}`;
  throw ruleViolation(`${actor.name} is ${feet} feet from ${target.name}, and ${why}. Use ATTACK.`);
}

/** At arm's length, a weapon that was to be thrown strikes in the hand. */
function heldInstead(battle: Battle, actor: Participant, order: Order, target: Participant): StrikeRoutine | undefined {
  if (order.kind !== 'THROW' || shootingRange(battle, actor, target) > MELEE_FEET || oddMissile(battle, actor, order))
    return undefined;
  const meant = routinesMeant(battle.ruleset, actor, order);
  const isThrowable = ({ attacks: [first] }: StrikeRoutine): boolean =>
    first?.wielded !== undefined && battle.ruleset.equipment.get(first.wielded.baseId).weapon?.missile?.thrown === true;
  return usableAt(
    battle,
    actor,
    meant.filter((each) => !isMissile(each) && isThrowable(each)),
    MELEE_FEET,
  );
}

/** Whether what the order names is used from afar: a bow, a flask, a breath. */
function isFromAfar(battle: Battle, actor: Participant, order: Order, target: Participant): boolean {
  if (order.kind === 'THROW') return heldInstead(battle, actor, order, target) === undefined;
  if (order.kind !== 'ATTACK') return order.kind === 'FIRE';
  if ((order.itemKey ?? order.power) === undefined) return false;
  const meant = routinesMeant(battle.ruleset, actor, order);
  if (meant.every(isMissile)) return true;
  const feet = strikingRange(battle, actor, target);
  return order.power !== undefined && feet > MELEE_FEET && usableAt(battle, actor, meant, feet) !== undefined;
}

/** An order to fight hand to hand is first an order to get there. */
export function planAttackOrder(battle: Battle, actor: Participant, order: Order, target: Participant): RoundPlan {
  const { kind, behind, backstab, cover, solidCover, modifier } = order;
  const subduing = kind === 'SUBDUE';
  if (subduing) checkSubduable(battle, actor, target, 'target');
  if (backstab && !hasTrait(actor, 'backstab'))
    throw ruleViolation(`${actor.name} cannot backstab. Use behind.`, 'backstab');
  if (kind === 'CHARGE') checkCharge(battle, actor, target);
  const afar = isFromAfar(battle, actor, order, target);
  if (!afar && isOverhead(battle, actor, target)) {
    throw ruleViolation(`${actor.name} cannot reach ${target.name}, who is in the air. FIRE or THROW.`, 'target');
  }
  const plain = afar
    ? planShot(battle, actor, order, target)
    : attackOn(target, heldInstead(battle, actor, order, target) ?? meleeRoutine(battle, actor, order), MELEE_FEET);
  if (!mayAttack(battle, actor, target, plain.routine)) {
    throw ruleViolation(
      `${actor.name} cannot get at ${target.name}: a ward, a charm or a gullet is in the way.`,
      'target',
    );
  }
  const hitLocation = locationRequestFrom(battle, target, order);
  const attack = amended(plain, { behind, backstab, cover, solidCover, modifier, subduing, hitLocation }, false);
  if (kind === 'CHARGE') return chargeWith(attack);
  const short = feetBetween(actor, target) - attack.feet;
  if (afar) return short > 0 ? closeOn(target, attack, short) : attack;
  if (strikingRange(battle, actor, target) === MELEE_FEET) return attack;
  if (canMove(actor)) return approach(battle, attack);
  throw ruleViolation(`${actor.name} cannot move, and ${target.name} is out of reach.`, 'target');
}
