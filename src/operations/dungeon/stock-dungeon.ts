import { z } from 'zod';
import { counted } from '../../core/words';
import { stockFloor, STOCKING_LABELS } from '../../rules/dungeon/stock';
import { defineAction, objectType } from '../define';
import { floorShape, floorView, totalsText, wanderingBlock } from './floor';
import { roomShape } from './room';
import { roomBlock } from './room-card';
import { stockingCost, stockingRequest, stockingShape } from './stocking-input';

export const stockDungeon = defineAction({
  name: 'stockDungeon',
  route: '/v1/dungeons/stock',
  topic: 'Dungeons',
  description:
    'Stock a dungeon level by the book. Each room gets its monsters, trap, special or treasure and a detail or two, and the level a wandering monster list.',
  input: stockingShape,
  example: { dungeonLevel: 1, rooms: 6, specialMonsters: [{ monster: 'ogre', count: 1, lair: true }], seed: 'crypt' },
  labels: STOCKING_LABELS,
  cost: stockingCost,
  result: objectType('StockedDungeon', 'The key to one level of a dungeon.', {
    ...floorShape,
    rooms: z
      .array(objectType('Room', 'One room of a dungeon key.', roomShape))
      .describe('In the order of their numbers.'),
  }),
  run: (input, context) => floorView(context, stockFloor(context, stockingRequest(input, context))),
  summary: ({ dungeonLevel, rooms, totals }, view) =>
    `Dungeon level ${dungeonLevel}: ${counted(rooms.length, 'room')}${view === 'PLAYER' ? '' : `, ${totalsText(totals)}`}.`,
  card(floor, view, { options }) {
    const rooms = floor.rooms.map((room) => roomBlock(room, view, options));
    const [title, size] = [`Dungeon level ${floor.dungeonLevel}`, counted(rooms.length, 'room')];
    if (view === 'PLAYER') return { title, subtitle: size, blocks: rooms };
    return { title, subtitle: `${size}, ${totalsText(floor.totals)}`, blocks: [...rooms, wanderingBlock(floor)] };
  },
});
