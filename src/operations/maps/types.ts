import { z } from 'zod';
import { DOOR_KINDS, FEATURE_KINDS, ROOM_SHAPES, STAIR_KINDS } from '../../rules/maps/floor-plan';
import { DIRECTIONS } from '../../rules/maps/grid';
import { enumType, objectType } from '../define';
import { floorShape, TotalsType } from '../dungeon/floor';
import { roomShape } from '../dungeon/room';
import { HoardType } from '../treasure/hoard';
import { ScenarioType, SettingType } from './input';
import { DungeonStateType } from './state-type';

export const DirectionType = enumType('Direction', 'A way across the map. North is up.', DIRECTIONS);
const DoorKindType = enumType('DoorKind', 'What kind of door it is.', DOOR_KINDS);
const StairKindType = enumType('StairKind', 'Where stairs lead. ENTRANCE is the way up to the surface.', STAIR_KINDS);

const square = {
  x: z.int().describe('Squares east of the floor’s west edge.'),
  y: z.int().describe('Squares south of the floor’s north edge.'),
};
const side = { ...square, direction: DirectionType.describe('Which side of that square of the room it is on.') };

const RouteType = objectType('ExitRoute', 'The shortest walk from an exit to one of the rooms that it leads to.', {
  room: z.int().describe('The room at the far end.'),
  distance: z.int().describe('Feet of corridor between the two rooms.'),
  doorId: z.string().nullable().describe('The id of the door at the far end; null for a bare opening.'),
  door: DoorKindType.nullable().describe('What kind of door that is.'),
});

const ExitType = objectType('Exit', 'One way out of a room. With no stairs and no rooms beyond, it is a dead end.', {
  ...side,
  door: DoorKindType.nullable().describe('The door in it; null for a bare opening.'),
  doorId: z.string().nullable().describe('The id of that door.'),
  corridorId: z.string().nullable().describe('The id of the corridor that it opens on; null for stairs.'),
  stairs: StairKindType.nullable().describe('The stairs that it opens on, if any.'),
  leadsTo: z.array(z.int()).describe('The rooms that can be entered next, one-way doors respected.'),
  oneWayFrom: z.array(z.int()).describe('The rooms that can only be come from, because of a one-way door.'),
  routes: z.array(RouteType).describe('One for each room of `leadsTo`.'),
});

const FeatureType = objectType('Feature', 'Scenery that the map shows.', {
  kind: enumType('FeatureKind', 'A kind of scenery.', FEATURE_KINDS).describe('What it is.'),
  x: z.number().describe('Its center, in squares from the west edge.'),
  y: z.number().describe('Its center, in squares from the north edge.'),
});

const MappedRoomType = objectType('MappedRoom', 'A stocked room and its place on the map.', {
  ...roomShape,
  name: z.string().nullable().describe('What the referee has called it.'),
  notes: z.string().nullable().describe('The referee’s own notes.'),
  treasureHidden: z.boolean().describe('Whether it takes a search to find `treasure`.'),
  cache: HoardType.nullable().describe('A second, hidden treasure, in a room whose `treasure` is in plain view.'),
  ...square,
  width: z.int().describe('The width of its bounding box, in squares.'),
  height: z.int().describe('The height of its bounding box, in squares.'),
  shape: enumType('RoomShape', 'The form of a room.', ROOM_SHAPES).describe('Its form.'),
  area: z.int().describe('How many squares of floor it has.'),
  footprint: z.array(z.string()).describe('Its bounding box row by row: `#` for its own floor, `.` for anything else.'),
  features: z.array(FeatureType).describe('Its pillars, tombs and the like.'),
  exits: z.array(ExitType).describe('Every way out, secret ones too.'),
});
export type MappedRoom = z.output<typeof MappedRoomType>;

const CorridorType = objectType('Corridor', 'The passage between some rooms, with its branches.', {
  corridorId: z.string().describe('Its `id` in the state. Each floor has its own.'),
  squares: z.array(objectType('Square', 'One square of the grid.', square)).describe('Its floor.'),
  rooms: z.array(z.int()).describe('The rooms that open on it.'),
});

const DoorType = objectType('Door', 'A door in the wall of a room.', {
  doorId: z.string().describe('Its `id` in the state. Each floor has its own.'),
  ...side,
  kind: DoorKindType.describe('What kind it is.'),
  room: z.int().describe('The room whose wall it is in.'),
  opensToward: DirectionType.nullable().describe('The only way through a one-way door; null for any other.'),
});

const StairsType = objectType(
  'Stairs',
  'A flight two squares long. It has the same squares on both floors that it joins.',
  {
    ...square,
    direction: DirectionType.describe('The way that it descends from that square.'),
    kind: StairKindType.describe('Where it leads.'),
    room: z.int().describe('The room that it opens on.'),
    toFloor: z
      .int()
      .nullable()
      .describe('The floor at its other end; null for an entrance, and for stairs below the lowest floor.'),
  },
);

const NO_LINKS =
  'Each gives away the seed. Null when `dice` or a `dungeon` were sent, or the input is too long for an address.';

const FloorLinksType = objectType('FloorLinks', 'Addresses that draw one floor again.', {
  svg: z.string().describe('The referee’s map, as SVG.'),
  png: z.string().describe('The referee’s map, as PNG.'),
  playerSvg: z.string().describe('The players’ map, as SVG.'),
  playerPng: z.string().describe('The players’ map, as PNG.'),
  uvtt: z.string().describe('The Universal VTT file.'),
  foundryScene: z.string().describe('The Foundry scene.'),
});

const MappedFloorType = objectType('MappedFloor', 'One floor. All floors share one grid of ten-foot squares.', {
  number: z.int().describe('1 for the top floor. The map files take it as `floor`.'),
  ...floorShape,
  width: z.int().describe('In squares.'),
  height: z.int().describe('In squares.'),
  rooms: z
    .array(MappedRoomType)
    .describe('In the order of their numbers. In a generated dungeon, the way in leads to room 1.'),
  corridors: z.array(CorridorType).describe('What joins the rooms.'),
  doors: z.array(DoorType).describe('Every door.'),
  stairs: z.array(StairsType).describe('In a generated dungeon, the way in, then the way down if there is one.'),
  links: FloorLinksType.nullable().describe(`Its pictures and exports. ${NO_LINKS}`),
});
export type MappedFloorView = z.output<typeof MappedFloorType>;

const SpecialMonsterType = objectType('SpecialMonster', 'A monster that the scenario is built around.', {
  monsterId: z.string().describe('Its kind.'),
  name: z.string().describe('The name of its kind.'),
  level: z.int().describe('The Hit Dice of its kind, plus asterisks.'),
  floor: z.int().describe('Its floor.'),
  room: z.int().describe('Its room, whose entry has its figures.'),
});

const DungeonLinksType = objectType('DungeonLinks', 'Addresses of the files that cover a whole dungeon.', {
  markdown: z.string().describe('The room key, as Markdown.'),
  html: z.string().describe('The maps and the key, as one page to print.'),
  foundryJournal: z.string().describe('The key, as a Foundry journal.'),
  foundryManifest: z
    .string()
    .describe('The manifest of its Foundry module. Under a `PUBLIC_URL`, paste it into Foundry to install that.'),
  foundryModule: z.string().describe('That module, as a zip to unpack by hand.'),
  zip: z.string().describe('Every file in one archive.'),
});

export const DungeonType = objectType('Dungeon', 'A mapped and stocked dungeon, with a reason to go in.', {
  name: z.string().describe('What it is called.'),
  setting: SettingType.describe('What kind of place it is.'),
  scenario: ScenarioType.describe('What kind of adventure it is.'),
  hook: z.string().describe('What the players are told.'),
  entrance: z.string().describe('What the way in looks like.'),
  goal: z.string().describe('For the referee: where the object of the adventure lies.'),
  specialMonsters: z.array(SpecialMonsterType).describe('The chief first.'),
  floors: z.array(MappedFloorType).describe('From the top down.'),
  totals: TotalsType.describe('What all the floors hold.'),
  links: DungeonLinksType.nullable().describe(`Its key and archive. ${NO_LINKS}`),
  state: DungeonStateType.describe('The dungeon, to edit, draw, export or play.'),
});
export type DungeonView = z.output<typeof DungeonType>;
