/** A dungeon, settled as in `settle.ts`. A group that was written as a count also gets its members. */
import { at, badInput, limitExceeded } from '../core/errors';
import { sumBy } from '../core/math';
import { grouped, quoted } from '../core/words';
import { trapWithId } from '../rules/dungeon/traps';
import { MOST_KINDS_A_LINE, type WanderingEntry } from '../rules/dungeon/wandering-list';
import type { DungeonState, FloorState, Holdings, PlacedGroup, RoomState } from '../rules/maps/state';
import { PLAIN_DICE } from '../rules/model/plain-dice';
import type { Ruleset } from '../rules/model/ruleset';
import type { Monster } from '../rules/model/schemas/monster';
import { averageMembers } from '../rules/monsters/member';
import { findMonster, findNamedMonster, matchMonster, type NamedMonster } from './find';
import { settleCharacter, settleEach, settleField } from './settle';
import { settleGroup, settleTreasure } from './settle-nested';
import { findTrap } from './traps';

/** A few bytes can ask for 500 monsters, so the body limit does not bound these. */
const MOST_COUNTED_MONSTERS = 10_000;

function checkCounts(places: readonly Holdings[]): void {
  const total = sumBy(places, ({ monsters = [] }) => sumBy(monsters, ({ count = 0 }) => count));
  if (total <= MOST_COUNTED_MONSTERS) return;
  throw limitExceeded(
    `The groups' counts add up to ${grouped(total)} monsters, and the limit is ${grouped(MOST_COUNTED_MONSTERS)}. Lower some.`,
  );
}

/** A loose reading of a name may find more in it than a state has a place for. */
function checkOnlyKind(name: string, { sizes: [kind], leader, ignored }: NamedMonster, hasStrayNumber: boolean): void {
  if (leader === undefined && ignored.length === 0 && !hasStrayNumber) return;
  throw badInput(
    `${quoted(name)} says more than the kind of monster. Write ${quoted(kind?.name ?? '')}, with how many in a field of its own, and any leader among a group's "members".`,
  );
}

function kindCalled(ruleset: Ruleset, name: string): Monster {
  const named = matchMonster(ruleset, name);
  if (named !== undefined) checkOnlyKind(name, named, named.number !== undefined);
  return findMonster(ruleset, name);
}

function settleGroups(ruleset: Ruleset, groups: PlacedGroup[]): PlacedGroup[] {
  let taken: Set<string> | undefined;
  return settleEach(groups, (sent) => {
    if (sent.count === undefined) return settleGroup(ruleset, sent);
    taken ??= new Set(groups.flatMap(({ members }) => members.map(({ key }) => key)));
    const { id, count, carried } = sent;
    const monster = at('monster', () => kindCalled(ruleset, sent.monsterId));
    const members = averageMembers(monster, count, taken);
    return settleGroup(ruleset, { id, monsterId: monster.id, members, ...(carried && { carried }) });
  });
}

export function settleHoldings<T extends Holdings>(ruleset: Ruleset, sent: T): T {
  checkCounts([sent]);
  let place: Holdings = sent;
  place = settleField(place, 'monsters', (groups) => settleGroups(ruleset, groups));
  place = settleField(place, 'npcParty', (party) => settleEach(party, (each) => settleCharacter(ruleset, each)));
  place = settleField(place, 'treasure', (treasure) => settleTreasure(ruleset, treasure));
  // Settling a field keeps all the others.
  return place as T;
}

function settleRoom(ruleset: Ruleset, sent: RoomState): RoomState {
  const room = settleField(settleHoldings(ruleset, sent), 'hiddenTreasure', (each) => settleTreasure(ruleset, each));
  if (typeof room.trap !== 'string' || trapWithId(ruleset, room.trap) !== undefined) return room;
  return { ...room, trap: findTrap(ruleset, room.trap, 'write a whole trap').id };
}

/** A name may stand for all of a monster's sizes, and may say how many there are: `2d4 orcs`. */
function settleLine(ruleset: Ruleset, line: WanderingEntry): WanderingEntry {
  if ('npcParty' in line || line.monsterIds.every((id) => ruleset.monsters.find(id) !== undefined)) return line;
  let { number } = line;
  const monsterIds = line.monsterIds.flatMap((name) => {
    const named = findNamedMonster(ruleset, name);
    if (named.number !== undefined && PLAIN_DICE.test(named.number)) number ??= named.number;
    checkOnlyKind(name, named, named.number !== undefined && named.number !== number);
    return named.sizes.map(({ id }) => id);
  });
  if (monsterIds.length > MOST_KINDS_A_LINE)
    throw limitExceeded(`With all their sizes, a line offers at most ${MOST_KINDS_A_LINE} monsters. Split it.`);
  return { monsterIds, ...(number !== undefined && { number }) };
}

function settleFloor(ruleset: Ruleset, sent: FloorState): FloorState {
  const floor = settleField(sent, 'rooms', (rooms) => settleEach(rooms, (room) => settleRoom(ruleset, room)));
  return settleField(floor, 'wanderingMonsters', (list) => settleEach(list, (line) => settleLine(ruleset, line)));
}

export function settleDungeon(ruleset: Ruleset, sent: DungeonState): DungeonState {
  checkCounts(sent.floors.flatMap(({ rooms }) => rooms));
  const dungeon = settleField(sent, 'floors', (floors) => settleEach(floors, (floor) => settleFloor(ruleset, floor)));
  return settleField(dungeon, 'specialMonsters', (specials) =>
    settleEach(specials, (special) => settleField(special, 'monsterId', (name) => findMonster(ruleset, name).id)),
  );
}
