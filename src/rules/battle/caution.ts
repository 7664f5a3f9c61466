/** When those on cautious tactics give a fight up. */
import { can, inFight } from '../combat/status';
import { tacticsOf, type Battle, type Participant } from './battle';
import { isInert } from './flight';
import { canMove, isFoe } from './positions';

/** The share of their full hit points that is left to those of them who can still fight. */
function strengthLeft(participants: readonly Participant[]): number {
  let left = 0;
  let full = 0;
  for (const each of participants) {
    if (each.departure === 'LEFT') continue;
    full += each.maxHitPoints;
    if (inFight(each) && can(each, 'ACT') && !each.running) left += each.hitPoints;
  }
  return full === 0 ? 0 : left / full;
}

// ruling: cautious-tactics
export function givesUp(battle: Battle, actor: Participant): boolean {
  if (tacticsOf(battle, actor) !== 'CAUTIOUS' || actor.side !== actor.home || !canMove(actor)) return false;
  const { creatures } = battle;
  if (!creatures.some((foe) => isFoe(actor, foe) && can(foe, 'ACT') && !foe.running && !isInert(foe))) return false;
  if (actor.hitPoints * 4 <= actor.maxHitPoints) return true;
  const own = creatures.filter(({ home }) => home === actor.home);
  if (!own.some((each) => each.departure !== 'LEFT' && (each.struck || !can(each, 'ACT')))) return false;
  const ours = strengthLeft(own);
  return ours <= 1 / 2 && ours < strengthLeft(creatures.filter(({ home }) => home !== actor.home));
}
