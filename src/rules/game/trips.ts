/** Going down into the dungeon, and coming back to town. */

import { repacked, withRiches } from '../characters/load';
import { can, inFight } from '../combat/status';
import { ROUNDS_PER_TURN } from '../model/basics';
import { coinCount, NO_COINS } from '../treasure/coins';
import { treasureCopper, type Riches } from '../treasure/hoard';
import { standAt } from './arrival';
import { addToClock } from './clock';
import type { CommandOf } from './command';
import { tell, type CommandPlan, type Game } from './game';
import { ensureLight } from './light';
import { findMember, membersOf, partyStates, stateOfMember, updateMember, whyImmobile } from './party';
import { footOfEntrance } from './places';

const POCKET_MONEY = 50;

function bankRiches(game: Game): void {
  const { state } = game;
  for (const character of partyStates(game)) {
    const { key, coins, gems, jewelry } = character;
    const pocket = { ...NO_COINS, gp: Math.min(POCKET_MONEY, coins.gp) };
    const purse = { key, coins: { ...coins, gp: coins.gp - pocket.gp }, gems, jewelry };
    if (treasureCopper(purse) === 0) continue;
    state.savings = [...state.savings, purse];
    updateMember(game, repacked({ ...character, coins: pocket, gems: [], jewelry: [] }));
  }
  tell(game, 'TRADE', `You leave all but pocket money at the inn.`);
}

export function hasRichesToBank({ coins, gems, jewelry }: Riches): boolean {
  return coinCount(coins) > 2 * POCKET_MONEY || gems.length + jewelry.length > 0;
}

export function beginTrip(game: Game): void {
  const { state, expedition } = game;
  addToClock(game, (ROUNDS_PER_TURN - (state.clock % ROUNDS_PER_TURN)) % ROUNDS_PER_TURN);
  state.trip.began = state.clock;
  state.spots = state.spots.map(({ routed, reaction, ...spot }) =>
    routed === true ? spot : { ...spot, ...(reaction && { reaction }) },
  );
  Object.assign(expedition.state, { turn: 0, turnsSinceRest: 0, turnsRested: 0, alarm: false });
}

/** The party stands at the foot of the entrance stairs. */
export function enterDungeon(game: Game): void {
  const { dungeon } = game.state;
  beginTrip(game);
  standAt(game, footOfEntrance(game));
  tell(game, 'TRAVEL', `You come to ${dungeon.name}.`);
  ensureLight(game);
}

export function planSetOut(game: Game, { exit, to, feet, bank = false }: CommandOf<'GO'>): CommandPlan {
  if ((exit ?? to ?? feet) !== undefined)
    return 'The party is in town. GO with no "exit" or "to" takes it to the dungeon.';
  if (!membersOf(game).some((member) => inFight(member) && can(member, 'MOVE'))) return 'Nobody in the party can walk.';
  const laden = bank ? undefined : whyImmobile(game);
  if (laden !== undefined) return laden;
  return () => {
    if (bank) bankRiches(game);
    enterDungeon(game);
  };
}

export function returnToTown(game: Game): void {
  const { state } = game;
  delete state.position;
  delete state.cameFrom;
  delete state.trip.regrouping;
  game.expedition.state.lights = [];
  game.wanderersDue = false;
  const keys = new Set(membersOf(game).map(({ key }) => key));
  for (const purse of state.savings.filter(({ key }) => keys.has(key))) {
    updateMember(game, withRiches(stateOfMember(findMember(game, purse.key)), purse));
  }
  state.savings = state.savings.filter(({ key }) => !keys.has(key));
  tell(game, 'TRAVEL', 'You climb out into the open air, and make your way to town.');
}
