import { z } from 'zod';
import { findMonsterSizes } from '../../catalog/find';
import { at } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { placeMonsters, type Placement } from '../../rules/dungeon/placement';
import type { StockingRequest } from '../../rules/dungeon/stock';
import type { RulesContext } from '../../rules/model/context';
import { partyOf } from '../../rules/monsters/dwellers';
import { nameField } from '../common/basics';
import { inputType, type Parsed } from '../define';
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

export function placementsOf({ specialMonsters = [] }: StockingInput, { ruleset }: RulesContext): Placement[] {
  return specialMonsters.map(({ monster, ...placement }, index) => ({
    ...placement,
    sizes: at(`specialMonsters.${index}.monster`, () => findMonsterSizes(ruleset, monster)),
  }));
}

/** With no `partyLevel`, the party is taken to be of the dungeon's level. */
export function stockingRequest(input: StockingInput, context: RulesContext): StockingRequest {
  const { dungeonLevel, rooms } = input;
  const placed = placeMonsters(context, rooms, placementsOf(input, context));
  return { dungeonLevel, rooms, ...partyOf(input, dungeonLevel), placed };
}
