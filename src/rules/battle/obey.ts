/** Turns an order into a plan, or refuses it in words that name the combatant. */
import { ruleViolation, TenfootError } from '../../core/errors';
import { unloggedDice } from '../../dice/roller';
import type { Capacity } from '../combat/creature';
import { can, hasCondition, hindrance, inFight, isHelpless } from '../combat/status';
import { attackOn, pickTarget } from './attack-tactics';
import { copyParticipant, participantWith, type Battle, type Participant } from './battle';
import { bracedRoutine } from './brace';
import { needsBurning, planBeating, planBurning, planLighting, planPouring } from './fire';
import { planAttackOrder } from './obey-attack';
import { planMagicOrder } from './obey-magic';
import { isStillMeant, type Order, type OrderKind } from './order';
import { closeOn, type RoundPlan } from './plan';
import { canMove, foesOf, MELEE_FEET } from './positions';
import { strikingRange } from './reach';
import { planTurning, sameKindAmong } from './tactics';
import { checkTurner, isUndead } from './turning';

const NEEDS: Readonly<Record<OrderKind, Capacity | null>> = {
  ATTACK: 'ATTACK',
  FIRE: 'ATTACK',
  THROW: 'ATTACK',
  CHARGE: 'ATTACK',
  SUBDUE: 'ATTACK',
  CAST: 'CAST',
  TURN: 'ACT',
  USE_ITEM: 'ACT',
  USE_POWER: 'ACT',
  CLOSE: 'MOVE',
  WITHDRAW: 'MOVE',
  RETREAT: 'MOVE',
  SURRENDER: null,
  WAIT: null,
  BRACE: 'ATTACK',
  POUR_OIL: 'ACT',
  LIGHT_OIL: 'ACT',
  BEAT_FLAMES: 'ACT',
};

function planTurnOrder(battle: Battle, cleric: Participant, named: Participant | undefined): RoundPlan {
  checkTurner(cleric);
  if (cleric.failedToTurn)
    throw ruleViolation(`${cleric.name} has failed to turn undead, and cannot try again in this battle.`);
  const foes = foesOf(battle, cleric);
  const best = named === undefined ? planTurning(battle, cleric) : undefined;
  if (best !== undefined) return best;
  const undead = named ?? foes.find(isUndead);
  if (undead === undefined) throw ruleViolation(`${cleric.name} has no undead to turn.`);
  if (!isUndead(undead))
    throw ruleViolation(`${cleric.name} cannot turn ${undead.name}, which is not undead.`, 'target');
  return { kind: 'TURN', step: 'MOVEMENT', undead: sameKindAmong(foes, undead) };
}

/** The first of the named, or else the foe that it would pick. */
function targetFor(battle: Battle, actor: Participant, named: readonly Participant[]): Participant {
  const target = named[0] ?? pickTarget(battle, actor, foesOf(battle, actor));
  if (target === undefined) throw ruleViolation(`${actor.name} has no foe left.`);
  if (target.key === actor.key) throw ruleViolation(`${actor.name} cannot be its own target for that.`, 'target');
  return target;
}

/** It stands its ground, and strikes as usual at a foe who is there without having charged. */
function planBrace(battle: Battle, actor: Participant, order: Order): RoundPlan | undefined {
  const routine = bracedRoutine(battle, actor, order);
  const near = foesOf(battle, actor).filter((foe) => strikingRange(battle, actor, foe) === MELEE_FEET);
  const target = pickTarget(battle, actor, near);
  return target && attackOn(target, routine, MELEE_FEET);
}

/** An attack on a friend who is slimed or webbed, with a torch or with no weapon named, is meant to free it. */
function planFreeing(
  battle: Battle,
  actor: Participant,
  order: Order,
  friend: Participant | undefined,
): RoundPlan | undefined {
  if (order.kind !== 'ATTACK' || order.power !== undefined || friend?.side !== actor.side) return undefined;
  return needsBurning(friend) ? planBurning(battle, actor, friend, order.itemKey) : undefined;
}

/** The order's targets. */
export function namedIn(battle: Battle, { targets = [] }: Order): Participant[] {
  return targets.map((key) => participantWith(battle, key)).filter((each) => each !== undefined);
}

export function planByOrder(battle: Battle, actor: Participant, order: Order): RoundPlan | undefined {
  const { kind } = order;
  const need = NEEDS[kind];
  if (need !== null && !can(actor, need)) {
    throw ruleViolation(`${actor.name} is ${hindrance(actor, need)}, and cannot ${need.toLowerCase()}.`);
  }
  if (need === 'MOVE' && !canMove(actor)) throw ruleViolation(`${actor.name} has a speed of 0, and cannot move.`);
  const named = namedIn(battle, order);
  const meant = named.filter((each) => isStillMeant(order, each));
  switch (kind) {
    case 'WAIT':
      return undefined;
    case 'WITHDRAW':
    case 'RETREAT':
    case 'SURRENDER':
      return { kind, step: 'MOVEMENT' };
    case 'CLOSE':
      return closeOn(targetFor(battle, actor, meant));
    case 'BRACE':
      return planBrace(battle, actor, order);
    case 'POUR_OIL':
      return planPouring(battle, actor);
    case 'LIGHT_OIL':
      return planLighting(battle, actor);
    case 'BEAT_FLAMES':
      return planBeating(actor, named[0] ?? actor);
    case 'TURN':
      return planTurnOrder(battle, actor, named.find(inFight));
    case 'CAST':
    case 'USE_ITEM':
    case 'USE_POWER':
      return planMagicOrder(battle, actor, order, named);
    default:
      return (
        planFreeing(battle, actor, order, named[0]) ??
        planAttackOrder(battle, actor, order, targetFor(battle, actor, meant))
      );
  }
}

export function takesOrders(actor: Participant): boolean {
  if (!inFight(actor) || actor.status.helpless || actor.running || actor.side !== actor.home) return false;
  return actor.conditions.length === 0 || !(hasCondition(actor, 'AFRAID') || hasCondition(actor, 'CONFUSED'));
}

/** What keeps it from taking orders, to finish "The ogre is ...". */
export function whyUnruly(actor: Participant): string {
  if (!inFight(actor) || isHelpless(actor)) return hindrance(actor, 'ACT');
  if (actor.running) return 'running away';
  if (actor.side !== actor.home) return 'charmed';
  return hasCondition(actor, 'AFRAID') ? 'afraid' : 'confused';
}

/** The plan, or else the reason that there can be none. */
export function tryOrder(battle: Battle, actor: Participant, order: Order): RoundPlan | undefined | string {
  try {
    return planByOrder(battle, actor, order);
  } catch (error) {
    if (error instanceof TenfootError) return error.message;
    throw error;
  }
}

function checkObeys(actor: Participant, { kind }: Order): void {
  if (kind !== 'WAIT' && !takesOrders(actor))
    throw ruleViolation(`${actor.name} is ${whyUnruly(actor)}, and takes no orders.`);
}

/** An item refuses only as it is used, so a copy of its owner uses it. */
function tryItem(trial: Battle, actor: Participant, order: Order): void {
  const copy = copyParticipant(actor);
  const creatures = trial.creatures.map((creature) => (creature === actor ? copy : creature));
  const plan = planByOrder({ ...trial, creatures }, copy, order);
  if (plan?.kind === 'MAGIC') plan.action.perform({ ...trial, arrivals: [], creatures: [copy] }, []);
}

/** Tries the order out with other dice, so that whatever would refuse it does so before the round begins. */
export function checkOrder(battle: Battle, actor: Participant, order: Order): void {
  checkObeys(actor, order);
  const trial = { ...battle, dice: unloggedDice(''), events: null };
  const absent = namedIn(battle, order).find((each) => !isStillMeant(order, each));
  if (absent !== undefined && !['CAST', 'USE_ITEM', 'USE_POWER'].includes(order.kind)) {
    throw ruleViolation(`${actor.name} cannot go for ${absent.name}, who is ${hindrance(absent, 'ACT')}.`, 'target');
  }
  try {
    if (order.kind === 'USE_ITEM') tryItem(trial, actor, order);
    else planByOrder(trial, actor, order);
  } catch (error) {
    if (!(error instanceof TenfootError) || error.message.includes(actor.name)) throw error;
    throw ruleViolation(`${actor.name} cannot do that. ${error.message}`, error.errors[0]?.path);
  }
}

export function isLegalOrder(battle: Battle, actor: Participant, order: Order): boolean {
  try {
    checkOrder(battle, actor, order);
    return true;
  } catch (error) {
    if (error instanceof TenfootError) return false;
    throw error;
  }
}
