import type { Setting } from '../model/edition/maps';
import type { DoorKind, FeatureKind, RoomShape } from './floor-plan';

/** How a setting is dug. An entry that is listed twice is twice as likely. */
export interface Style {
  readonly shapes: readonly RoomShape[];
  /** In squares, before a room is enlarged for its dwellers. */
  readonly areas: readonly number[];
  readonly corridorLengths: readonly number[];
  /** Whether corridors meander, or run straight with a corner now and then. */
  readonly winding: boolean;
  /** What stands in a doorway; NONE is a bare opening. */
  readonly doors: readonly (DoorKind | 'NONE')[];
  /** What lies along the walls of some plain rooms. */
  readonly clutter: FeatureKind | null;
}

const BUILT_DOORS = ['CLOSED', 'CLOSED', 'CLOSED', 'STUCK', 'STUCK', 'LOCKED', 'OPEN', 'NONE', 'NONE', 'NONE'] as const;
const NO_DOORS = ['NONE', 'NONE', 'NONE', 'NONE', 'NONE', 'NONE'] as const;

export const STYLES: Readonly<Record<Setting, Style>> = {
  CAVE: {
    shapes: ['CAVERN'],
    areas: [8, 10, 12, 16, 20, 26, 34, 50],
    corridorLengths: [2, 3, 4, 5, 6, 8],
    winding: true,
    doors: [...NO_DOORS, ...NO_DOORS, ...NO_DOORS, 'CLOSED', 'STUCK'],
    clutter: 'BOULDER',
  },
  MINE: {
    shapes: ['GALLERY', 'GALLERY', 'GALLERY', 'RECTANGLE', 'RECTANGLE', 'L_SHAPED', 'CAVERN', 'CAVERN'],
    areas: [6, 9, 12, 14, 18, 22, 30],
    corridorLengths: [3, 4, 5, 6, 8, 10],
    winding: false,
    doors: [...NO_DOORS, ...NO_DOORS, 'CLOSED', 'STUCK', 'STUCK', 'LOCKED', 'OPEN'],
    clutter: 'BOULDER',
  },
  CRYPT: {
    shapes: ['NICHED_HALL', 'NICHED_HALL', 'NICHED_HALL', 'RECTANGLE', 'RECTANGLE', 'RECTANGLE', 'OCTAGON', 'CROSS'],
    areas: [6, 6, 9, 12, 15, 20, 28],
    corridorLengths: [1, 2, 3, 3, 4, 6],
    winding: false,
    doors: [...BUILT_DOORS, 'STUCK'],
    clutter: 'TOMB',
  },
  TEMPLE: {
    shapes: [
      'PILLARED_HALL',
      'PILLARED_HALL',
      'ROUND',
      'ROUND',
      'CROSS',
      'OCTAGON',
      'RECTANGLE',
      'RECTANGLE',
      'RECTANGLE',
    ],
    areas: [6, 9, 12, 15, 21, 28, 36, 48],
    corridorLengths: [1, 2, 3, 3, 4, 5],
    winding: false,
    doors: [...BUILT_DOORS, 'NONE', 'NONE'],
    clutter: null,
  },
  CASTLE_CELLAR: {
    shapes: [
      'RECTANGLE',
      'RECTANGLE',
      'RECTANGLE',
      'RECTANGLE',
      'RECTANGLE',
      'L_SHAPED',
      'L_SHAPED',
      'PILLARED_HALL',
      'ROUND',
    ],
    areas: [4, 6, 6, 9, 12, 16, 20, 30],
    corridorLengths: [1, 1, 1, 2, 3, 5, 7],
    winding: false,
    doors: [...BUILT_DOORS, 'LOCKED', 'CLOSED'],
    clutter: 'BARREL',
  },
};
