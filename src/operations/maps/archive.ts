import { badInput, required } from '../../core/errors';
import { spend, WORK } from '../../core/work';
import { foundryCharacter } from '../../formats/foundry/character';
import type { FoundryDocument } from '../../formats/foundry/document';
import { foundryItem, itemsIn } from '../../formats/foundry/items';
import { licenseFile } from '../../formats/foundry/module/package';
import { foundryMember, foundryMonster, isOrdinary } from '../../formats/foundry/monster';
import { FEWEST_SCENE_PIXELS, foundryScene } from '../../formats/foundry/scene';
import { foundryTable } from '../../formats/foundry/table';
import { fitGrid, renderPng } from '../../formats/maps/png';
import { drawBare } from '../../formats/maps/svg';
import { renderMarkdown } from '../../formats/markdown';
import { TABLETOP_PIXELS_PER_SQUARE, universalVtt } from '../../formats/uvtt';
import { zipOf, type ZipFile } from '../../formats/zip';
import type { Rules } from '../../rules/characters/rules';
import type { Room } from '../../rules/dungeon/room';
import type { MappedFloor } from '../../rules/maps/dungeon';
import { tabletopSight } from '../../rules/maps/sight';
import type { DungeonState, RoomState } from '../../rules/maps/state';
import type { Ruleset } from '../../rules/model/ruleset';
import { freeKey } from '../../rules/model/state';
import { listRows } from '../../rules/model/table-rows';
import type { GroupState } from '../../rules/monsters/group';
import { defineDownload, type ActionContext, type Parsed } from '../define';
import { drawingCost, dungeonCost, floorCount, rasterCost } from './cost';
import { dungeonFor, dungeonShape, type KeptDungeon } from './input';
import { dungeonCard, dungeonJournal } from './key';
import { keyPage } from './key-files';
import { DUNGEON_FILE } from './map-files';
import { fileStem, pixelsField, sheetFor } from './pictures';
import { dungeonView } from './view';

/** The SVG sheets, the scene and the actors, against one drawing. */
const DRAWINGS_PER_FLOOR = 6;

export const archiveShape = {
  ...dungeonShape,
  pixelsPerSquare: pixelsField(TABLETOP_PIXELS_PER_SQUARE, FEWEST_SCENE_PIXELS),
};
export type ArchiveInput = Parsed<typeof archiveShape>;

export function archiveCost(input: ArchiveInput): number {
  const floors = floorCount(input);
  return dungeonCost(input) + floors * (rasterCost(input, floors) + DRAWINGS_PER_FLOOR * drawingCost(input));
}

/** The dungeon of a zip, and the grid that all its pictures fit at. */
export function dungeonToArchive(
  input: ArchiveInput,
  context: ActionContext,
): { dungeon: KeptDungeon; pixelsPerSquare: number } {
  if (context.view === 'PLAYER')
    throw badInput('This file is the referee’s, and has what the players see inside. Leave "view" out.', 'view');
  const dungeon = dungeonFor(input, context);
  const { floors } = dungeon;
  const { plan } = required(floors[0], 'floor');
  return { dungeon, pixelsPerSquare: fitGrid(plan, input.pixelsPerSquare, FEWEST_SCENE_PIXELS, floors.length) };
}

function documents(folder: string, all: readonly FoundryDocument[], prefix = ''): ZipFile[] {
  const taken = new Set<string>();
  return all.map((document) => {
    spend(taken.size * WORK.field);
    const stem = freeKey(prefix + fileStem(document.name), taken);
    taken.add(stem);
    return [`${folder}/${stem}.json`, JSON.stringify(document)];
  });
}

/** An actor for each who is not the average of its kind. */
function notablesOf(ruleset: Ruleset, group: GroupState): FoundryDocument[] {
  const kind = ruleset.monsters.find(group.monsterId);
  const notables = group.members.filter((member) => kind === undefined || !isOrdinary(kind, member));
  return notables.map((member) => foundryMember(ruleset, group, member));
}

/** Those who stand out, and the magic that lies in the room. */
function roomFiles(rules: Rules, folder: string, { number, groups, npcParty }: Room, written: RoomState): ZipFile[] {
  const { ruleset } = rules;
  const notables = groups.flatMap((group) => notablesOf(ruleset, group));
  const npcs = (npcParty ?? []).map((character) => foundryCharacter(rules, character));
  return [
    ...documents(`${folder}/actors`, [...notables, ...npcs], `room-${number}-`),
    ...documents(
      `${folder}/items`,
      itemsIn(written).map((item) => foundryItem(ruleset, item)),
      `room-${number}-`,
    ),
  ];
}

function floorFiles(rules: Rules, dungeon: KeptDungeon, floor: MappedFloor, pixelsPerSquare: number): ZipFile[] {
  const { number, plan, stock } = floor;
  const folder = `floor-${number}`;
  const written = dungeon.state.floors[number - 1]?.rooms;
  const name = `${dungeon.name}, floor ${number}`;
  const sight = tabletopSight(plan);
  const png = renderPng(drawBare(sight), pixelsPerSquare);
  const background = `${fileStem(dungeon.name)}/${folder}/tabletop.png`;
  const wandering = foundryTable({
    name: `${name}: wandering monsters`,
    description: '',
    columns: ['Monster', 'Number'],
    rows: listRows(stock.wandering, (entry) => ({ cells: [entry.name, entry.number ?? '1 party'] })),
  });
  const tables: ZipFile[] =
    stock.wandering.length === 0 ? [] : [[`${folder}/wandering-monsters.json`, JSON.stringify(wandering)]];
  return [
    [`${folder}/referee.svg`, sheetFor(dungeon, floor, 'REFEREE').svg],
    [`${folder}/players.svg`, sheetFor(dungeon, floor, 'PLAYER').svg],
    [`${folder}/tabletop.png`, png],
    [`${folder}/${fileStem(dungeon.name, number)}.uvtt`, JSON.stringify(universalVtt(sight, png, pixelsPerSquare))],
    [`${folder}/scene.json`, JSON.stringify(foundryScene(plan, { name, pixelsPerSquare, background }))],
    ...tables,
    ...stock.rooms.flatMap((room, index) => roomFiles(rules, folder, room, required(written?.[index], 'room'))),
  ];
}

function bestiary(ruleset: Ruleset, { floors }: DungeonState): ZipFile[] {
  const ids = floors.flatMap(({ rooms, wanderingMonsters }) => [
    ...rooms.flatMap(({ monsters = [] }) => monsters.map(({ monsterId }) => monsterId)),
    ...wanderingMonsters.flatMap((line) => ('monsterIds' in line ? line.monsterIds : [])),
  ]);
  const kinds = [...new Set(ids)].flatMap((id) => ruleset.monsters.find(id) ?? []);
  return documents(
    'monsters',
    kinds.map((kind) => foundryMonster(ruleset, kind)),
  );
}

export const dungeonZip = defineDownload({
  ...DUNGEON_FILE,
  name: 'dungeonZip',
  route: '/v1/dungeons/all.zip',
  description:
    'Download a whole dungeon as one zip. It holds the key, the maps, and the Universal VTT and Foundry files.',
  contentType: 'application/zip',
  input: archiveShape,
  cost: archiveCost,
  run(input, context) {
    const { ruleset, view } = context;
    const { dungeon, pixelsPerSquare } = dungeonToArchive(input, context);
    const key = dungeonView(context, dungeon);
    const stem = fileStem(dungeon.name);
    const files: ZipFile[] = [
      ['key.html', keyPage(dungeon, key, context)],
      ['key.md', renderMarkdown(dungeonCard(key, view, context))],
      ['journal.json', JSON.stringify(dungeonJournal(key, context))],
      ...dungeon.floors.flatMap((floor) => floorFiles(context, dungeon, floor, pixelsPerSquare)),
      ...bestiary(ruleset, dungeon.state),
      licenseFile(ruleset.licenses),
    ];
    return { filename: `${stem}.zip`, body: zipOf(stem, files) };
  },
});
