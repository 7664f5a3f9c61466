/** Opening and closing an encounter, and starting its battle. */

import { required } from '../../core/errors';
import type { Battle } from '../battle/battle';
import { startBattle, type UnitRequest } from '../battle/deploy';
import { fightRound } from '../battle/fight';
import { RANK_FEET } from '../battle/formation';
import { NO_ORDERS, type Orders } from '../battle/order';
import { isOver } from '../battle/outcome';
import { refereedPowerNotes } from '../combat/refereed';
import { inFight } from '../combat/status';
import { battleRequestOf } from '../exploration/encounter';
import type { Holdings } from '../maps/state';
import { onStream } from '../model/context';
import { NOBODY } from '../monsters/dwellers';
import { addToClock } from './clock';
import { occupantsOf, setOccupants } from './dwellers';
import { collectEvents, noteForReferee, tell, type Game } from './game';
import { visitHere } from './memory';
import { membersOf, setParty, stateOfMember } from './party';
import { isSpot, roomHere } from './places';
import type { GameEncounter, Spot } from './state';

const ABREAST_IN_A_PASSAGE = 2;

export function encounterOf({ state }: Game): GameEncounter {
  return required(state.encounter, 'encounter');
}

/** Those whom the encounter is with. */
export function bandOf(game: Game): Holdings {
  const { spot } = encounterOf(game);
  return required(spot === undefined ? roomHere(game) : game.state.spots.find(({ id }) => id === spot), 'band');
}

export function openEncounter(
  game: Game,
  band: Holdings,
  how: Partial<GameEncounter> & Pick<GameEncounter, 'distance' | 'outcome'>,
): void {
  game.state.encounter = { ...(isSpot(band) && { spot: band.id }), totals: [], talks: 0, ...how };
}

/** Where it is kept when the party last saw them. */
export function sightingOf(game: Game, band: Holdings): Pick<Spot, 'seen'> {
  return isSpot(band) ? band : visitHere(game);
}

export function closeEncounter(game: Game): void {
  const { state } = game;
  sightingOf(game, bandOf(game)).seen = state.clock;
  delete state.encounter;
  state.trip.regrouping = true;
}

/** The first half of the marching order is in front, or in a passage the first two. An attack from behind turns that around. */
// ruling: game-ranks
function inRanks(game: Game, fromBehind: boolean): UnitRequest[] {
  const standing = membersOf(game).filter(inFight);
  const file = fromBehind ? standing.toReversed() : standing;
  const abreast = roomHere(game) === undefined ? ABREAST_IN_A_PASSAGE : Math.ceil(file.length / 2);
  return membersOf(game).map((member) => ({
    character: stateOfMember(member),
    feetBehind: file.indexOf(member) < abreast ? 0 : RANK_FEET,
  }));
}

export function fightGameRound(game: Game, battle: Battle, orders: Orders): void {
  tell(game, 'ROUND', `Round ${battle.round + 1}.`, { amount: battle.round + 1 });
  fightRound(battle, game.dice.stream('battle'), orders);
  collectEvents(game);
  game.state.orders = [];
  addToClock(game, 1);
}

/** From here on the battle has the characters and the monsters. A party that is surprised loses the first round at once. */
export function beginBattle(game: Game, partySurprised = false): void {
  const { distance, unaware = false, fromBehind = false } = encounterOf(game);
  const band = bandOf(game);
  const room = roomHere(game);
  const meeting = { ...occupantsOf(game, band), distance, partySurprised, monstersSurprised: unaware };
  const request = battleRequestOf(
    { ...meeting, surroundings: band === room && room.lair === true ? ['LAIR'] : [] },
    [],
  );
  const party = {
    name: 'the party',
    surprised: partySurprised,
    formation: 'ABREAST',
    combatants: inRanks(game, fromBehind),
  } as const;
  const foes = { ...required(request.sides[1], 'side'), ...(band.npcParty && { name: 'the strangers' }) };
  collectEvents(game);
  const frontage = room === undefined ? ABREAST_IN_A_PASSAGE : undefined;
  const battle = startBattle(onStream(game, 'battle'), { ...request, sides: [party, foes], frontage });
  // The scene has said how far off they are.
  battle.events = battle.events?.filter(({ kind }) => kind !== 'MOVE') ?? null;
  game.battle = battle;
  tell(game, 'ENCOUNTER', 'Battle is joined.');
  setParty(game, []);
  setOccupants(band, NOBODY);
  if (isSpot(band)) delete band.passing;
  for (const note of refereedPowerNotes(battle)) noteForReferee(game, note);
  if (partySurprised && !isOver(battle)) fightGameRound(game, battle, NO_ORDERS);
}
