import { z } from 'zod';
import { findMonsterSizes } from '../../catalog/find';
import { at, badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { counted } from '../../core/words';
import type { PlacedMonster } from '../../rules/dungeon/room';
import type { StockingRequest } from '../../rules/dungeon/stock';
import { partyOf } from '../../rules/monsters/dwellers';
import { nameField } from '../common/basics';
import { inputType, type ActionContext, type Parsed } from '../define';
import { dungeonLevelField, partyFields } from '../monsters/dwellers';

const MOST_SPECIAL_MONSTERS = 50;
const COST_PER_ROOM = 35;
const COST_PER_MONSTER = 4;
const LARGE_LAIR = 60;

const SpecialMonsterInput = inputType('SpecialMonsterInput', 'A monster that the referee places before any roll.', {
  monster: nameField('Which monster.'),
  room: z.int().min(1).max(LIMITS.roomsPerFloor).optional().describe('Its room; else the last one that is free.'),
  count: z.int().min(1).max(LIMITS.combatants).optional().describe('Exactly how many; else the number appearing.'),
  lair: z.boolean().optional().describe('Whether the room is its lair; else the room’s treasure roll decides.'),
});

export const stockingShape = {
  dungeonLevel: dungeonLevelField.default(1).describe('How deep it lies, which sets its monsters and treasure.'),
  rooms: z.int().min(1).max(LIMITS.roomsPerFloor).default(20).describe('How many rooms a level has.'),
  ...partyFields,
  specialMonsters: z
    .array(SpecialMonsterInput)
    .max(MOST_SPECIAL_MONSTERS)
    .optional()
    .describe('Monsters to place first, one kind to a room.'),
};
type StockingInput = Parsed<typeof stockingShape>;

export function stockingCost({ rooms, partySize = 0, specialMonsters = [] }: StockingInput): number {
  return (
    rooms * (COST_PER_ROOM + partySize / 2) +
    sumBy(specialMonsters, ({ count }) => COST_PER_MONSTER * (count ?? LARGE_LAIR))
  );
}

function namedRooms({ rooms, specialMonsters = [] }: StockingInput): Set<number> {
  const taken = new Set<number>();
  for (const [index, { room }] of specialMonsters.entries()) {
    if (room === undefined) continue;
    const path = `specialMonsters.${index}.room`;
    if (room > rooms) throw badInput(`There is no room ${room}. Choose 1 to ${rooms}, or ask for more rooms.`, path);
    if (taken.has(room)) throw badInput(`Room ${room} already has a special monster. Choose another room.`, path);
    taken.add(room);
  }
  return taken;
}

function placedMonsters(
  input: StockingInput,
  { ruleset, dice }: Pick<ActionContext, 'ruleset' | 'dice'>,
): PlacedMonster[] {
  const { rooms, specialMonsters = [] } = input;
  if (specialMonsters.length > rooms) {
    const message = `${counted(specialMonsters.length, 'special monster')} need as many rooms, and there are ${rooms}. Ask for more.`;
    throw badInput(message, 'specialMonsters');
  }
  const taken = namedRooms(input);
  let free = rooms + 1;
  return specialMonsters.map(({ monster: name, room, count, lair }, index) => {
    const sizes = at(`specialMonsters.${index}.monster`, () => findMonsterSizes(ruleset, name));
    if (room === undefined) for (free--; taken.has(free);) free--;
    return { room: room ?? free, monster: dice.secretly().stream('special-monsters').pick('size', sizes), count, lair };
  });
}

/** With no `partyLevel`, the party is taken to be of the dungeon's level. */
export function stockingRequest(
  input: StockingInput,
  context: Pick<ActionContext, 'ruleset' | 'dice'>,
): StockingRequest {
  const { dungeonLevel, rooms } = input;
  return { dungeonLevel, rooms, ...partyOf(input, dungeonLevel), placed: placedMonsters(input, context) };
}
