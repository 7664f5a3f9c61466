import { badInput } from '../../core/errors';
import { foundryCharacter } from '../../formats/foundry/character';
import type { FoundryDocument } from '../../formats/foundry/document';
import { foundryItem } from '../../formats/foundry/items';
import { foundryMonster } from '../../formats/foundry/monster';
import { FEWEST_SCENE_PIXELS, foundryScene } from '../../formats/foundry/scene';
import { foundryTable } from '../../formats/foundry/table';
import { fitGrid, renderPng } from '../../formats/maps/png';
import { drawBare } from '../../formats/maps/svg';
import { renderMarkdown } from '../../formats/markdown';
import { TABLETOP_PIXELS_PER_SQUARE, universalVtt } from '../../formats/uvtt';
import { zipOf, type ZipFile } from '../../formats/zip';
import type { Rules } from '../../rules/characters/rules';
import type { Room } from '../../rules/dungeon/room';
import type { Dungeon, MappedFloor } from '../../rules/maps/dungeon';
import { tabletopSight } from '../../rules/maps/sight';
import type { Ruleset } from '../../rules/model/ruleset';
import { freeKey } from '../../rules/model/state';
import { listRows } from '../../rules/model/table-rows';
import { defineDownload } from '../define';
import { dungeonCost, dungeonFor, dungeonShape } from './input';
import { dungeonCard, dungeonJournal } from './key';
import { keyPage } from './key-files';
import { DUNGEON_FILE } from './map-files';
import { drawingCost, fileStem, pixelsField, rasterCost, sheetFor } from './pictures';
import { dungeonView } from './view';

/** The SVG sheets, the scene and the actors, against one drawing. */
const DRAWINGS_PER_FLOOR = 6;

function documents(folder: string, all: readonly FoundryDocument[], prefix = ''): ZipFile[] {
  const taken = new Set<string>();
  return all.map((document) => {
    const stem = freeKey(prefix + fileStem(document.name), taken);
    taken.add(stem);
    return [`${folder}/${stem}.json`, JSON.stringify(document)];
  });
}

/** Those who are not the average of their kind, and the magic that lies in the room. */
function roomFiles(rules: Rules, folder: string, { number, groups, npcParty, treasure }: Room): ZipFile[] {
  const { ruleset } = rules;
  const notables = groups.flatMap(({ monsterId, members }) => {
    const marked = members.filter(({ role, hitDice, spells }) => (role ?? hitDice ?? spells) !== undefined);
    return marked.map((member) => foundryMonster(ruleset, ruleset.monsters.get(monsterId), member));
  });
  const npcs = (npcParty ?? []).map((character) => foundryCharacter(rules, character));
  const items = [treasure, ...groups.map(({ carried }) => carried)].flatMap((hoard) => hoard?.items ?? []);
  return [
    ...documents(`${folder}/actors`, [...notables, ...npcs], `room-${number}-`),
    ...documents(
      `${folder}/items`,
      items.map((item) => foundryItem(ruleset, item)),
      `room-${number}-`,
    ),
  ];
}

function floorFiles(rules: Rules, dungeon: Dungeon, floor: MappedFloor, wantedPixels: number): ZipFile[] {
  const { number, plan, stock } = floor;
  const folder = `floor-${number}`;
  const name = `${dungeon.name}, floor ${number}`;
  const sight = tabletopSight(plan);
  const pixelsPerSquare = fitGrid(plan, wantedPixels, FEWEST_SCENE_PIXELS, dungeon.floors.length);
  const png = renderPng(drawBare(sight), pixelsPerSquare);
  const background = `${fileStem(dungeon.name)}/${folder}/tabletop.png`;
  const wandering = foundryTable({
    name: `${name}: wandering monsters`,
    description: '',
    columns: ['Monster', 'Number'],
    rows: listRows(stock.wandering, (entry) => ({ cells: [entry.name, entry.number ?? '1 party'] })),
  });
  return [
    [`${folder}/referee.svg`, sheetFor(dungeon, floor, 'REFEREE').svg],
    [`${folder}/players.svg`, sheetFor(dungeon, floor, 'PLAYER').svg],
    [`${folder}/tabletop.png`, png],
    [`${folder}/${fileStem(dungeon.name, number)}.uvtt`, JSON.stringify(universalVtt(sight, png, pixelsPerSquare))],
    [`${folder}/scene.json`, JSON.stringify(foundryScene(plan, { name, pixelsPerSquare, background }))],
    [`${folder}/wandering-monsters.json`, JSON.stringify(wandering)],
    ...stock.rooms.flatMap((room) => roomFiles(rules, folder, room)),
  ];
}

function bestiary(ruleset: Ruleset, { floors }: Dungeon): ZipFile[] {
  const met = floors.flatMap(({ stock }) => [...stock.rooms.flatMap(({ groups }) => groups), ...stock.wandering]);
  const ids = new Set(met.flatMap(({ monsterId }) => monsterId ?? []));
  return documents(
    'monsters',
    [...ids].map((id) => foundryMonster(ruleset, ruleset.monsters.get(id))),
  );
}

export const dungeonZip = defineDownload({
  ...DUNGEON_FILE,
  name: 'dungeonZip',
  route: '/v1/dungeons/all.zip',
  description:
    'Download a whole dungeon as one zip. It holds the key, the maps, and the Universal VTT and Foundry files.',
  contentType: 'application/zip',
  input: { ...dungeonShape, pixelsPerSquare: pixelsField(TABLETOP_PIXELS_PER_SQUARE, FEWEST_SCENE_PIXELS) },
  cost: (input) =>
    dungeonCost(input) + input.floors * (rasterCost(input, input.floors) + DRAWINGS_PER_FLOOR * drawingCost(input)),
  run(input, context) {
    const { ruleset, view } = context;
    if (view === 'PLAYER')
      throw badInput('The zip is the referee’s, and has the players’ maps inside. Leave "view" out.', 'view');
    const dungeon = dungeonFor(input, context);
    const key = dungeonView(context, dungeon);
    const stem = fileStem(dungeon.name);
    const files: ZipFile[] = [
      ['key.html', keyPage(dungeon, key, context)],
      ['key.md', renderMarkdown(dungeonCard(key, view, context))],
      ['journal.json', JSON.stringify(dungeonJournal(key, context))],
      ...dungeon.floors.flatMap((floor) => floorFiles(context, dungeon, floor, input.pixelsPerSquare)),
      ...bestiary(ruleset, dungeon),
    ];
    return { filename: `${stem}.zip`, body: zipOf(stem, files) };
  },
});
