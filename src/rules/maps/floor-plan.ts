import type { Setting } from '../model/edition/maps';
import type { Box, Direction, Point, SquareSide } from './grid';

export const ROOM_SHAPES = [
  'RECTANGLE',
  'L_SHAPED',
  'CROSS',
  'ROUND',
  'OCTAGON',
  'PILLARED_HALL',
  'NICHED_HALL',
  'GALLERY',
  'CAVERN',
] as const;
export type RoomShape = (typeof ROOM_SHAPES)[number];

export const SHAPE_NAMES: Readonly<Record<RoomShape, string>> = {
  RECTANGLE: 'Chamber',
  L_SHAPED: 'L-shaped chamber',
  CROSS: 'Cross-shaped hall',
  ROUND: 'Round chamber',
  OCTAGON: 'Eight-sided chamber',
  PILLARED_HALL: 'Pillared hall',
  NICHED_HALL: 'Hall of burial niches',
  GALLERY: 'Timbered gallery',
  CAVERN: 'Cavern',
};

export const DOOR_KINDS = ['OPEN', 'CLOSED', 'STUCK', 'LOCKED', 'ONE_WAY', 'SECRET'] as const;
export type DoorKind = (typeof DOOR_KINDS)[number];

export const FEATURE_KINDS = ['PILLAR', 'TOMB', 'ALTAR', 'BARREL', 'BOULDER', 'PROP'] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];

export const STAIR_KINDS = ['ENTRANCE', 'UP', 'DOWN'] as const;
export type StairKind = (typeof STAIR_KINDS)[number];

/** Scenery, by the position of its center. */
export interface Feature extends SquareSide {
  readonly kind: FeatureKind;
}

/** Every door is in the wall of a room: on one side of one of the room's squares. */
export interface Door extends SquareSide {
  readonly id: string;
  readonly kind: DoorKind;
  readonly room: number;
  /** The only way through a one-way door. */
  readonly opensToward: Direction | null;
}

/** The walk from one exit to a room that its corridor leads to. */
export interface Route {
  readonly room: number;
  /** Feet of corridor. */
  readonly distance: number;
  /** The door at the far end. */
  readonly doorId: string | null;
  readonly door: DoorKind | null;
}

/** A flight of two squares. Its top square is (x, y), and it descends toward `direction`. */
export interface Stairs extends SquareSide {
  readonly kind: StairKind;
  readonly room: number;
}

export interface Exit extends SquareSide {
  readonly door: DoorKind | null;
  readonly doorId: string | null;
  readonly corridorId: string | null;
  readonly stairs: StairKind | null;
  /** The rooms that can be entered next. */
  readonly leadsTo: readonly number[];
  /** The rooms that lie this way, but behind a one-way door that opens toward this room. */
  readonly oneWayFrom: readonly number[];
  /** The shortest way to each room of `leadsTo`. */
  readonly routes: readonly Route[];
}

export interface MapRoom extends Box {
  readonly number: number;
  readonly shape: RoomShape;
  readonly squares: readonly Point[];
  readonly features: readonly Feature[];
  readonly exits: readonly Exit[];
}

/** All the passage between some rooms, with its branches. It has no doors inside it. */
export interface Corridor {
  readonly id: string;
  readonly squares: readonly Point[];
  readonly rooms: readonly number[];
}

/** The floors of one dungeon share one grid, so a square lies right above the same square of the next floor. */
export interface FloorPlan {
  readonly setting: Setting;
  readonly width: number;
  readonly height: number;
  readonly rooms: readonly MapRoom[];
  readonly corridors: readonly Corridor[];
  readonly doors: readonly Door[];
  readonly stairs: readonly Stairs[];
}
