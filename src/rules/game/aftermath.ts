/** When a battle is over: the characters are written back once, and every foe and coin goes somewhere. */

import { capitalized, grouped } from '../../core/words';
import { groupsOf, notesOn } from '../battle/aftermath';
import type { Battle, Participant } from '../battle/battle';
import { collectiveName, nameList } from '../battle/names';
import { fateOf, isDefeated, xpEarned, type Fate } from '../battle/outcome';
import { feetBetween } from '../battle/positions';
import { MOST_FEET } from '../battle/state';
import { perRound } from '../characters/load';
import { characterOf } from '../combat/creatures';
import { fits } from '../combat/effects/match';
import { inFight } from '../combat/status';
import { WITLESS } from '../combat/subdual';
import { endFight } from '../combat/time';
import type { Direction } from '../maps/grid';
import type { ReactionOutcome } from '../model/edition/exploration';
import type { Occupants } from '../monsters/dwellers';
import { mergeTreasure, NO_TREASURE, type Treasure } from '../treasure/hoard';
import { runAway, wayToRun } from './chase';
import { belongingsOf, setOccupants, theDwellers } from './dwellers';
import { bandOf, closeEncounter } from './encounter';
import { collectEvents, noteForReferee, positionOf, tell, type Game } from './game';
import { NO_RICHES } from './haul';
import { agreeing } from './moods';
import { obstacleOf } from './obstacles';
import { paceOf, setParty, stateOfMember } from './party';
import { addTreasure, isAtEntrance, isSpot, newSpot } from './places';
import type { Position, Spot } from './state';
import { endOf, exitsHere, isShut, isWayBack, stretchFrom, type Way } from './ways';

const SLAIN: readonly Fate[] = ['DEAD', 'DYING', 'FALLEN', 'PETRIFIED', 'REMOVED'];
const YIELDED: readonly Fate[] = ['SURRENDERED', 'CAPTURED', 'SUBDUED', 'CHARMED'];
const ROUTED: readonly Fate[] = ['FLED', 'TURNED'];

function withFates(participants: readonly Participant[], fates: readonly Fate[]): Participant[] {
  return participants.filter((each) => fates.includes(fateOf(each)));
}

function occupantsAfter(battle: Battle, participants: readonly Participant[]): Occupants {
  return { groups: groupsOf(battle, participants), npcParty: participants.flatMap((each) => characterOf(each) ?? []) };
}

/** They are left with nothing. */
function spoilsOf(game: Game, participants: readonly Participant[]): Treasure {
  const spoils = participants.map((each) => {
    const { carried = NO_TREASURE } = each;
    const character = characterOf(each);
    each.carried = undefined;
    if (character === null) return carried;
    each.character = { ...character, ...NO_RICHES, equipment: [] };
    return belongingsOf(game, character);
  });
  return mergeTreasure(spoils);
}

/** Where monsters who run would stop, by a way that the party does not stand in if there is one. */
// ruling: game-chase
function boltHole(game: Game): { direction: Direction; to: Position; pastTheParty: boolean } | undefined {
  const isBarred = (way: Way): boolean =>
    way.to === undefined ||
    isAtEntrance(game, way.to) ||
    (obstacleOf(game, way) ?? 'STUCK') !== 'STUCK' ||
    (isShut(way) && way.door?.spiked === true);
  const open = exitsHere(game).filter((exit) => !isBarred(exit));
  const exit = open.find((each) => !isWayBack(game, each)) ?? open[0];
  const to = exit && endOf(stretchFrom(game, exit, isBarred));
  return to && { direction: exit.direction, to, pastTheParty: isWayBack(game, exit) };
}

function settleApart(game: Game, battle: Battle, who: readonly Participant[], at: Position, more: Partial<Spot>): Spot {
  const spot = newSpot(game, at);
  setOccupants(spot, occupantsAfter(battle, who));
  return Object.assign(spot, { seen: game.state.clock }, more);
}

/** Gives the experience that they are worth. With `isWon`, the party holds the field. */
function disperseFoes(game: Game, battle: Battle, isWon: boolean, mood: ReactionOutcome): number {
  const band = bandOf(game);
  const wasBeaten = isSpot(band) && band.beaten === true;
  const foes = battle.creatures.filter(({ home }) => home !== 0);
  const hole = boltHole(game);
  const isCornered = (each: Participant): boolean =>
    hole === undefined ||
    (isWon && hole.pastTheParty && each.departure === 'FLED' && !each.gaveUp && !fits(WITLESS, each));
  const cornered = withFates(foes, ROUTED).filter(isCornered);
  for (const each of cornered) each.departure = isWon && !each.gaveUp ? 'SURRENDERED' : 'LEFT';
  if (isWon && cornered.length > 0)
    tell(
      game,
      'SURRENDERED',
      `But you hold the only way out, and ${collectiveName(cornered)} ${cornered.length > 1 ? 'give' : 'gives'} up.`,
    );
  const xp = wasBeaten ? 0 : xpEarned(battle, 0);
  const [slain, routed, yielded] = [
    withFates(foes, SLAIN),
    withFates(foes, ROUTED),
    isWon ? withFates(foes, YIELDED) : [],
  ];
  const staying = foes.filter((each) => ![slain, routed, yielded].some((list) => list.includes(each)));
  const spoils = spoilsOf(game, [...slain, ...yielded]);
  setOccupants(band, occupantsAfter(battle, staying));
  if (staying.length > 0) band.reaction = mood;
  addTreasure(band, spoils);
  if (yielded.length > 0) settleApart(game, battle, yielded, positionOf(game), { reaction: 'FRIENDLY', beaten: true });
  if (hole !== undefined && routed.length > 0) {
    const beaten = wasBeaten || routed.some((each) => isDefeated(battle, each));
    const spot = settleApart(game, battle, routed, hole.to, {
      reaction: 'UNCERTAIN',
      routed: true,
      ...(beaten && { beaten }),
    });
    const who = capitalized(theDwellers(game.ruleset, spot));
    tell(game, 'CHASE', `${who} ${agreeing(spot, 'makes', 'make')} off to the ${hole.direction.toLowerCase()}.`);
  }
  return xp;
}

function tellLooseEnds(game: Game, battle: Battle, party: readonly Participant[]): void {
  const gone = withFates(party, ['REMOVED']).map(
    ({ name }) =>
      `${name} was taken from the fight by magic or by force, and is kept in the party until you say otherwise.`,
  );
  const summoned = battle.creatures.filter((each) => each.home === 0 && each.character === null && inFight(each));
  const leaving = summoned.length === 0 ? [] : [`What fought for the party does not follow it: ${nameList(summoned)}.`];
  for (const note of [...battle.creatures.flatMap(notesOn), ...gone, ...leaving]) noteForReferee(game, note);
}

/** Those who did not get away are left where they fell. */
// ruling: carrying-the-fallen
function flee(game: Game, party: readonly Participant[], runners: readonly Participant[], distance: number): void {
  const { state } = game;
  const left = party.filter((each) => !runners.includes(each));
  state.leftBehind = [
    ...state.leftBehind,
    ...left.map((each) => ({ at: positionOf(game), since: state.clock, character: stateOfMember(each) })),
  ];
  setParty(game, runners.map(stateOfMember));
  if (left.length > 0) tell(game, 'PARTY', `You have to leave ${nameList(left)} behind.`);
  runAway(game, { exit: wayToRun(game), distance, fromCombat: true });
}

/** A `truce` is how foes who still stand take to the party, when the fight stops short of its end. */
export function concludeBattle(game: Game, battle: Battle, truce?: ReactionOutcome): void {
  const party = battle.creatures.filter(({ home, character }) => home === 0 && character !== null);
  const standing = battle.creatures.filter((each) => each.side !== 0 && inFight(each));
  const runners = withFates(party, ROUTED);
  const isLost = truce === undefined && standing.length > 0;
  const gaps = runners.flatMap((runner) => standing.map((foe) => feetBetween(runner, foe)));
  endFight(battle);
  tellLooseEnds(game, battle, party);
  const xp = disperseFoes(game, battle, standing.length === 0, truce ?? (isLost ? 'ATTACKS' : 'UNCERTAIN'));
  collectEvents(game);
  game.battle = undefined;
  game.fought.push(...battle.creatures);
  game.state.orders = [];
  game.state.xp += xp;
  setParty(game, party.map(stateOfMember));
  const earned = xp === 0 ? '' : ` You will have ${grouped(xp)} XP more to share in town.`;
  if (isLost && runners.length > 0) {
    if (xp > 0) tell(game, 'EXPERIENCE', earned.trim(), { amount: xp });
    // They have been running for the round that it took to break away.
    return flee(game, party, runners, Math.min(MOST_FEET, Math.min(...gaps) + perRound(paceOf(game))));
  }
  closeEncounter(game);
  if (isLost) endGame(game, 'The party has been overcome.');
  else tell(game, 'ENCOUNTER', `The fight is over.${earned}`, { amount: xp });
}

export function endGame(game: Game, why: string): void {
  game.state.ended = true;
  tell(game, 'STORY', `${why} Here the tale ends.`);
}
