import { DUNGEON_LABELS } from '../../rules/maps/dungeon';
import { defineAction } from '../define';
import { dungeonCost } from './cost';
import { dungeonShape, linkerFor, stockedDungeonFor } from './input';
import { dungeonCard, dungeonJournal, subtitleOf } from './key';
import { DungeonType } from './types';
import { dungeonView } from './view';

export const generateDungeon = defineAction({
  name: 'generateDungeon',
  route: '/v1/dungeons/generate',
  topic: 'Dungeons',
  description:
    'Make a whole dungeon, mapped and stocked. It has a scenario, a setting, special monsters deep inside, a wandering monster list for each floor, and links to its pictures and tabletop files. Given a `dungeon`, it stocks that map instead.',
  input: dungeonShape,
  example: { rooms: 6, setting: 'CRYPT', seed: 'crypt' },
  labels: DUNGEON_LABELS,
  cost: dungeonCost,
  result: DungeonType,
  run: (input, context) => dungeonView(context, stockedDungeonFor(input, context), linkerFor(input, context)),
  summary: (dungeon, view) => `${dungeon.name}. ${view === 'PLAYER' ? dungeon.hook : `${subtitleOf(dungeon, view)}.`}`,
  card: dungeonCard,
  foundry: (dungeon, context) => dungeonJournal(dungeon, context),
});
