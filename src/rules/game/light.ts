/** Whether the party can see. */

import { nameList } from '../battle/names';
import { addCondition, removeConditions } from '../combat/conditions';
import type { Creature } from '../combat/creature';
import { openFight } from '../combat/fight';
import { hasCondition, isPresent } from '../combat/status';
import { canLight, glowingItem, lightAny, setLights } from '../exploration/lights';
import { MOST_LIGHTS } from '../exploration/state';
import { LIGHT_SOURCES } from '../model/edition/exploration';
import { classOf } from '../model/lookups';
import type { CommandOf } from './command';
import { tell, type CommandPlan, type Game } from './game';
import { ableMembers, actorFor, membersOf } from './party';

const THE_DARK = 'the dark';

export function hasLight(game: Game): boolean {
  const { state, expedition, battle } = game;
  if (state.position === undefined || game.asleep || expedition.state.lights.length > 0) return true;
  const fight = battle === undefined ? expedition.fight : openFight(game, [...membersOf(game)]);
  return state.senses.some(({ sense }) => sense === 'LIGHT') || glowingItem(fight) !== undefined;
}

function seesInTheDark({ ruleset, state }: Game, { character, key }: Creature): boolean {
  if (character !== null && ruleset.exploration.infravision.includes(classOf(ruleset, character).race)) return true;
  return state.senses.some(({ sense, user }) => sense === 'INFRAVISION' && user === key);
}

/** Whether anyone can make out what is in a room. */
export function canMakeOut(game: Game): boolean {
  return hasLight(game) || ableMembers(game).some((member) => seesInTheDark(game, member));
}

/** Without light, those who lack infravision are as good as blind. */
// ruling: in-the-dark
export function updateSight(game: Game): void {
  const quiet = { ...game.expedition.fight, events: null };
  const isLit = hasLight(game);
  const groping = quiet.creatures.filter((member) => !isLit && isPresent(member) && !seesInTheDark(game, member));
  for (const member of quiet.creatures) {
    if (!groping.includes(member)) removeConditions(quiet, member, ({ cause }) => cause === THE_DARK);
  }
  const struck = groping.filter((member) => !hasCondition(member, 'BLINDED'));
  for (const member of struck) addCondition(quiet, member, { kind: 'BLINDED', cause: THE_DARK });
  if (struck.length > 0) tell(game, 'LIGHT', `${nameList(struck)} can see nothing.`);
}

/** Lights whatever it can, unless there is light already. */
export function ensureLight(game: Game): void {
  if (!hasLight(game)) lightAny(game.expedition, LIGHT_SOURCES);
}

export function planLight(game: Game, { source, character }: CommandOf<'LIGHT'>): CommandPlan {
  const { expedition } = game;
  const bearer = actorFor(game, character);
  if (typeof bearer === 'string') return bearer;
  const lit = (source === undefined ? LIGHT_SOURCES : [source]).find((each) => canLight(expedition, each));
  if (lit === undefined)
    return 'The party has nothing like that to light. It takes a torch, or a spare lantern and oil.';
  if (expedition.state.lights.length >= MOST_LIGHTS)
    return `The party has ${MOST_LIGHTS} lights burning, which is the limit.`;
  return () => lightAny(expedition, [lit], character === undefined ? undefined : bearer);
}

export function planDouse(game: Game): CommandPlan {
  return game.expedition.state.lights.length === 0 ? 'Nothing is burning.' : () => setLights(game.expedition, []);
}
