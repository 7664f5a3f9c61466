/** The words that are read aloud. Each is made from what the party has seen, and from nothing else. */

import { required } from '../../core/errors';
import { capitalized, listed } from '../../core/words';
import type { Battle } from '../battle/battle';
import { collectiveName, nameList } from '../battle/names';
import { feetToNearestFoe, MELEE_FEET } from '../battle/positions';
import type { Creature } from '../combat/creature';
import { hasCondition, inFight, isHelpless } from '../combat/status';
import { FEATURE_KINDS, type FeatureKind, type RoomShape } from '../maps/floor-plan';
import { FEET_PER_SQUARE } from '../maps/grid';
import type { Holdings, RoomState } from '../maps/state';
import { isDivisionDue } from './divide';
import { areUnsettled, dwellerCreatures, dwellersText, hasYielded } from './dwellers';
import { bandOf, encounterOf } from './encounter';
import { phaseOf, positionOf, type Game, type Phase } from './game';
import { isTrapFound, isTrapOnTreasure } from './hidden';
import { canMakeOut, hasLight } from './light';
import { treasureHere, treasureText } from './loot';
import { areStill } from './meeting';
import { agreeing, moodText } from './moods';
import { isAtDoor, placeText, roomNoun } from './place-words';
import { hasDwellers, holdingsHere, isAtEntrance, isSpot, roomHere } from './places';
import { searchersHere } from './search';
import { inWords, withArticle } from './words';

const FEATURE_WORDS: Readonly<Record<FeatureKind, string>> = {
  PILLAR: 'pillars',
  TOMB: 'tombs',
  ALTAR: 'an altar',
  BARREL: 'barrels',
  BOULDER: 'fallen rocks',
  PROP: 'timber props',
};

/** What the shape's name has said already. */
const IMPLIED: Readonly<Partial<Record<RoomShape, FeatureKind>>> = {
  PILLARED_HALL: 'PILLAR',
  NICHED_HALL: 'TOMB',
  GALLERY: 'PROP',
};

export function sceneTitle(game: Game): string {
  const { position } = game.state;
  if (position === undefined) return 'In town';
  return capitalized(placeText(game, position, true).replace(/^the /, ''));
}

function roomSentences(game: Game, room: RoomState): string[] {
  const { width, height, shape = 'RECTANGLE', features = [], details = [], special } = room;
  const [wide, long] = [width * FEET_PER_SQUARE, height * FEET_PER_SQUARE];
  const size =
    wide === long ? `${wide} feet ${shape === 'RECTANGLE' ? 'square' : 'across'}` : `${wide} by ${long} feet`;
  const kinds = FEATURE_KINDS.filter((kind) => kind !== IMPLIED[shape] && features.some((each) => each.kind === kind));
  const furnished = kinds.length === 0 ? '' : `, with ${listed(kinds.map((kind) => FEATURE_WORDS[kind]))}`;
  if (!canMakeOut(game)) return [`You feel your way around a space of about ${size}.`];
  return [
    `You are in ${withArticle(roomNoun(room))}, ${shape === 'CAVERN' ? 'some ' : ''}${size}${furnished}.`,
    ...details,
    ...(special?.trigger === undefined ? [] : [special.sight ?? `Someone could ${special.trigger}.`]),
  ];
}

function placeSentences(game: Game): string[] {
  const here = positionOf(game);
  const room = roomHere(game);
  const dark = hasLight(game)
    ? []
    : [canMakeOut(game) ? 'It is dark, and only infravision shows anything.' : 'It is pitch dark.'];
  if (room !== undefined) return [...dark, ...roomSentences(game, room)];
  if (isAtEntrance(game, here))
    return [game.state.dungeon.entrance, 'You stand at the foot of the stairs, with the daylight behind you.'];
  const place = placeText(game, here, false);
  if (isAtDoor(game)) return [...dark, 'The passage ends at a door.'];
  return [...dark, `You are ${place === 'a passage' ? 'in' : place === 'the stairs' ? 'on' : 'at'} ${place}.`];
}

function encounterSentences(game: Game): string[] {
  const { distance, unaware, outcome, fromBehind } = encounterOf(game);
  const band = bandOf(game);
  const they = agreeing(band, 'It has', 'They have');
  const mood = areStill(game, band)
    ? `${they} not stirred.`
    : unaware === true
      ? `${they} not noticed you.`
      : moodText(band, outcome);
  return [
    `${capitalized(dwellersText(game.ruleset, band))} ${agreeing(band, 'is', 'are')} ${distance} feet ${fromBehind === true ? 'behind you' : 'away'}.`,
    mood,
    ...holdingsHere(game)
      .filter((each) => each !== band && hasDwellers(each) && !areUnsettled(each))
      .map((each) => neighborSentence(game, each)),
  ];
}

function foesText(foes: readonly Creature[]): string {
  const name = collectiveName(foes);
  return `${inWords(foes.length)} ${name.startsWith('the ') ? name.slice('the '.length) : 'foes'}`;
}

function battleSentences(battle: Battle): string[] {
  const foes = battle.creatures.filter((each) => each.side !== 0 && inFight(each));
  const feet = Math.min(
    ...battle.creatures.filter(({ side }) => side === 0).flatMap((each) => feetToNearestFoe(battle, each) ?? []),
  );
  const helpless = foes.filter(isHelpless);
  const where = feet > MELEE_FEET && feet < Infinity ? `, ${feet} feet away` : ' hand to hand';
  return [
    `You are fighting ${foes.length > 4 ? foesText(foes) : nameList(foes)}${where}.`,
    helpless.length === 0 ? '' : `${nameList(helpless)} ${helpless.length > 1 ? 'lie' : 'lies'} helpless.`,
  ];
}

function neighborSentence(game: Game, band: Holdings): string {
  const who = `${capitalized(dwellersText(game.ruleset, band))} ${agreeing(band, 'is', 'are')} here`;
  if (hasYielded(band)) {
    const isCharmed = dwellerCreatures(game, band).every((each) => hasCondition(each, 'CHARMED'));
    return `${who}, ${isCharmed ? 'charmed and eager to please' : 'beaten and at your mercy'}.`;
  }
  if (isSpot(band) && band.routed === true) return `${who}, keeping well out of your way.`;
  if (areStill(game, band)) return `${who}, not stirring.`;
  return `${who}, ${band.reaction === 'FRIENDLY' ? 'friendly enough' : 'keeping an eye on you'}.`;
}

function treasureSentence(game: Game): string {
  const seen = treasureHere(game);
  if (seen === undefined) return '';
  const lead =
    game.state.position === undefined
      ? 'At the inn you have in store'
      : seen.guard === undefined
        ? 'There for the taking:'
        : `In ${agreeing(seen.guard, 'its', 'their')} keeping you can see`;
  return `${lead} ${treasureText(game.ruleset, seen.treasure)}.`;
}

function quietSentences(game: Game): string[] {
  const searched = searchersHere(game).length > 0 ? 'You have searched here.' : '';
  const trap = isTrapFound(game) ? `You know of a trap ${isTrapOnTreasure(game) ? 'on the treasure' : 'here'}.` : '';
  return [
    ...holdingsHere(game)
      .filter(hasDwellers)
      .map((band) => neighborSentence(game, band)),
    treasureSentence(game),
    trap,
    searched,
  ];
}

function townSentences(game: Game): string[] {
  const { dungeon, leftBehind } = game.state;
  const lost = leftBehind.map(({ character }) => character);
  return [
    isDivisionDue(game)
      ? 'You are back in town, and there are spoils to count.'
      : `You are in town, a short walk from ${dungeon.name}.`,
    lost.length === 0 ? '' : `${nameList(lost)} still ${lost.length > 1 ? 'lie' : 'lies'} down there.`,
    treasureSentence(game),
  ];
}

export function sceneText(game: Game): string {
  const sentences: Readonly<Record<Phase, () => string[]>> = {
    TOWN: () => townSentences(game),
    EXPLORING: () => [...placeSentences(game), ...quietSentences(game)],
    ENCOUNTER: () => [...placeSentences(game), ...encounterSentences(game)],
    BATTLE: () => battleSentences(required(game.battle, 'battle')),
    ENDED: () => ['The game is over.'],
  };
  return sentences[phaseOf(game)]().filter(Boolean).join(' ');
}
