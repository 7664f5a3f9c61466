/** Those who are in a place, as creatures to work on and as states to put back. */

import { required } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { listed } from '../../core/words';
import { isInert } from '../battle/flight';
import { leaveIn } from '../campaign/loot';
import type { CharacterState } from '../characters/state';
import type { Creature } from '../combat/creature';
import { creatureIn } from '../combat/creatures';
import { openFight, type Fight } from '../combat/fight';
import { groupAfter } from '../combat/groups';
import { inFight, isDead, isHelpless } from '../combat/status';
import { creaturesOf } from '../exploration/encounter';
import { groupFrom } from '../maps/load';
import type { Holdings } from '../maps/state';
import { placedGroup } from '../maps/store';
import type { PlacedGroup } from '../maps/written';
import type { Ruleset } from '../model/ruleset';
import { freeKey } from '../model/state';
import type { Occupants } from '../monsters/dwellers';
import type { GroupState } from '../monsters/group';
import { givenName, nameFromKey, pluralOf } from '../monsters/kind';
import { NO_TREASURE, type Treasure } from '../treasure/hoard';
import type { Game } from './game';
import { stateOfMember } from './party';
import { addTreasure, hasDwellers, isSpot } from './places';
import { inWords, NUMBER_WORDS, withArticle } from './words';

export function occupantsOf(game: Game, { monsters = [], npcParty }: Holdings): Occupants {
  return { groups: monsters.map((group) => groupFrom(game, group)), npcParty: npcParty ?? null };
}

/** A group keeps the id of the one of its kind that was there. */
export function setOccupants(holdings: Holdings, { groups, npcParty }: Occupants): void {
  const before = [...(holdings.monsters ?? [])];
  const taken = new Set(before.map(({ id }) => id));
  const idFor = ({ monsterId }: GroupState): string => {
    const place = before.findIndex((each) => each.monsterId === monsterId);
    const id = place < 0 ? freeKey('group', taken) : required(before.splice(place, 1)[0], 'group').id;
    taken.add(id);
    return id;
  };
  delete holdings.monsters;
  delete holdings.npcParty;
  if (groups.length > 0) holdings.monsters = groups.map((group) => placedGroup(group, idFor(group)));
  if (npcParty !== null && npcParty.length > 0) holdings.npcParty = [...npcParty];
  if (!hasDwellers(holdings)) delete holdings.reaction;
}

export function dwellerCreatures(game: Game, holdings: Holdings): Creature[] {
  return creaturesOf(game, occupantsOf(game, holdings), 1);
}

/** Whether meeting them is an encounter: they have yet to be met, or would not let the party be. */
export function areUnsettled(holdings: Holdings): boolean {
  const { reaction = 'HOSTILE' } = holdings;
  return hasDwellers(holdings) && (reaction === 'HOSTILE' || reaction === 'ATTACKS');
}

/** They have surrendered, or been charmed or subdued. */
export function hasYielded(band: Holdings): boolean {
  return isSpot(band) && band.beaten === true && band.reaction === 'FRIENDLY';
}

export function isThreat(creature: Creature): boolean {
  return inFight(creature) && !isHelpless(creature) && !isInert(creature);
}

/** All that a character has, for whoever finds it. */
export function belongingsOf(game: Game, character: CharacterState): Treasure {
  return leaveIn(game, NO_TREASURE, { ...character, hitPoints: -LIMITS.hitPointsBelowZero }, {}).moved;
}

/** Works on them outside a battle, and puts them back. The dead are cleared away, and what they had lies there. */
export function changeDwellers(game: Game, holdings: Holdings, change: (fight: Fight) => void): void {
  const { groups, npcParty } = occupantsOf(game, holdings);
  const formed = groups.map((group) => ({
    group,
    creatures: new Map(group.members.map((member) => [member.key, creatureIn(game, member, 1)])),
  }));
  const npcs = (npcParty ?? []).map((character) => creatureIn(game, { character }, 1));
  change(openFight(game, [...formed.flatMap(({ creatures }) => [...creatures.values()]), ...npcs]));
  const after = formed
    .map(groupAfter)
    .map((group) => ({ ...group, members: group.members.filter(({ hitPoints }) => hitPoints > 0) }));
  for (const { members, carried } of after) if (members.length === 0 && carried) addTreasure(holdings, carried);
  for (const npc of npcs.filter(isDead)) addTreasure(holdings, belongingsOf(game, stateOfMember(npc)));
  setOccupants(holdings, {
    groups: after.filter(({ members }) => members.length > 0),
    npcParty: npcs.filter((npc) => !isDead(npc)).map(stateOfMember),
  });
}

/** `six goblins`. A record's size, in brackets after its name, is not for the players. */
export function groupText(
  ruleset: Ruleset,
  { monsterId, members }: Pick<PlacedGroup, 'monsterId' | 'members'>,
): string {
  const own = givenName(members);
  const kind = own ?? ruleset.monsters.find(monsterId) ?? nameFromKey(required(members[0], 'member'));
  const name = (members.length === 1 ? kind.name : pluralOf(kind)).replace(/ \(.*\)/, '');
  if (own !== undefined && members.length === 1) return own.name;
  return members.length === 1 ? withArticle(name.toLowerCase()) : `${inWords(members.length)} ${name.toLowerCase()}`;
}

/** `six goblins and an ogre`. */
export function dwellersText(ruleset: Ruleset, { monsters = [], npcParty = [] }: Holdings): string {
  const npcs = npcParty.length === 1 ? 'an adventurer' : `${inWords(npcParty.length)} adventurers`;
  const kinds = new Map<string, Pick<PlacedGroup, 'monsterId' | 'members'>>();
  for (const { monsterId, members } of monsters) {
    const kind = groupText(ruleset, { monsterId, members: members.slice(0, 1) });
    kinds.set(kind, { monsterId, members: [...(kinds.get(kind)?.members ?? []), ...members] });
  }
  return listed([
    ...[...kinds.values()].map((group) => groupText(ruleset, group)),
    ...(npcParty.length === 0 ? [] : [npcs]),
  ]);
}

export function dwellerCount({ monsters = [], npcParty = [] }: Holdings): number {
  return sumBy(monsters, ({ members }) => members.length) + npcParty.length;
}

/** `the goblins`, for those who have been met. */
export function theDwellers(ruleset: Ruleset, holdings: Holdings): string {
  const counts = new RegExp(`(^|, | and )(an?|${NUMBER_WORDS.join('|')}|[\\d,]+) `, 'g');
  return dwellersText(ruleset, holdings).replace(counts, '$1the ');
}
