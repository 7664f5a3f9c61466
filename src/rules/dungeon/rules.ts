import type { Band, Notation } from '../../dice/dice';
import type { Effect } from '../effects/effect';
import type { Entry } from '../monsters/entry';

export const ROOM_CONTENTS = ['EMPTY', 'TRAP', 'MONSTER', 'SPECIAL'] as const;
export type RoomContents = (typeof ROOM_CONTENTS)[number];

export interface ContentsBand extends Band {
  readonly contents: RoomContents;
  /** There is treasure on this roll of the treasure die or less. */
  readonly treasure: number;
}

export interface WanderingTable extends Band {
  readonly rows: readonly (Band & Entry)[];
}

export interface Trap {
  readonly id: string;
  readonly name: string;
  /** What sets it off and what happens, with its save and damage. */
  readonly description: string;
  /** It catches everyone near, and not only whoever sets it off. */
  readonly area?: true;
  /** The effects happen this many times. */
  readonly volley?: Notation;
  /** The effects follow only on a hit, rolled with this THAC0. */
  readonly thac0?: number;
  readonly effects: readonly Effect[];
}

export interface Special {
  readonly name: string;
  readonly description: string;
  /** One of these finishes the description. */
  readonly twists: readonly string[];
}

export interface RoomDetails {
  readonly sights: readonly string[];
  readonly sounds: readonly string[];
  readonly smells: readonly string[];
}

export interface DungeonRules {
  readonly contents: readonly ContentsBand[];
  readonly treasureDie: number;
  /** Banded by dungeon level. The last serves every level below it (ruling: wandering-depth). */
  readonly wandering: readonly WanderingTable[];
  readonly traps: readonly Trap[];
  /** For a trap that guards treasure, where the edition has a list of its own for that. */
  readonly treasureTraps?: readonly Trap[];
  /** A trap that is set off springs on this roll of a d6 or less. Left out, it always does. */
  readonly trapSpringsOn?: number;
  readonly specials: readonly Special[];
  readonly details: RoomDetails;
}
