/** Turns an order into a plan, or refuses it in words that name the combatant. */
import { ruleViolation, TenfootError } from '../../core/errors';
import { unloggedDice } from '../../dice/roller';
import type { Capacity } from '../combat/creature';
import { can, hasCondition, hindrance, inFight, isHelpless } from '../combat/status';
import { pickTarget } from './attack-tactics';
import { participantWith, type Battle, type Participant } from './battle';
import { canMove } from './flight';
import { planAttackOrder } from './obey-attack';
import { planMagicOrder } from './obey-magic';
import type { Order, OrderKind } from './order';
import { closeOn, type RoundPlan } from './plan';
import { foesOf } from './positions';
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
};

function planTurnOrder(battle: Battle, cleric: Participant, named: Participant | undefined): RoundPlan {
  checkTurner(cleric);
  if (cleric.failedToTurn)
    throw ruleViolation(`${cleric.name} has failed to turn undead, and cannot try again in this battle.`);
  const foes = foesOf(battle, cleric);
  const best = named === undefined ? planTurning(battle, cleric, foes) : undefined;
  if (best !== undefined) return best;
  const undead = named ?? foes.find(isUndead);
  if (undead === undefined) throw ruleViolation(`${cleric.name} has no undead to turn.`);
  if (!isUndead(undead))
    throw ruleViolation(`${cleric.name} cannot turn ${undead.name}, which is not undead.`, 'target');
  return { kind: 'TURN', step: 'MOVEMENT', undead: sameKindAmong(foes, undead) };
}

/** The first of the named who is still there, or else the foe that it would pick. */
function targetFor(battle: Battle, actor: Participant, named: readonly Participant[]): Participant {
  const target = named.find(inFight) ?? pickTarget(battle, actor, foesOf(battle, actor));
  if (target === undefined) throw ruleViolation(`${actor.name} has no foe left.`);
  if (target.key === actor.key) throw ruleViolation(`${actor.name} cannot be its own target for that.`, 'target');
  return target;
}

export function planByOrder(battle: Battle, actor: Participant, order: Order): RoundPlan | undefined {
  const { kind } = order;
  const need = NEEDS[kind];
  if (need !== null && !can(actor, need)) {
    throw ruleViolation(`${actor.name} is ${hindrance(actor, need)}, and cannot ${need.toLowerCase()}.`);
  }
  if (need === 'MOVE' && !canMove(actor)) throw ruleViolation(`${actor.name} has a speed of 0, and cannot move.`);
  const named = (order.targets ?? []).flatMap((key) => participantWith(battle, key) ?? []);
  switch (kind) {
    case 'WAIT':
      return undefined;
    case 'WITHDRAW':
    case 'RETREAT':
    case 'SURRENDER':
      return { kind, step: 'MOVEMENT' };
    case 'CLOSE':
      return closeOn(targetFor(battle, actor, named));
    case 'TURN':
      return planTurnOrder(battle, actor, named.find(inFight));
    case 'CAST':
    case 'USE_ITEM':
    case 'USE_POWER':
      return planMagicOrder(battle, actor, order, named);
    default:
      return planAttackOrder(battle, actor, order, targetFor(battle, actor, named));
  }
}

function checkObeys(actor: Participant, { kind }: Order): void {
  if (kind === 'WAIT') return;
  if (!inFight(actor) || isHelpless(actor)) {
    throw ruleViolation(`${actor.name} is ${hindrance(actor, 'ACT')}, and takes no orders.`);
  }
  const charmed = actor.side === actor.home ? undefined : 'charmed';
  const lost = charmed ?? (['AFRAID', 'CONFUSED'] as const).find((each) => hasCondition(actor, each))?.toLowerCase();
  if (lost !== undefined) throw ruleViolation(`${actor.name} is ${lost}, and takes no orders.`);
}

/** Tries the order out on a copy of the battle, so that whatever would refuse it does so before the round begins. */
export function checkOrder(battle: Battle, actor: Participant, order: Order): void {
  checkObeys(actor, order);
  const copy = { ...actor };
  const creatures = battle.creatures.map((creature) => (creature === actor ? copy : creature));
  const trial = { ...battle, creatures, arrivals: [], dice: unloggedDice(''), events: null };
  const absent = order.targets?.map((key) => participantWith(battle, key)).find((each) => each && !inFight(each));
  if (absent !== undefined && !['CAST', 'USE_ITEM', 'USE_POWER'].includes(order.kind)) {
    throw ruleViolation(`${actor.name} cannot go for ${absent.name}, who is ${hindrance(absent, 'ACT')}.`, 'target');
  }
  try {
    const plan = planByOrder(trial, copy, order);
    if (order.kind === 'USE_ITEM' && plan?.kind === 'MAGIC') plan.action.perform({ ...trial, creatures: [copy] }, []);
  } catch (error) {
    if (!(error instanceof TenfootError) || error.message.includes(actor.name)) throw error;
    throw ruleViolation(`${actor.name} cannot do that. ${error.message}`, error.errors[0]?.path);
  }
}
