/** Coming upon a room's dwellers, or being come upon by wanderers. */

import { capitalized } from '../../core/words';
import { hasCondition } from '../combat/status';
import { passTime } from '../combat/time';
import { beginEncounter, rollWanderers } from '../exploration/encounter';
import { REACTION_WORDS, type Reaction } from '../exploration/reaction';
import { FEET_PER_SQUARE } from '../maps/grid';
import type { Holdings } from '../maps/state';
import { inSecret, onStream } from '../model/context';
import type { ReactionOutcome } from '../model/edition/exploration';
import { NOBODY } from '../monsters/dwellers';
import { printGold } from '../treasure/coins';
import { changeDwellers, dwellerCount, dwellerCreatures, dwellersText, isThreat, occupantsOf, setOccupants } from './dwellers';
import { bandOf, beginBattle, closeEncounter, encounterOf, openEncounter, sightingOf } from './encounter';
import { noteForReferee, positionOf, tell, type Game } from './game';
import { hasLight } from './light';
import { partyFigures } from './party';
import { floorAt, hasDwellers, isSpot, newSpot, roomHere } from './places';

const AT_PEACE: readonly ReactionOutcome[] = ['FRIENDLY', 'LEAVES', 'DEPARTS_IN_ANGER'];

/** They sleep, lie helpless, or could not stir if they would. */
export function areStill(game: Game, band: Holdings): boolean {
  return dwellerCreatures(game, band).every((creature) => !isThreat(creature) || hasCondition(creature, 'DOZING'));
}

/** `They attack.`, or for one `It attacks.` */
export function moodText(band: Holdings, outcome: ReactionOutcome): string {
  const words = REACTION_WORDS[outcome];
  if (dwellerCount(band) > 1 || band.npcParty !== undefined) return `They ${words}.`;
  return `It ${words.replace(/^are\b/, 'is').replace(/^go\b/, 'goes').replace(/\b(attack$(?<!may attack)|threaten|hold|watch|mean|lose|leave|offer(?= to))\b/g, (verb) => (verb === 'watch' ? 'watches' : `${verb}s`))}.`;
}

/** Wanderers go on their way, and dwellers let the party be. */
export function partInPeace(game: Game, outcome: ReactionOutcome): void {
  const band = bandOf(game);
  closeEncounter(game);
  band.reaction = outcome;
  if (!isSpot(band) || band.passing !== true) return;
  tell(game, 'WANDERERS', `${dwellerCount(band) > 1 ? 'They go' : 'It goes'} off into the dark.`);
  setOccupants(band, NOBODY);
}

/** They show how they take to the party. */
export function showReaction(game: Game): void {
  const encounter = encounterOf(game);
  const { outcome } = encounter;
  const band = bandOf(game);
  delete encounter.unaware;
  const staying = outcome !== 'FRIENDLY' && AT_PEACE.includes(outcome) && !(isSpot(band) && band.passing === true);
  tell(game, 'ENCOUNTER', staying ? `${dwellerCount(band) > 1 ? 'They pay' : 'It pays'} you no more heed.` : moodText(band, outcome));
  if (AT_PEACE.includes(outcome)) partInPeace(game, outcome);
}

export function takeReaction(game: Game, { outcome, settled, totals, price, note }: Reaction): void {
  Object.assign(encounterOf(game), { outcome, totals: settled ? [] : [...totals] });
  if (note !== null) noteForReferee(game, note);
  if (price !== null) noteForReferee(game, `They would buy or sell news of the place for ${printGold(price)}.`);
}

function greeting(game: Game, band: Holdings, fromBehind: boolean): string {
  const who = dwellersText(game.ruleset, band);
  if (!isSpot(band) || band.passing !== true || band.seen !== undefined) return `You come upon ${who}.`;
  return `${capitalized(who)} ${dwellerCount(band) > 1 ? 'come' : 'comes'} ${fromBehind ? 'up behind you' : 'your way'}.`;
}

/** Surprise, distance and reaction. Time has run for those whom the party has met before. */
export function meet(game: Game, band: Holdings): void {
  const { seen = game.state.clock } = sightingOf(game, band);
  if (seen < game.state.clock) changeDwellers(game, band, (fight) => passTime(fight, game.state.clock - seen));
  if (!hasDwellers(band)) return;
  const room = roomHere(game);
  const context = onStream(game, 'encounter');
  const approach = { ...partyFigures(game), noticed: hasLight(game) && !game.unannounced };
  const met = beginEncounter(context, occupantsOf(game, band), approach);
  const distance = room === undefined ? met.distance : Math.min(met.distance, FEET_PER_SQUARE * Math.max(room.width, room.height) - FEET_PER_SQUARE / 2);
  const isNew = isSpot(band) && band.passing === true && band.seen === undefined;
  // ruling: game-ranks
  const fromBehind = isNew && room === undefined && context.dice.die('direction', 2) === 2;
  const unaware = (met.monstersSurprised && !met.partySurprised) || areStill(game, band);
  game.unannounced = false;
  tell(game, isNew ? 'WANDERERS' : 'ENCOUNTER', greeting(game, band, fromBehind));
  openEncounter(game, band, { distance, outcome: band.reaction ?? 'HOSTILE', ...(fromBehind && { fromBehind }), ...(unaware && { unaware }) });
  if (band.reaction === undefined) takeReaction(game, met.reaction);
  if (unaware) return;
  showReaction(game);
  const isAmbush = met.partySurprised && !met.monstersSurprised && game.state.encounter?.outcome === 'ATTACKS';
  if (isAmbush) beginBattle(game, true);
}

export function bringWanderers(game: Game): void {
  const here = positionOf(game);
  const { dungeonLevel, wanderingMonsters } = floorAt(game, here);
  const spot = Object.assign(newSpot(game, here), { passing: true });
  game.unannounced = false;
  setOccupants(spot, rollWanderers(inSecret(onStream(game, 'wanderers')), dungeonLevel, wanderingMonsters, partyFigures(game)));
}
