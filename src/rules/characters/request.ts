import type { CarriedItem } from '../items/carried';
import type { Alignment, CharacterClass, SupplementId } from '../model/basics';
import type { Options } from '../model/options';
import type { ClassRecord } from '../model/schemas/class';
import type { SomeScores, Trades } from './abilities';
import type { Purchase } from './shop';
import type { PreparedSpell } from './state';

/** Whatever is left out is rolled or picked. Errors have the paths of these fields. */
export interface CharacterRequest {
  readonly options: Options;
  readonly class?: CharacterClass | undefined;
  /** A pack's class, which `class` is the base of. */
  readonly classId?: string | undefined;
  readonly supplements?: readonly SupplementId[] | undefined;
  readonly level?: number | undefined;
  readonly alignment?: Alignment | undefined;
  readonly name?: string | undefined;
  readonly key?: string | undefined;
  /** The keys of its companions, whose names it does not share. */
  readonly takenKeys?: ReadonlySet<string> | undefined;
  /** With any given, no score is traded unless `trades` says so. */
  readonly abilities?: SomeScores | undefined;
  /** Its prime requisites are rolled again until they are at least average. */
  readonly capable?: boolean | undefined;
  readonly trades?: Trades | undefined;
  readonly startingGold?: number | undefined;
  readonly kit?: readonly Purchase[] | undefined;
  /** What it owns besides, for nothing. */
  readonly equipment?: readonly CarriedItem[] | undefined;
  readonly notes?: string | undefined;
  /** Called once the class is known, since that decides which spell a shared name means. */
  readonly spells?: ((record: ClassRecord) => readonly PreparedSpell[]) | undefined;
  /** In place of the ruleset's own chance of magic items. */
  readonly magicItemPercentPerLevel?: number | undefined;
}
