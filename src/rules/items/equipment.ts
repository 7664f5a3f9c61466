import type { Band, Notation } from '../../dice/dice';
import type { CatalogRecord } from '../records';

export const EQUIPMENT_CATEGORIES = [
  'WEAPON',
  'AMMUNITION',
  'ARMOR',
  'SHIELD',
  'GEAR',
  'ANIMAL',
  'TACK',
  'VEHICLE',
  'VESSEL',
  'SIEGE',
] as const;

/** The far end of each band, in feet. */
export interface Ranges {
  readonly short: number;
  readonly medium: number;
  readonly long: number;
}

export interface Missile extends Ranges {
  readonly thrown: boolean;
}

export interface Weapon {
  readonly damage: Notation;
  readonly size: 'SMALL' | 'MEDIUM' | 'LARGE';
  readonly melee: boolean;
  readonly missile?: Missile;
  /** The ids of what it fires, the ordinary kind first. */
  readonly ammunition?: readonly string[];
  readonly twoHanded?: boolean;
  /** Neither edge nor point, so a cleric may use it. */
  readonly blunt?: boolean;
  /** Strikes last in the round. */
  readonly slow?: boolean;
}

/** Feet per turn under a load of up to `upTo` coins. */
export interface SpeedBand extends Band {
  readonly speed: number;
}

/** Something on a price list. */
export interface Equipment extends CatalogRecord {
  readonly category: (typeof EQUIPMENT_CATEGORIES)[number];
  /** In gp, for one bundle. */
  readonly cost: number;
  /** In coins, for one bundle. */
  readonly weight: number;
  /** Pieces sold together: 6 torches, 20 arrows, 7 days of rations. One when left out. */
  readonly bundle?: number;
  /** Flasks of oil and holy water have this too, though they are gear. */
  readonly weapon?: Weapon;
  /** What a suit of armor sets. */
  readonly armorClass?: number;
  readonly metal?: boolean;
  readonly silver?: boolean;
  /** Coins of weight that it holds or carries. */
  readonly capacity?: number;
  /** How fast an animal goes under a load. */
  readonly speeds?: readonly SpeedBand[];
  /** Gear that fills a hand while in use. */
  readonly held?: boolean;
  /** The id of what is sold with it, one bundle. */
  readonly comesWith?: string;
  /** The option without which it is not for sale. */
  readonly option?: 'extraArmor';
}
