import { printablePage } from '../../formats/maps/page';
import { renderMarkdown } from '../../formats/markdown';
import type { Dungeon } from '../../rules/maps/dungeon';
import { defineDownload } from '../define';
import type { ViewContext } from '../define/operation';
import { dungeonCost, drawingCost, floorCount } from './cost';
import { dungeonFor, dungeonShape, linkerFor } from './input';
import { dungeonCard, dungeonJournal, floorBlocks, openingBlocks, subtitleOf } from './key';
import { DUNGEON_FILE } from './map-files';
import { fileStem, floorOf, sheetFor, viewSuffix } from './pictures';
import type { DungeonView } from './types';
import { dungeonView } from './view';

export function keyPage(dungeon: Dungeon, key: DungeonView, { view, options }: ViewContext): string {
  const chapters = key.floors.map((floor) => ({
    map: sheetFor(dungeon, floorOf(dungeon, floor.number), view),
    blocks: view === 'PLAYER' ? [] : floorBlocks(key, floor, options),
  }));
  return printablePage(key.name, subtitleOf(key, view), openingBlocks(key, view), chapters);
}

export const dungeonKeyMarkdown = defineDownload({
  ...DUNGEON_FILE,
  name: 'dungeonKeyMarkdown',
  route: '/v1/dungeons/key.md',
  description: 'Write a dungeon’s room key as Markdown.',
  contentType: 'text/markdown; charset=utf-8',
  input: dungeonShape,
  cost: dungeonCost,
  run(input, context) {
    const key = dungeonView(context, dungeonFor(input, context), linkerFor(input, context));
    return {
      filename: `${fileStem(key.name)}${viewSuffix(context.view)}.md`,
      body: renderMarkdown(dungeonCard(key, context.view, context)),
    };
  },
});

export const dungeonKeyHtml = defineDownload({
  ...DUNGEON_FILE,
  name: 'dungeonKeyHtml',
  route: '/v1/dungeons/key.html',
  description: 'Lay out a dungeon’s maps and room key as one page to print. It needs no other file.',
  contentType: 'text/html; charset=utf-8',
  input: dungeonShape,
  cost: (input) => dungeonCost(input) + floorCount(input) * drawingCost(input),
  run(input, context) {
    const dungeon = dungeonFor(input, context);
    const body = keyPage(dungeon, dungeonView(context, dungeon), context);
    return { filename: `${fileStem(dungeon.name)}${viewSuffix(context.view)}.html`, body };
  },
});

export const dungeonKeyJournal = defineDownload({
  ...DUNGEON_FILE,
  name: 'dungeonKeyJournal',
  route: '/v1/dungeons/journal.json',
  description: 'Export a dungeon’s room key as a Foundry journal, with a page for each room.',
  contentType: 'application/json',
  input: dungeonShape,
  cost: dungeonCost,
  run(input, context) {
    const key = dungeonView(context, dungeonFor(input, context));
    return {
      filename: `${fileStem(key.name)}${viewSuffix(context.view)}-journal.json`,
      body: JSON.stringify(dungeonJournal(key, context, context.view)),
    };
  },
});
