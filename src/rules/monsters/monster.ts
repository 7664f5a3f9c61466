import type { Notation } from '../../dice/dice';
import type { Alignment, Saves } from '../basics';
import type { Power } from '../effects/power';
import type { Circumstance, Nature, Size, Tag } from '../effects/terms';
import type { SpellClass } from '../magic/spell';
import type { CatalogRecord } from '../records';
import type { MonsterTreasure } from '../treasure/monster-treasure';

export const BODY_PLANS = ['HUMANOID', 'AVIAN', 'REPTILE', 'INSECT', 'FISH', 'SNAKE'] as const;
export type BodyPlan = (typeof BODY_PLANS)[number];

export const MOVEMENT_MODES = ['walk', 'fly', 'swim', 'glide', 'burrow', 'web'] as const;
/** Feet a turn. */
export type Movement = Readonly<Partial<Record<(typeof MOVEMENT_MODES)[number], number>>>;

export const SAVE_CLASSES = ['FIGHTER', 'CLERIC', 'MAGIC_USER', 'THIEF', 'DWARF', 'ELF', 'HALFLING'] as const;
export type SaveClass = (typeof SAVE_CLASSES)[number];
/** A normal man is `['FIGHTER', 0]`. */
export type SaveAs = readonly [className: SaveClass, level: number];

/** What a hit does besides damage is a power with an `onHit` trait that names the attack. */
export interface Attack {
  /** Singular and lower case: `claw`. */
  readonly name: string;
  /** How many a round; 1 when left out. Dice are rolled each round. */
  readonly count?: number | Notation;
  /** Left out, it does none. For a weapon, what it does when no weapon is named, before `bonus`. */
  readonly damage?: Notation;
  /** "By weapon": a weapon that the creature is given takes this attack's place. */
  readonly weapon?: true;
  /** Added to the damage: "by weapon + 1". */
  readonly bonus?: number;
  /** Makes it a missile: the ends of short, medium and long range, or one reach with no range modifier. */
  readonly range?: readonly [short: number, medium: number, long: number] | number;
  readonly nature?: readonly Nature[];
  /** Needs no hit roll. */
  readonly automatic?: true;
  /** Rolled against this Armor Class, whatever the target wears. */
  readonly versusArmorClass?: number;
  /** How many of these it can make in a day: tail spikes. */
  readonly stock?: number;
  /** The name of one of its powers, whose `use` or `casts` happens instead of a hit roll: a breath, a charm. */
  readonly power?: string;
}

/** Attacks that it can make instead of its usual ones. Missile routines are used whenever the foe is out of reach. */
export interface Routine {
  readonly attacks: readonly Attack[];
  /** The chance each round that it picks this in melee. Left out: when ordered, or always if `when` holds. */
  readonly percent?: number;
  /** It always opens the fight with this. */
  readonly opens?: true;
  readonly when?: Circumstance;
}

/** When some extra members are with a group. With none of these fields, always. */
export interface Presence {
  readonly inLair?: true;
  /** Only in a group of at least this many. */
  readonly from?: number;
  /** Once for every so many of the group. */
  readonly per?: number;
  readonly percent?: number;
  /** How many each time; 1 when left out. */
  readonly number?: Notation;
}

/** A stronger one of the same kind. Their effect on morale is a power with a `morale` trait `when: 'LED'`. */
export interface Leader extends Presence {
  /** `king`, `chieftain`, `bodyguard`. */
  readonly title: string;
  /** Does not lead: its fall changes no one's morale. */
  readonly bodyguard?: true;
  /** One of the number rolled, and not an addition to it. */
  readonly among?: true;
  readonly hitDice?: string;
  readonly hitPoints?: Notation;
  readonly damageBonus?: number;
  readonly xp?: number;
}

/** A member of a character class who leads or serves the group. */
export interface ClassedLeader extends Presence {
  readonly title: string;
  readonly class: SaveClass;
  /** Dice, or a list to pick from evenly. */
  readonly level: Notation | readonly number[];
  readonly armorClass?: number;
  readonly bodyguard?: true;
}

/** Other monsters that live with it. */
export interface Guard extends Presence {
  readonly monsterId: string;
  /** What comes instead when `percent` fails. */
  readonly otherwise?: { readonly monsterId: string; readonly number: Notation };
}

/** Its name is as one would say it: `Red Dragon`. */
export interface Monster extends CatalogRecord {
  /** Where adding an s will not do. */
  readonly plural?: string;
  /** The heading that it is listed under: `Dragon`. A bare family name is ambiguous. */
  readonly family?: string;
  /** The bare name that it shares with its other sizes, one of which is rolled: `hydra`. */
  readonly sizeOf?: string;
  readonly size: Size;
  readonly tags?: readonly Tag[];
  /** Null when it is always hit. */
  readonly armorClass: number | null;
  /** As printed: `6+3*`, `1/2`, `1 hp`. */
  readonly hitDice: string;
  readonly movement: Movement;
  /** Its usual round. */
  readonly attacks: readonly Attack[];
  readonly otherAttacks?: readonly Routine[];
  /** `'0'` where the book prints 0. */
  readonly numberAppearing: { readonly dungeon: Notation; readonly lair: Notation };
  readonly saveAs: SaveAs;
  /** These two only where the printed figures differ from what the tables give. */
  readonly saves?: Saves;
  readonly thac0?: number;
  /** Without its leader or pack; a `morale` trait gives the other score. */
  readonly morale: number | null;
  readonly treasure: MonsterTreasure;
  readonly alignments: readonly Alignment[];
  readonly xp: number;
  readonly powers?: readonly Power[];
  readonly leaders?: readonly Leader[];
  readonly classedLeaders?: readonly ClassedLeader[];
  readonly guards?: readonly Guard[];
  /** Random spells that each one has ready: `[3, 3]` is three of the first level and three of the second. */
  readonly spells?: { readonly class: SpellClass; readonly slots: readonly number[] };
  /** Age moves its Hit Dice by up to 3 either way, and only one that talks has its `spells`. */
  readonly dragon?: { readonly talksPercent: number; readonly asleepPercent: number };
  /** For hit location; null for oozes, swarms and the bodiless. */
  readonly bodyPlan: BodyPlan | null;
  readonly wings?: true;
  readonly tail?: true;
  /** A reptile that walks on two legs. */
  readonly biped?: true;
  /** In feet, where the book gives one. */
  readonly height?: number;
  /** The figures of a supplement's creature that come from elsewhere. */
  readonly borrowed?: readonly (keyof Monster | 'damage')[];
}
