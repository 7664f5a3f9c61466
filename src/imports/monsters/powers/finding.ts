import type { Tag } from '../../../rules/model/effects/terms';
import type { Power } from '../../../rules/model/schemas/power';
import type { Clue } from './clues';

/** A power that was recognized, and the words that it was read from. */
export interface Finding {
  readonly power: Power;
  readonly clues: readonly Clue[];
  /** The attack that is a use of this power, and needs no hit roll. */
  readonly usedAs?: string;
  readonly tag?: Tag;
}
