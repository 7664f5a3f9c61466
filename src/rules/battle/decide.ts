import { TenfootError } from '../../core/errors';
import { can, hasCondition, inFight, isHelpless } from '../combat/status';
import { planAttack } from './attack-tactics';
import type { Battle, Participant } from './battle';
import { canMove } from './flight';
import { planByOrder } from './obey';
import type { Order } from './order';
import { RETREAT, type RoundPlan } from './plan';
import { alliesOf, foesOf } from './positions';
import { planByTactics } from './tactics';

const CONFUSION = { againstFoes: 5, idle: 8 };

function planInConfusion(battle: Battle, actor: Participant): RoundPlan | undefined {
  const roll = battle.dice.roll('confusion', '2d6', actor.key);
  if (roll <= CONFUSION.againstFoes) return planAttack(battle, actor, foesOf(battle, actor));
  const friends = alliesOf(battle, actor).filter((ally) => ally !== actor);
  if (roll > CONFUSION.idle && friends.length > 0) return planAttack(battle, actor, friends);
  battle.events?.push({ kind: 'MOVE', text: `${actor.name} stands about in confusion.`, actor: actor.key });
  return undefined;
}

/** An order that was sound when it was given may have been overtaken since. One that has been gives null. */
function tryOrder(battle: Battle, actor: Participant, order: Order): RoundPlan | undefined | null {
  try {
    return planByOrder(battle, actor, order);
  } catch (error) {
    if (!(error instanceof TenfootError)) throw error;
    // The foe has come too near for a charge, but is still the one to go for.
    return order.kind === 'CHARGE' ? tryOrder(battle, actor, { ...order, kind: 'ATTACK' }) : null;
  }
}

/** By what has been done to it, else by this round's order, else by its standing one, else by the default tactics. */
export function decide(battle: Battle, actor: Participant, order: Order | undefined): RoundPlan | undefined {
  if (!inFight(actor) || isHelpless(actor) || actor.running) return undefined;
  if (hasCondition(actor, 'AFRAID')) return canMove(actor) ? RETREAT : undefined;
  if (hasCondition(actor, 'CONFUSED')) return can(actor, 'ATTACK') ? planInConfusion(battle, actor) : undefined;
  const given = actor.side === actor.home ? (order ?? actor.defaultOrder) : undefined;
  const ordered = given === undefined ? null : tryOrder(battle, actor, given);
  if (ordered !== null) return ordered;
  if (!can(actor, 'ACT')) return undefined;
  if (order === undefined || given === undefined) return planByTactics(battle, actor);
  // A player who gave an order has not agreed to spend a spell or a charge on something else.
  return can(actor, 'ATTACK') ? planAttack(battle, actor, foesOf(battle, actor)) : undefined;
}
