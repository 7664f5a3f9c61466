import { z } from 'zod';
import { at } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { counted } from '../../core/words';
import type { Card, View } from '../../formats/card';
import { readDungeon } from '../../imports/dungeons/import';
import { FEET_PER_SQUARE } from '../../rules/maps/grid';
import { defineQuery, objectType, type Frozen, type Parsed } from '../define';
import { DungeonStateType } from '../maps/state-type';

const resultShape = {
  state: DungeonStateType.describe('One floor, unstocked. Send it as `dungeon` to be stocked, drawn or played.'),
  warnings: z.array(z.string()).describe('What was assumed, moved or left out. Places are as the file gives them.'),
};

function importCard({ state, warnings }: Frozen<Parsed<typeof resultShape>>, view: View): Card {
  const story = { text: state.hook };
  if (view === 'PLAYER') return { title: state.name, blocks: [story] };
  const rooms = state.floors.flatMap((floor) => floor.rooms);
  const items = rooms.map(({ name, shape, width, height, details = [], notes = [] }, index) => {
    const size = `${width * FEET_PER_SQUARE} by ${height * FEET_PER_SQUARE} feet`;
    const what = name ?? (shape === 'ROUND' ? 'Round chamber' : 'Chamber');
    return [`Room ${index + 1}: ${what}, ${size}.`, ...details].concat(notes).join(' ');
  });
  return {
    title: state.name,
    subtitle: `${counted(rooms.length, 'room')} read`,
    blocks: [story, { heading: 'Warnings', items: warnings }, { heading: 'Rooms', items }],
  };
}

const EXAMPLE = {
  title: 'The Bellfounder’s Rest',
  story: 'Nobody has rung the great bell since the flood.',
  rects: [
    { x: -1, y: -3, w: 3, h: 3 },
    { x: 0, y: 0, w: 1, h: 1 },
    { x: 2, y: -2, w: 1, h: 1 },
    { x: 3, y: -4, w: 5, h: 5, rotunda: true, ending: true },
  ],
  doors: [
    { x: 0, y: 0, dir: { x: 0, y: -1 }, type: 3 },
    { x: 2, y: -2, dir: { x: 1, y: 0 }, type: 1 },
  ],
  notes: [{ text: 'A silver clapper under the rubble.', ref: '1', pos: { x: 5.5, y: -1.5 } }],
};

export const importDungeon = defineQuery({
  name: 'importDungeon',
  route: '/v1/dungeons/import',
  method: 'POST',
  topic: 'Imports',
  description:
    'Read a map that One Page Dungeon exported as JSON, with its doors, stairs and notes. It comes back as a dungeon’s state, to be stocked, drawn or played.',
  input: { text: z.string().min(1).max(LIMITS.bodyBytes).describe('The whole file.') },
  file: { field: 'text' },
  output: objectType('DungeonImport', 'A dungeon that was read from a file.', resultShape, { card: importCard }),
  example: { text: JSON.stringify(EXAMPLE) },
  cost: ({ text }) => 50 + text.length / 10,
  run: ({ text }, context) => at('text', () => readDungeon(context, text)),
});
