import type { Alignment, Saves } from '../basics';
import type { CharacterState, PreparedSpell } from '../characters/state';
import type { Condition } from '../effects/condition';
import type { Power } from '../effects/power';
import type { Size, Tag } from '../effects/terms';
import type { HitDice } from '../monsters/hit-dice';
import type { Monster, Routine } from '../monsters/monster';
import type { Combatant } from './state';

/** What follows from a creature's record or sheet. Worked out once, and again only when level or gear changes. */
export interface Profile {
  readonly hitDice: HitDice;
  /** Level, or whole Hit Dice. */
  readonly level: number;
  readonly armorClass: number | null;
  readonly thac0: number;
  readonly saves: Saves;
  readonly morale: number | null;
  /** Feet a turn, by its fastest means. */
  readonly speed: number;
  readonly size: Size;
  readonly alignment: Alignment;
  readonly tags: ReadonlySet<Tag>;
  readonly xp: number;
  readonly routines: readonly Routine[];
  readonly powers: readonly Power[];
}

/** A combatant while the rules work on it. */
export interface Creature {
  readonly key: string;
  readonly name: string;
  readonly monster: Monster | null;
  /** What it was made from. */
  origin: Combatant;
  /** Its sheet, replaced whenever level or gear changes. Hit points, conditions and spells are kept below. */
  character: CharacterState | null;
  profile: Profile;
  side: number;
  hitPoints: number;
  maxHitPoints: number;
  conditions: readonly Condition[];
  spells: readonly PreparedSpell[];
  /** It has attacked in this fight. A battle keeps this between rounds. */
  engaged: boolean;
  /** It has fled, surrendered or left. A battle sets this. */
  gone: boolean;
  /** It has been hit or damaged. A battle clears this as it needs to. */
  struck: boolean;
}
