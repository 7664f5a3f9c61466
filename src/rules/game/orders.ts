/** The commands of a battle. The party is side 0. */

import { required, ruleViolation } from '../../core/errors';
import { quoted } from '../../core/words';
import { findParticipant, type Battle, type Participant } from '../battle/battle';
import { MOST_EVENTS } from '../battle/fight';
import { checkOrder, isLegalOrder, takesOrders } from '../battle/obey';
import { fateOf, isOver } from '../battle/outcome';
import { canMove } from '../battle/positions';
import { MOST_BATTLE_ROUNDS, type Tactics } from '../battle/state';
import { isIdentified } from '../items/item';
import { concludeBattle } from './aftermath';
import { wayToRun } from './chase';
import type { CommandOf, GivenOrder } from './command';
import { isThreat } from './dwellers';
import { beginBattle, fightGameRound } from './encounter';
import { noteForReferee, tell, type CommandPlan, type Game } from './game';
import { unknownUse } from './identify';

const ROUNDS_AT_A_STRETCH = 100;

const REFEREES_FIELDS = ['modifier', 'cover', 'solidCover', 'facing'] as const;

function battleOf(game: Game): Battle {
  return required(game.battle, 'battle');
}

/** Those of the party who could be given an order for the next round, and have none. */
export function awaitingOrders(game: Game): Participant[] {
  const given = new Set(game.state.orders.map(({ combatant }) => combatant));
  return battleOf(game).creatures.filter(
    (each) => each.home === 0 && each.character !== null && takesOrders(each) && !given.has(each.key),
  );
}

function checkGiven(battle: Battle, { combatant, order }: GivenOrder): void {
  const actor = findParticipant(battle, combatant);
  if (actor.home !== 0) throw ruleViolation(`${actor.name} is not of the party, and takes no orders from it.`);
  const judged = REFEREES_FIELDS.find((field) => order[field] !== undefined);
  if (judged !== undefined)
    throw ruleViolation(`"${judged}" is for the referee to grant, in the "orders" of a REFEREE command.`);
  const areUnaware = battle.round === 0 && battle.sides[1]?.surprised === true;
  if ((order.behind === true || order.backstab === true) && !areUnaware)
    throw ruleViolation('Only foes who are surprised can be struck from behind, unless the REFEREE gives the order.');
  const item = actor.character?.equipment.find(({ key }) => key === order.itemKey);
  if (item === undefined || isIdentified(battle.ruleset, item)) checkOrder(battle, actor, order);
  else if (!isLegalOrder(battle, actor, order)) throw ruleViolation(unknownUse(battle.ruleset, item));
}

function playOrders(game: Game, more: readonly GivenOrder[] = []): void {
  const battle = battleOf(game);
  fightGameRound(
    game,
    battle,
    new Map([...game.state.orders, ...more].map(({ combatant, order }) => [combatant, order])),
  );
  for (const lapse of battle.lapses?.values() ?? []) noteForReferee(game, lapse);
  battle.lapses = undefined;
}

/** A later order takes the place of an earlier. */
export function keepOrder({ state }: Game, given: GivenOrder): void {
  state.orders = [...state.orders.filter(({ combatant }) => combatant !== given.combatant), given];
}

/** The round is fought once everybody has one. */
export function giveOrder(game: Game, { combatant, order }: GivenOrder): void {
  checkGiven(battleOf(game), { combatant, order });
  keepOrder(game, { combatant, order });
  if (awaitingOrders(game).length === 0) playOrders(game);
  else
    tell(game, 'PARTY', `${findParticipant(battleOf(game), combatant).name} is ready for the next round.`, {
      actor: combatant,
    });
}

export function planOrder(game: Game, given: CommandOf<'ORDER'>): CommandPlan {
  checkGiven(battleOf(game), given);
  return () => giveOrder(game, given);
}

function setTactics(battle: Battle, tactics: Tactics | undefined): void {
  if (tactics !== undefined)
    battle.sides = battle.sides.map((side, index) => (index === 0 ? { ...side, tactics } : side));
}

/** Some have got away, and none of those who are left can lift a hand. */
export function isAbandoned(battle: Battle): boolean {
  const party = battle.creatures.filter(({ home, character }) => home === 0 && character !== null);
  return party.some((each) => fateOf(each) === 'FLED') && !party.some(isThreat);
}

export function planRound(game: Game, { orders = [], tactics }: CommandOf<'ROUND'>): CommandPlan {
  for (const given of orders) checkGiven(battleOf(game), given);
  const twice = orders.find(({ combatant }, index) => orders.findIndex((each) => each.combatant === combatant) < index);
  if (twice !== undefined) return `${quoted(twice.combatant)} has two orders, and does one thing a round.`;
  return () => {
    setTactics(battleOf(game), tactics);
    playOrders(game, orders);
  };
}

export function planFight(game: Game, { tactics }: CommandOf<'FIGHT'>): CommandPlan {
  return () => {
    if (game.battle === undefined) beginBattle(game);
    const battle = battleOf(game);
    setTactics(battle, tactics);
    const last = Math.min(MOST_BATTLE_ROUNDS, battle.round + ROUNDS_AT_A_STRETCH);
    while (!isOver(battle) && !isAbandoned(battle) && battle.round < last && game.events.length < MOST_EVENTS)
      playOrders(game);
  };
}

/** Foes who can do nothing may be left as they lie. */
export function planSparing(game: Game): CommandPlan {
  const battle = battleOf(game);
  if (battle.creatures.some((each) => each.side !== 0 && isThreat(each)))
    return 'Some of them can still fight. FIGHT on, or FLEE.';
  return () => concludeBattle(game, battle, 'UNCERTAIN');
}

/** Whoever can run does, and the rest fight on. */
export function planRetreat(game: Game, { exit, bait }: CommandOf<'FLEE'>): CommandPlan {
  if ((exit ?? bait) !== undefined)
    return 'In a battle there is no time to pick an "exit" or to drop "bait". Leave them out.';
  const runners = battleOf(game).creatures.filter((each) => each.home === 0 && takesOrders(each) && canMove(each));
  if (runners.length === 0) return 'Nobody in the party is free to run.';
  if (wayToRun(game) === undefined) return 'The party knows of no way to run.';
  return () =>
    playOrders(
      game,
      runners.map(({ key }) => ({ combatant: key, order: { kind: 'RETREAT' } })),
    );
}
