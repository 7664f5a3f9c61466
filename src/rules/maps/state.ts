/** A dungeon as a referee stores, edits or writes it. Maps, exports and games are all made from this. */

import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { characterStateSchema } from '../characters/state';
import { REACTIONS } from '../model/edition/exploration';
import { SCENARIOS, SETTINGS } from '../model/edition/maps';
import { opaque } from '../model/opaque';
import { specialSchema, trapSchema } from '../model/schemas/encounter';
import { headerShape, idSchema, keySchema, nameSchema } from '../model/state';
import { treasureSchema } from '../treasure/hoard';
import { DOOR_KINDS, FEATURE_KINDS, ROOM_SHAPES, STAIR_KINDS } from './floor-plan';
import { DIRECTIONS } from './grid';
import { identified, MOST_GROUPS, placedGroupsSchema, wanderingLinesSchema } from './written';

export type { PlacedGroup } from './written';

export const LONGEST_SIDE = 4_000;
const WIDEST_ROOM = 200;
export const LATEST_ROUND = 1_000_000_000;
const MOST_PARTS = 10 * LIMITS.roomsPerFloor;

const prose = z.string().max(4_000);
export const coordinateSchema = z.int().min(0).max(LONGEST_SIDE);
const square = { x: coordinateSchema, y: coordinateSchema };
const direction = z.enum(DIRECTIONS);
const extent = z.int().min(1).max(WIDEST_ROOM);

/** Who and what is in a place. A game keeps the same for the spots of its corridors. */
export const holdingsShape = {
  monsters: placedGroupsSchema.optional(),
  /** As many as the party that they mirror, and an escort. */
  npcParty: z
    .array(characterStateSchema)
    .max(2 * LIMITS.partySize)
    .optional(),
  /** How they take to the party. Left out, it is rolled when they meet. */
  reaction: z.enum(REACTIONS).optional(),
  /** In plain view. */
  treasure: treasureSchema.optional(),
};
export type Holdings = z.output<z.ZodObject<typeof holdingsShape>>;

const featureSchema = z.strictObject({
  kind: z.enum(FEATURE_KINDS),
  x: z.number().min(0).max(LONGEST_SIDE),
  y: z.number().min(0).max(LONGEST_SIDE),
  /** Left out, north. */
  direction: direction.optional(),
});

/** A room's number is its place in its floor's list, from 1. */
const roomSchema = z.strictObject({
  /** What the players call it. Left out, it goes by its shape. */
  name: nameSchema.optional(),
  /** Its bounding box. */
  ...square,
  width: extent,
  height: extent,
  /** The box row by row, with `#` for its own floor and `.` for the rest. Left out, it fills the box. */
  footprint: z.array(z.string().max(WIDEST_ROOM)).max(WIDEST_ROOM).optional(),
  /** Left out, a rectangle. */
  shape: z.enum(ROOM_SHAPES).optional(),
  features: z.array(featureSchema).max(1_000).optional(),
  /** What is read aloud. */
  details: z.array(prose).max(20).optional(),
  /** For the referee alone. */
  notes: prose.optional(),
  ...holdingsShape,
  lair: z.boolean().optional(),
  /** It takes a search to find. */
  hiddenTreasure: treasureSchema.optional(),
  /** The id of one of the ruleset's traps, or a whole one. */
  trap: z.union([idSchema, opaque(trapSchema).meta({ type: 'object' })]).optional(),
  special: specialSchema.optional(),
});
export type RoomState = z.output<typeof roomSchema>;

const corridorSchema = z.strictObject({
  id: keySchema.optional(),
  /** Each is `[x, y]`. Wherever one lies beside a square of a room, there is a way into that room. */
  squares: z.array(z.array(coordinateSchema).length(2)).min(1).max(MOST_PARTS),
});
export type CorridorState = FloorState['corridors'][number];

/** On the side `direction` of a room's square, where a corridor or a flight of stairs meets it. */
const doorSchema = z.strictObject({
  id: keySchema.optional(),
  ...square,
  direction,
  kind: z.enum(DOOR_KINDS),
  /** The only way through a one-way door. */
  opensToward: direction.optional(),
  /** Wedged as it stands, open or shut. */
  spiked: z.boolean().optional(),
  /** It has been hacked down, and will not shut. */
  broken: z.boolean().optional(),
  /** Hold portal or wizard lock. */
  spell: z
    .strictObject({
      fastening: z.enum(['HELD', 'WIZARD_LOCKED']),
      level: z.int().min(0).max(100),
      /** The caster's key. */
      caster: keySchema.optional(),
      /** The round of a game's clock in which it ends. */
      until: z.int().min(0).max(LATEST_ROUND).optional(),
    })
    .optional(),
});
export type DoorState = FloorState['doors'][number];

/** Two squares, from the top one at (x, y) down toward `direction`. It has the same squares on the floors that it joins. */
const stairsSchema = z.strictObject({ kind: z.enum(STAIR_KINDS), ...square, direction });
export type StairsState = z.output<typeof stairsSchema>;

const floorSchema = z.strictObject({
  dungeonLevel: z.int().min(1).max(LIMITS.dungeonLevel).default(1),
  rooms: z.array(roomSchema).min(1).max(LIMITS.roomsPerFloor),
  corridors: identified(corridorSchema, 'corridor', MOST_PARTS).default([]),
  doors: identified(doorSchema, 'door', MOST_PARTS).default([]),
  stairs: z.array(stairsSchema).max(100).default([]),
  wanderingMonsters: wanderingLinesSchema.default([]),
});
export type FloorState = z.output<typeof floorSchema>;

export const dungeonStateSchema = z.strictObject({
  ...headerShape('DUNGEON'),
  name: nameSchema,
  setting: z.enum(SETTINGS).default('CASTLE_CELLAR'),
  scenario: z.enum(SCENARIOS).default('EXPLORATION'),
  /** These two are read aloud, and the goal is the referee's. */
  hook: prose.default(''),
  entrance: prose.default(''),
  goal: prose.default(''),
  /** On the lowest floor, the chief first. */
  specialMonsters: z
    .array(z.strictObject({ monsterId: idSchema, room: z.int().min(1).max(LIMITS.roomsPerFloor) }))
    .max(MOST_GROUPS)
    .default([]),
  floors: z.array(floorSchema).min(1).max(LIMITS.floors),
});
export type DungeonState = z.output<typeof dungeonStateSchema>;
