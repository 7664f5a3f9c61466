import type { Band, Notation } from '../../../dice/dice';
import type { CharacterClass } from '../basics';
import type { Records } from '../records';
import type { CatalogRecord } from '../schemas/fields';
import type { People } from './town';
import type { Terrain } from './wilderness';

export type Material = 'STONE' | 'WOOD';

/** Something that a stronghold is built of. */
export interface BuildingPart extends CatalogRecord {
  /** In gp. Left out, it goes by the part's size alone. */
  readonly cost?: number;
  /** What makes it cheaper in a town. */
  readonly material?: Material;
  readonly kind: 'FORTIFICATION' | 'BUILDING' | 'FITTING';
  /** A wall of another height: the price for each. */
  readonly heights?: readonly { readonly feet: number; readonly cost: number }[];
  /** A tower of another size: its share of the price that the formula gives. */
  readonly towerShare?: number;
  /** It can be made secret. */
  readonly concealable?: true;
}

interface BuildingRules {
  readonly parts: Records<BuildingPart>;
  /** In gp for 10 feet of height, for each foot across: up to a height of its width, and above that. */
  readonly tower: { readonly lower: number; readonly upper: number; readonly widthsHigh: number };
  readonly secretTimes: number;
  readonly fittingsPercent: number;
  readonly townPercent: Readonly<Record<Material, number>>;
  /** What a cleric in favor pays. */
  readonly favorPercent: number;
  readonly goldPerDay: number;
  readonly goldPerEngineer: number;
}

/** What a class gets for settling down. */
export interface Holding {
  readonly name: string;
  readonly fromLevel: number;
  readonly title?: { readonly name: string; readonly fromLevel: number };
  readonly followers?: {
    readonly class: CharacterClass;
    readonly number: Notation;
    /** Each is of a level from 1 to this. */
    readonly highestLevel: number;
    readonly fearless?: true;
  };
  /** The only people whose mercenaries it hires. */
  readonly mercenaries?: People;
  readonly notes: readonly string[];
}

interface DomainRules {
  /** In gp a year, from each settler. */
  readonly tax: number;
  /** How far from a garrison cleared land stays clear: in most country, and in the `wild` kinds. */
  readonly patrolMiles: number;
  readonly wildPatrolMiles: number;
  readonly wild: readonly Terrain[];
  /** By population, up to a city. */
  readonly settlements: readonly { readonly name: string; readonly least: number }[];
}

export const RULER_CLASSES = ['CLERIC', 'FIGHTER', 'MAGIC_USER'] as const;
export type RulerClass = (typeof RULER_CLASSES)[number];

export const RECEPTIONS = ['CHASE', 'IGNORE', 'INVITE'] as const;
export type Reception = (typeof RECEPTIONS)[number];

interface Ruler {
  readonly level: Notation;
  /** The id of its patrol's troops among the prices, and what they fight with first. */
  readonly troopId: string;
  readonly weaponId: string;
  readonly sidearmId?: string;
  readonly receptions: readonly (Band & { readonly reception: Reception })[];
}

export interface StrongholdRules {
  readonly building: BuildingRules;
  readonly holdings: Readonly<Partial<Record<CharacterClass, Holding>>>;
  readonly domain: DomainRules;
  readonly rulers: Readonly<Record<RulerClass, Ruler>>;
  readonly patrolSize: Notation;
  /** Whose figures a patrol's soldiers have, apart from their arms and morale. */
  readonly soldierId: string;
}
