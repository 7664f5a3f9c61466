/** A dungeon as one Adventure, whose scenes, actors, items, tables and key all point to one another. */

import { required } from '../../../core/errors';
import { spend, WORK } from '../../../core/work';
import type { Rules } from '../../../rules/characters/rules';
import type { Dungeon, MappedFloor } from '../../../rules/maps/dungeon';
import type { DungeonState } from '../../../rules/maps/state';
import { tabletopSight } from '../../../rules/maps/sight';
import type { Ruleset } from '../../../rules/model/ruleset';
import type { Table } from '../../../rules/model/schemas/table';
import { renderPng } from '../../maps/png';
import { drawBare } from '../../maps/svg';
import type { ZipFile } from '../../zip';
import { embeddedId, stamped } from '../document';
import { foundryItem, itemsIn } from '../items';
import { foundryJournal, pageId, type KeyPage } from '../journal';
import { bareScene } from '../scene';
import { inertName, linkParagraph, richText, withRolls, type Link } from '../text';
import { Cast, type Dweller } from './cast';
import { noteOf, tokensOf } from './furnishing';
import { folderOf, idOf, type Identified } from './ids';
import { OpenFloor } from './open-floor';
import { licensePage, packFiles, pathIn, type ModuleHeading, type PackHeading } from './package';
import { placeInRoom, type Placement } from './placement';
import { scriptFile } from './script';
import { stairsRegion, stairwaysOf } from './stairs';
import { TokenPictures } from './token-pictures';
import { floorTable, linkedTables, tableLink } from './wandering';

const CROWDED_NOTE = 'They outnumber the floor, so some of their tokens lie on top of others.';

export function adventurePack(label: string): PackHeading {
  return { name: 'adventure', label, type: 'Adventure', isOpen: false };
}

export interface AdventureSetup {
  /** Every other id of the dungeon's own is made from this one. */
  readonly id: string;
  readonly module: ModuleHeading;
  /** The ruleset without its packs. */
  readonly book: Ruleset;
  readonly dungeon: Dungeon & { readonly state: DungeonState };
  readonly key: readonly KeyPage[];
  readonly pixelsPerSquare: number;
}

/** What a room's tokens, note and page are made from. */
interface RoomContents {
  readonly dwellers: readonly Dweller[];
  readonly placement: Placement;
  readonly items: readonly Identified[];
}

function linksTo(type: 'Actor' | 'Item', documents: readonly Identified[]): Link[] {
  return documents.map(({ _id, name }) => ({ uuid: `${type}.${_id}`, name }));
}

function pictureOf(floor: number): string {
  return `maps/floor-${floor}.png`;
}

class Adventure {
  private readonly pictures: TokenPictures;
  private readonly cast: Cast;
  /** By floor and room, from 0. */
  private readonly contents: readonly (readonly RoomContents[])[];
  private readonly pageIndexes: ReadonlyMap<string, number>;

  constructor(
    private readonly rules: Rules,
    private readonly setup: AdventureSetup,
  ) {
    const { id, module, book, dungeon, key } = setup;
    this.pictures = new TokenPictures(rules.ruleset, module.id);
    this.cast = new Cast(rules, { book, adventureId: id, name: dungeon.name, pictures: this.pictures });
    this.contents = dungeon.floors.map((floor) => this.contentsOf(floor));
    this.pageIndexes = new Map(key.map(({ floor, room }, index) => [`${floor} ${room}`, index]));
  }

  files(): ZipFile[] {
    const { id, module, dungeon, pixelsPerSquare } = this.setup;
    const pack = adventurePack(dungeon.name);
    const sceneIds = dungeon.floors.map(({ number }) => this.idOf('scene', number));
    return [
      ...packFiles(pack, [this.document()]),
      scriptFile(`Compendium.${module.id}.${pack.name}.Adventure.${id}`, sceneIds),
      ...this.pictures.files(),
      ...dungeon.floors.map(({ number, plan }): ZipFile => [
        pictureOf(number),
        renderPng(drawBare(tabletopSight(plan)), pixelsPerSquare),
      ]),
    ];
  }

  private document(): Identified {
    const { id, module, dungeon } = this.setup;
    const wandering = dungeon.floors.map(({ number }) => this.wanderingOf(number));
    const filed = {
      Scene: dungeon.floors.map((floor) => this.sceneOf(floor)),
      JournalEntry: [this.journal()],
      RollTable: linkedTables(this.rules.ruleset, this.cast, id, wandering),
      Item: this.contents.flat().flatMap(({ items }) => items),
    };
    const inFolder = (type: keyof typeof filed): Identified[] =>
      filed[type].map((document) => ({ ...document, folder: this.idOf('folder', type) }));
    const folders = Object.entries(filed).flatMap(([type, documents]) =>
      documents.length === 0 ? [] : folderOf(this.idOf('folder', type), type, dungeon.name),
    );
    return stamped({
      _id: id,
      name: dungeon.name,
      img: pathIn(module.id, pictureOf(1)),
      caption: '',
      description: richText(dungeon.hook),
      scenes: inFolder('Scene'),
      journal: inFolder('JournalEntry'),
      tables: inFolder('RollTable'),
      items: inFolder('Item'),
      actors: this.cast.actors(),
      folders: [...folders, ...this.cast.folders()],
      macros: [],
      playlists: [],
      cards: [],
      combats: [],
    });
  }

  private contentsOf({ number, plan, stock }: MappedFloor): RoomContents[] {
    const open = new OpenFloor(plan);
    const written = required(this.setup.dungeon.state.floors[number - 1], 'floor').rooms;
    return plan.rooms.map((room, index) => {
      const dwellers = this.cast.dwellersOf(number, required(stock.rooms[index], 'stocked room'));
      const sizes = dwellers.map(({ actor }) => actor.prototypeToken.width);
      const items = itemsIn(required(written[index], 'room')).map((item, place) => {
        spend(WORK.item);
        return { ...foundryItem(this.rules.ruleset, item), _id: this.idOf('item', number, room.number, place) };
      });
      return { dwellers, placement: placeInRoom(open, room, sizes), items };
    });
  }

  private sceneOf(floor: MappedFloor): Identified {
    const { module, dungeon, pixelsPerSquare } = this.setup;
    const { number, plan } = floor;
    const rooms = required(this.contents[number - 1], 'floor');
    const entryId = this.idOf('key');
    const tokens = rooms.flatMap(({ dwellers, placement }) => tokensOf(dwellers, placement, pixelsPerSquare));
    const notes = rooms.map(({ placement }, index) => {
      const { id, title } = this.pageOf(number, index + 1);
      return noteOf({ entryId, pageId: id, text: inertName(title) }, placement, pixelsPerSquare);
    });
    const background = pathIn(module.id, pictureOf(number));
    return {
      ...bareScene(plan, { name: this.sceneName(number), pixelsPerSquare, background }),
      _id: this.idOf('scene', number),
      navName: `Floor ${number}`,
      navOrder: number,
      journal: entryId,
      journalEntryPage: this.pageOf(number).id,
      tokens: tokens.map((token, index) => ({ _id: embeddedId('token', index), ...token })),
      notes: notes.map((note, index) => ({ _id: embeddedId('note', index), ...note })),
      regions: stairwaysOf(dungeon.floors, floor).map((stairway) =>
        stairsRegion(stairway, this.idOf('scene', stairway.toFloor), pixelsPerSquare),
      ),
    };
  }

  private journal(): Identified {
    const { module, dungeon, key } = this.setup;
    const pages: readonly KeyPage[] = [...key, licensePage(module.licenses)];
    const enriched = (html: string, { floor, room }: KeyPage): string => {
      if (floor === undefined) return html;
      return withRolls(html) + (room === undefined ? this.floorLinks(floor) : this.roomLinks(floor, room));
    };
    return { ...foundryJournal(dungeon.name, pages, enriched), _id: this.idOf('key') };
  }

  private floorLinks(floor: number): string {
    return (
      linkParagraph('Roll on', [tableLink(this.setup.id, this.wanderingOf(floor))]) +
      linkParagraph('Scene', [{ uuid: `Scene.${this.idOf('scene', floor)}`, name: this.sceneName(floor) }])
    );
  }

  private roomLinks(floor: number, room: number): string {
    const { floors } = this.setup.dungeon;
    const mapped = required(floors[floor - 1], 'floor');
    const { dwellers, placement, items } = required(this.contents[floor - 1]?.[room - 1], 'room');
    const neighbors = required(mapped.plan.rooms[room - 1], 'room').exits.flatMap(({ leadsTo }) => leadsTo);
    const landings = stairwaysOf(floors, mapped)
      .filter(({ flight }) => flight.room === room)
      .map(({ toFloor, otherEnd }) => this.pageLink(toFloor, otherEnd.room, `Floor ${toFloor}, room `));
    const actors = dwellers.map(({ actor }) => actor);
    return [
      linkParagraph('Actors', linksTo('Actor', actors)),
      richText(placement.isCrowded ? CROWDED_NOTE : ''),
      linkParagraph('Items', linksTo('Item', items)),
      linkParagraph('Leads to', [
        ...neighbors.sort((a, b) => a - b).map((next) => this.pageLink(floor, next)),
        ...landings,
      ]),
    ].join('');
  }

  private pageOf(floor: number, room?: number): { id: string; title: string } {
    const index = required(this.pageIndexes.get(`${floor} ${room}`), 'page');
    return { id: pageId(index), title: required(this.setup.key[index], 'page').title };
  }

  private pageLink(floor: number, room: number, prefix = ''): Link {
    const { id, title } = this.pageOf(floor, room);
    return { uuid: `JournalEntry.${this.idOf('key')}.JournalEntryPage.${id}`, name: prefix + title };
  }

  private wanderingOf(floor: number): Table {
    const written = required(this.setup.dungeon.state.floors[floor - 1], 'floor');
    return floorTable(this.rules.ruleset, written, `${this.sceneName(floor)}: wandering monsters`);
  }

  private sceneName(floor: number): string {
    return `${this.setup.dungeon.name}, floor ${floor}`;
  }

  private idOf(...parts: readonly unknown[]): string {
    return idOf(this.setup.id, ...parts);
  }
}

/** All of a dungeon's module but its manifest and licenses. */
export function adventureFiles(rules: Rules, setup: AdventureSetup): ZipFile[] {
  return new Adventure(rules, setup).files();
}
