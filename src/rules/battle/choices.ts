/** The orders to offer one participant. They rest on what players can see, and on `checkOrder` for what is legal. */
import { spend, WORK } from '../../core/work';
import { can, hasCondition, inFight } from '../combat/status';
import { attackChoices } from './attack-choices';
import type { Battle, Participant } from './battle';
import { foesByNearness, worthNaming, type OrderChoice } from './choice';
import { flaskOf, needsBurning, planBurning, unlitPoolNear } from './fire';
import { magicChoices } from './magic-choices';
import { collectiveName } from './names';
import { isLegalOrder, takesOrders } from './obey';
import { isOver } from './outcome';
import { canMove, MELEE_FEET } from './positions';
import { strikingRange } from './reach';
import { MOST_BATTLE_ROUNDS } from './state';
import { sameKindAmong } from './tactics';
import { isUndead } from './turning';

export type { OrderChoice };

/** What a Discord button holds. */
export const LONGEST_LABEL = 80;
const MOST_RESCUES = 3;

function turningChoices(cleric: Participant, foes: readonly Participant[]): OrderChoice[] {
  if (cleric.profile.turningLevel === 0 || cleric.failedToTurn) return [];
  const undead = foes.filter(isUndead);
  return worthNaming(cleric, undead)
    .filter((foe, index, named) => named.findIndex(({ monster }) => monster === foe.monster) === index)
    .map((foe) => ({
      label: `Turn ${collectiveName(sameKindAmong(undead, foe))}`,
      order: { kind: 'TURN', targets: [foe.key] },
    }));
}

function rescueChoices(battle: Battle, actor: Participant): OrderChoice[] {
  const choices: OrderChoice[] = [];
  for (const friend of battle.creatures) {
    if (choices.length >= MOST_RESCUES) break;
    if (friend.side !== actor.side || !inFight(friend)) continue;
    const targets = [friend.key];
    if (hasCondition(friend, 'BURNING'))
      choices.push({ label: `Beat out the flames on ${friend.name}`, order: { kind: 'BEAT_FLAMES', targets } });
    if (needsBurning(friend) && planBurning(battle, actor, friend) !== undefined)
      choices.push({ label: `Free ${friend.name} with a torch`, order: { kind: 'ATTACK', targets } });
  }
  return choices;
}

function otherChoices(battle: Battle, actor: Participant, [nearest]: readonly Participant[]): OrderChoice[] {
  const choices: OrderChoice[] = [];
  const isApart = nearest !== undefined && strikingRange(battle, actor, nearest) > MELEE_FEET;
  if (unlitPoolNear(battle, actor) !== undefined)
    choices.push({ label: 'Light the pool of oil', order: { kind: 'LIGHT_OIL' } });
  else if (isApart && flaskOf(battle, actor) !== undefined)
    choices.push({ label: 'Pour a pool of oil', order: { kind: 'POUR_OIL' } });
  if (canMove(actor)) {
    if (isApart)
      choices.push({ label: `Close with ${nearest.name}`, order: { kind: 'CLOSE', targets: [nearest.key] } });
    choices.push({ label: 'Withdraw', order: { kind: 'WITHDRAW' } }, { label: 'Retreat', order: { kind: 'RETREAT' } });
  } else choices.push({ label: 'Surrender', order: { kind: 'SURRENDER' } });
  choices.push({ label: 'Wait', order: { kind: 'WAIT' } });
  return choices;
}

export function shortLabel(label: string): string {
  // The cut must not leave half of a surrogate pair.
  return label.length <= LONGEST_LABEL ? label : `${label.slice(0, LONGEST_LABEL - 1).replace(/\p{Cs}$/u, '')}…`;
}

function actsNextRound(battle: Battle, actor: Participant): boolean {
  if (battle.round === 0 && battle.sides[actor.home]?.surprised === true) return false;
  return battle.round < MOST_BATTLE_ROUNDS && takesOrders(actor) && !isOver(battle);
}

/** Its sensible, legal orders for the next round, each with a label of its own. No dice of the battle are drawn. */
export function orderChoices(battle: Battle, actor: Participant): OrderChoice[] {
  if (!actsNextRound(battle, actor)) return [];
  const foes = foesByNearness(battle, actor);
  const candidates = [
    ...(can(actor, 'ATTACK') ? attackChoices(battle, actor, foes) : []),
    ...turningChoices(actor, foes),
    ...magicChoices(battle, actor, foes),
    ...rescueChoices(battle, actor),
    ...otherChoices(battle, actor, foes),
  ];
  spend(candidates.length * WORK.choice + battle.creatures.length * WORK.aiming);
  const choices: OrderChoice[] = [];
  for (const { label: whole, order } of candidates) {
    const label = shortLabel(whole);
    if (!choices.some((each) => each.label === label) && isLegalOrder(battle, actor, order))
      choices.push({ label, order });
  }
  return choices;
}
