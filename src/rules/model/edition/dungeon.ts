import type { Band } from '../../../dice/dice';
import type { RoomSpecial, Trap, WanderingTable } from '../schemas/encounter';

export const ROOM_CONTENTS = ['EMPTY', 'TRAP', 'MONSTER', 'SPECIAL'] as const;
export type RoomContents = (typeof ROOM_CONTENTS)[number];

export interface ContentsBand extends Band {
  readonly contents: RoomContents;
  /** There is treasure on this roll of the treasure die or less. */
  readonly treasure: number;
}

/** What a game can play of a special. */
type SpecialPlay = Omit<RoomSpecial, 'name' | 'description'>;

/** One form of a special. What it says of play takes the place of what the special says. */
export interface Twist extends SpecialPlay {
  readonly text: string;
  /** It opens a way to the level above or below, and so needs that level to be there. */
  readonly leads?: 'UP' | 'DOWN';
}

export interface Special extends RoomSpecial {
  /** One of these finishes the description. */
  readonly twists: readonly (string | Twist)[];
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
