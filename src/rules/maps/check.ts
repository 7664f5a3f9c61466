import { at, badInput, limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { counted, grouped, listed, quoted } from '../../core/words';
import { checkParty } from '../characters/check';
import { allTraps, trapWithId } from '../dungeon/traps';
import { checkWanderingList } from '../dungeon/wandering-list';
import { checkItems } from '../items/inventory';
import type { Ruleset } from '../model/ruleset';
import { checkGroup, checkIdsIn } from '../monsters/check';
import type { Treasure } from '../treasure/hoard';
import { checkFloorMap, checkIds, floorSquares } from './check-floor';
import { printSquare } from './check-grid';
import type { DungeonState, FloorState, Holdings, PlacedGroup, RoomState, StairsState } from './state';

/** More than ten generated floors of 500 rooms have. */
const MOST_SQUARES = 400_000;

function checkPlacedGroup(ruleset: Ruleset, group: PlacedGroup): void {
  checkGroup(ruleset, group);
  const keys = new Set<string>();
  const index = group.members.findIndex(({ key }) => keys.size === keys.add(key).size);
  if (index < 0) return;
  const message = `Two members of the group have the key ${quoted(group.members[index]?.key ?? '')}. Give each its own.`;
  throw badInput(message, `members.${index}.key`);
}

function checkTreasure(ruleset: Ruleset, treasure: Treasure | undefined, field: string): void {
  if (treasure !== undefined && treasure.items.length > 0)
    at(`${field}.items`, () => checkItems(ruleset, treasure.items));
}

/** For a room, or a spot in a corridor, once it is settled. Paths start inside it. */
export function checkHoldings(ruleset: Ruleset, { monsters, npcParty, treasure }: Holdings): void {
  if (monsters !== undefined) {
    checkIds(monsters, 'groups', 'monsters');
    monsters.forEach((group, index) => at(`monsters.${index}`, () => checkPlacedGroup(ruleset, group)));
  }
  if (npcParty !== undefined) {
    const stranger = npcParty.findIndex((character) => character.ruleset !== ruleset.id);
    if (stranger >= 0)
      throw badInput(`Everyone in this dungeon must be ${ruleset.id}.`, `npcParty.${stranger}.ruleset`);
    at('npcParty', () => checkParty(ruleset, npcParty));
  }
  checkTreasure(ruleset, treasure, 'treasure');
}

function checkRoom(ruleset: Ruleset, room: RoomState): void {
  const { hiddenTreasure, trap, special } = room;
  checkHoldings(ruleset, room);
  checkTreasure(ruleset, hiddenTreasure, 'hiddenTreasure');
  if (typeof trap === 'object') checkIdsIn(ruleset, trap.effects, 'trap.effects');
  if (typeof trap === 'string' && trapWithId(ruleset, trap) === undefined) {
    const ids = allTraps(ruleset).map(({ id }) => id);
    const wayOut = `Use ${listed(ids, 'or')}, or write a whole trap.`;
    throw badInput(`${ruleset.id} has no trap with the id ${quoted(trap)}. ${wayOut}`, 'trap');
  }
  if (special?.effects !== undefined) checkIdsIn(ruleset, special.effects, 'special.effects');
}

function hasFlight({ stairs }: FloorState, kind: StairsState['kind'], { x, y, direction }: StairsState): boolean {
  return stairs.some((other) => other.kind === kind && other.x === x && other.y === y && other.direction === direction);
}

/** Stairs down from the lowest floor lead to what is not yet mapped. Any other flight is on both of its floors. */
function checkFlightEnds(floors: readonly FloorState[], floor: FloorState, index: number): void {
  floor.stairs.forEach((flight, place) => {
    if (flight.kind === 'ENTRANCE') return;
    const [number, kind] = flight.kind === 'UP' ? [index, 'DOWN' as const] : [index + 2, 'UP' as const];
    const other = floors[number - 1];
    if (other === undefined ? flight.kind === 'DOWN' : hasFlight(other, kind, flight)) return;
    const fault =
      other === undefined
        ? 'are on the top floor. Make their kind ENTRANCE.'
        : `do not go on to floor ${number}. Give it ${kind} stairs with the same "x", "y" and "direction".`;
    throw badInput(`The ${flight.kind} stairs at ${printSquare(flight)} ${fault}`, `stairs.${place}`);
  });
}

function checkSpecialMonsters(ruleset: Ruleset, { specialMonsters, floors }: DungeonState): void {
  const rooms = floors.at(-1)?.rooms.length ?? 0;
  specialMonsters.forEach(({ monsterId, room }, index) => {
    const path = `specialMonsters.${index}`;
    if (ruleset.monsters.find(monsterId) === undefined)
      throw badInput(
        `${ruleset.id} has no monster with the id ${quoted(monsterId)}. Look its id up.`,
        `${path}.monsterId`,
      );
    if (room > rooms) {
      const message = `Special monsters are on the lowest floor, which has ${counted(rooms, 'room')} and no room ${room}. Choose one of them.`;
      throw badInput(message, `${path}.room`);
    }
  });
}

/** Totals of XP are GraphQL integers. Only figures that were written can come near their limit. */
function checkWrittenXp({ floors }: DungeonState): void {
  const ofRoom = ({ monsters = [] }: RoomState): number =>
    sumBy(monsters, ({ members }) => sumBy(members, ({ xp = 0 }) => xp));
  if (sumBy(floors, ({ rooms }) => sumBy(rooms, ofRoom)) <= LIMITS.xp) return;
  throw limitExceeded(`The monsters' own "xp" add up to more than ${grouped(LIMITS.xp)}. Lower some.`, 'floors');
}

/** For every dungeon that a caller sends, once it is settled. Paths start inside the state. */
export function checkDungeon(ruleset: Ruleset, state: DungeonState): void {
  const { floors } = state;
  const squares = sumBy(floors, floorSquares);
  if (squares > MOST_SQUARES) {
    const message = `The rooms' boxes and the corridors cover ${grouped(squares)} squares, and the limit is ${grouped(MOST_SQUARES)}. A square is ten feet: make them smaller, or split the dungeon.`;
    throw limitExceeded(message, 'floors');
  }
  floors.forEach((floor, index) =>
    at(`floors.${index}`, () => {
      checkFloorMap(floor);
      checkFlightEnds(floors, floor, index);
      floor.rooms.forEach((room, place) => at(`rooms.${place}`, () => checkRoom(ruleset, room)));
      at('wanderingMonsters', () => checkWanderingList(ruleset, floor.wanderingMonsters));
    }),
  );
  if (floors[0]?.stairs.some(({ kind }) => kind === 'ENTRANCE') !== true) {
    const message = 'The top floor has no way in. Give it stairs of the kind ENTRANCE that descend into a room.';
    throw badInput(message, 'floors.0.stairs');
  }
  checkSpecialMonsters(ruleset, state);
  checkWrittenXp(state);
}
