/** Coming upon a room's dwellers, or being come upon by wanderers. */

import { sumBy } from '../../core/math';
import { capitalized } from '../../core/words';
import { hasCondition } from '../combat/status';
import { passTime } from '../combat/time';
import { beginEncounter, rollWanderers } from '../exploration/encounter';
import type { Reaction } from '../exploration/reaction';
import { FEET_PER_SQUARE } from '../maps/grid';
import type { Holdings } from '../maps/state';
import { inSecret, onStream } from '../model/context';
import type { ReactionOutcome } from '../model/edition/exploration';
import { NOBODY } from '../monsters/dwellers';
import { printGold } from '../treasure/coins';
import { treasureCopper } from '../treasure/hoard';
import {
  areUnsettled,
  changeDwellers,
  dwellerCreatures,
  dwellersText,
  hasYielded,
  isThreat,
  occupantsOf,
  setOccupants,
} from './dwellers';
import { bandOf, beginBattle, closeEncounter, encounterOf, openEncounter, sightingOf } from './encounter';
import { noteForReferee, positionOf, tell, type Game } from './game';
import { hasLight } from './light';
import { agreeing, moodText } from './moods';
import { partyFigures } from './party';
import { floorAt, hasDwellers, holdingsHere, isSpot, newSpot, roomHere } from './places';
import { LARGEST_BAND } from './state';

const AT_PEACE: readonly ReactionOutcome[] = ['FRIENDLY', 'LEAVES', 'DEPARTS_IN_ANGER'];

/** They sleep, lie helpless, or could not stir if they would. */
export function areStill(game: Game, band: Holdings): boolean {
  return dwellerCreatures(game, band).every((creature) => !isThreat(creature) || hasCondition(creature, 'DOZING'));
}

/** Wanderers go on their way, and dwellers let the party be. */
export function partInPeace(game: Game, outcome: ReactionOutcome): void {
  const band = bandOf(game);
  closeEncounter(game);
  band.reaction = outcome;
  if (isSpot(band) && band.passing === true) sendAway(game, band);
}

export function sendAway(game: Game, band: Holdings): void {
  tell(game, 'WANDERERS', agreeing(band, 'It goes off into the dark.', 'They go off into the dark.'), {
    amount: -wealthOf(band),
  });
  setOccupants(band, NOBODY);
}

/** They show how they take to the party. */
export function showReaction(game: Game): void {
  const encounter = encounterOf(game);
  const { outcome } = encounter;
  delete encounter.unaware;
  tell(game, 'ENCOUNTER', moodText(bandOf(game), outcome));
  if (AT_PEACE.includes(outcome)) partInPeace(game, outcome);
}

export function takeReaction(game: Game, { outcome, settled, totals, price, note }: Reaction): void {
  Object.assign(encounterOf(game), { outcome, totals: settled ? [] : [...totals] });
  if (note !== null) noteForReferee(game, note);
  if (price !== null) noteForReferee(game, `They would buy or sell news of the place for ${printGold(price)}.`);
}

/** In copper. */
function wealthOf({ monsters = [], npcParty = [] }: Holdings): number {
  return sumBy([...monsters.flatMap(({ carried }) => carried ?? []), ...npcParty], treasureCopper);
}

function greet(game: Game, band: Holdings, isNew: boolean, fromBehind: boolean): void {
  const who = dwellersText(game.ruleset, band);
  if (!isNew) return tell(game, 'ENCOUNTER', `You come upon ${who}.`);
  const text = `${capitalized(who)} ${agreeing(band, 'comes', 'come')} ${fromBehind ? 'up behind you' : 'your way'}.`;
  tell(game, 'WANDERERS', text, { amount: wealthOf(band) });
}

/** Time has run for those whom the party has met before. */
function catchUp(game: Game, band: Holdings): void {
  const { clock } = game.state;
  const sighting = sightingOf(game, band);
  const { seen = clock } = sighting;
  if (seen >= clock) return;
  changeDwellers(game, band, (fight) => passTime(fight, clock - seen));
  sighting.seen = clock;
}

/** Those who were left helpless are met afresh once they stir. */
export function rouseNeighbors(game: Game): void {
  const isAffected = ({ monsters = [], npcParty = [] }: Holdings): boolean =>
    [...monsters.flatMap(({ members }) => members), ...npcParty].some(({ conditions = [] }) => conditions.length > 0);
  for (const band of holdingsHere(game).filter((each) => isAffected(each) && !areUnsettled(each))) {
    const wasStill = areStill(game, band);
    catchUp(game, band);
    if (wasStill && !hasYielded(band) && !areStill(game, band)) delete band.reaction;
  }
}

/** Surprise, distance and reaction. */
export function meet(game: Game, band: Holdings): void {
  catchUp(game, band);
  if (!hasDwellers(band)) return;
  const room = roomHere(game);
  const context = onStream(game, 'encounter');
  const approach = { ...partyFigures(game), noticed: hasLight(game) && !game.unannounced };
  const met = beginEncounter(context, occupantsOf(game, band), approach);
  const distance =
    room === undefined
      ? met.distance
      : Math.min(met.distance, FEET_PER_SQUARE * Math.max(room.width, room.height) - FEET_PER_SQUARE / 2);
  const isNew = isSpot(band) && band.passing === true && band.seen === undefined;
  // ruling: game-ranks
  const fromBehind = isNew && room === undefined && context.dice.die('direction', 2) === 2;
  const unaware = (met.monstersSurprised && !met.partySurprised) || areStill(game, band);
  game.unannounced = false;
  greet(game, band, isNew, fromBehind);
  openEncounter(game, band, {
    distance,
    outcome: band.reaction ?? 'HOSTILE',
    ...(fromBehind && { fromBehind }),
    ...(unaware && { unaware }),
  });
  if (band.reaction === undefined) takeReaction(game, met.reaction);
  const { outcome } = encounterOf(game);
  const isAmbush = met.partySurprised && !met.monstersSurprised && outcome === 'ATTACKS';
  // Otherwise the scene says how they stand.
  if (unaware || !(isAmbush || AT_PEACE.includes(outcome))) return;
  showReaction(game);
  if (isAmbush) beginBattle(game, true);
}

export function bringWanderers(game: Game): void {
  const here = positionOf(game);
  const { dungeonLevel, wanderingMonsters } = floorAt(game, here);
  const spot = Object.assign(newSpot(game, here), { passing: true });
  game.unannounced = false;
  const { groups, npcParty } = rollWanderers(
    inSecret(onStream(game, 'wanderers')),
    dungeonLevel,
    wanderingMonsters,
    partyFigures(game),
  );
  const most = Math.floor(LARGEST_BAND / groups.length);
  setOccupants(spot, {
    groups: groups.map((group) => ({ ...group, members: group.members.slice(0, most) })),
    npcParty,
  });
  if (groups.some(({ members }) => members.length > most))
    noteForReferee(
      game,
      `More wanderers were rolled than the ${LARGEST_BAND} that a battle has room for. The rest stay away.`,
    );
}
