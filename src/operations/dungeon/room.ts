import { z } from 'zod';
import type { Room } from '../../rules/dungeon/room';
import { ROOM_CONTENTS } from '../../rules/model/edition/dungeon';
import type { Rules } from '../../rules/characters/rules';
import type { Trap } from '../../rules/model/schemas/encounter';
import { SAVE_CATEGORIES, SaveType } from '../common/event';
import { enumType, objectType, type Frozen, type Parsed } from '../define';
import { dwellersShape, dwellersView } from '../monsters/dwellers';
import { HoardType, hoardView } from '../treasure/hoard';

const trapShape = {
  trapId: z.string().describe('Send this to `triggerTrap` as its `trap`.'),
  name: z.string().describe('What it is.'),
  description: z.string().describe('What sets it off, and what it does.'),
  save: SaveType.nullable().describe('The saving throw against it; null when there is none.'),
  damage: z.string().nullable().describe('The dice of damage to a victim who does not save; null when it does none.'),
  area: z.boolean().describe('Whether it catches everyone near.'),
};
export const TrapType = objectType('Trap', 'A trap, with its save and damage.', trapShape);

export function trapView({ id, name, description, effects, area }: Trap): Parsed<typeof trapShape> {
  const save = effects.find((effect) => effect.kind === 'save');
  const damage = (save?.failed ?? effects).find((effect) => effect.kind === 'damage');
  return {
    trapId: id,
    name,
    description,
    save: SaveType.options.find((category) => SAVE_CATEGORIES[category] === save?.against) ?? null,
    damage: damage?.dice ?? null,
    area: area ?? false,
  };
}

const SpecialType = objectType('Special', 'Something odd, which is neither monster nor trap.', {
  name: z.string().describe('Its kind.'),
  description: z.string().describe('What it is and does.'),
});

export const roomShape = {
  number: z.int().describe('Its number in the key, from 1.'),
  contents: enumType('RoomContents', 'What the stocking roll put in a room.', ROOM_CONTENTS).describe('What it holds.'),
  lair: z.boolean().describe('Whether monsters live here, in lair numbers and with their hoard.'),
  ...dwellersShape,
  trap: TrapType.nullable().describe('Its trap.'),
  special: SpecialType.nullable().describe('Its oddity.'),
  treasure: HoardType.nullable().describe(
    'The lair’s hoard, which the dice may leave bare, or else unguarded treasure. What monsters carry is on them.',
  ),
  details: z.array(z.string()).describe('One or two things to see, hear or smell.'),
};
export type RoomView = Parsed<typeof roomShape>;

export function roomView(rules: Rules, room: Room): Frozen<RoomView> {
  const { number, contents, lair, trap, special, treasure, details } = room;
  return {
    number,
    contents,
    lair,
    ...dwellersView(rules, room),
    trap: trap && trapView(trap),
    special,
    treasure: treasure && hoardView(rules.ruleset, treasure),
    details,
  };
}
