import type { Band, Notation } from '../../../dice/dice';
import type { Surrounding } from '../effects/terms';
import type { NpcPartyKind } from '../kinds';
import type { Subtable } from '../schemas/encounter';

export const TERRAINS = [
  'CLEAR',
  'GRASSLAND',
  'WOODS',
  'FOREST',
  'RIVER',
  'LAKE',
  'SWAMP',
  'MOUNTAINS',
  'HILLS',
  'BARREN',
  'BROKEN',
  'DESERT',
  'INHABITED',
  'CITY',
  'OCEAN',
  'JUNGLE',
  'AERIAL',
  'PREHISTORIC',
] as const;
export type Terrain = (typeof TERRAINS)[number];

export const WAYS = ['ROAD', 'TRAIL'] as const;
export type Way = (typeof WAYS)[number];

/** What a day's distance is multiplied by. */
export type Pace = readonly [times: number, over: number];

export function printPace([times, over]: Pace): string {
  return over === 1 ? String(times) : `${times}/${over}`;
}

/** One column of the main encounter table. */
export interface MainTable {
  readonly name: string;
  readonly subtables: readonly Subtable[];
  /** A pack's table, in the place of this one. */
  readonly own?: Subtable;
}

export interface TerrainRules {
  readonly pace: Pace;
  /** The party is lost on this roll of a d6 or less. */
  readonly lostUpTo: number;
  /** It meets something on this roll of a d6 or more. */
  readonly encounterFrom: number;
  readonly table: MainTable;
  /** What a fight here takes place in, besides daylight. */
  readonly surroundings?: readonly Surrounding[];
  /** A ship needs a navigator here, and one that puts in for the night may meet what lives ashore. */
  readonly openSea?: true;
  /** It is crossed on the wing, and no road makes a difference. */
  readonly aloft?: true;
  /** It can be swum. */
  readonly water?: true;
}

/** Banded by the size of the party, and then by the number of creatures met. */
export interface EvasionBand extends Band {
  readonly against: readonly (Band & { readonly percent: number })[];
}

/** All in percentage points. */
interface EvasionChances {
  /** For a quarry of twice the hunters' speed, and against one of half. */
  readonly speed: number;
  readonly cover: number;
  /** The whole chance of a surprised quarry in thick cover. */
  readonly surprisedInCover: number;
  readonly least: number;
  /** That faster hunters catch up, each day. */
  readonly caught: number;
}

interface MarchRules {
  readonly forced: Pace;
  readonly swimming: Pace;
  /** A day of rest is due after so many of travel. */
  readonly restAfter: number;
  /** The highest d6 that finds food, and how many it then feeds for a day. */
  readonly forageUpTo: number;
  readonly foraged: Notation;
  /** The highest d6 that meets game. */
  readonly huntUpTo: number;
  /** How far one sees in open country. */
  readonly sightMiles: number;
  /** So many foes who have surprise may have encircled the party. */
  readonly encircleFrom: number;
}

interface TransportRules {
  /** By the id of an animal: how many of it pull as one draft horse. */
  readonly draftAnimals: Readonly<Record<string, number>>;
  /** By the id of an animal: where it is not slowed. */
  readonly atHomeIn: Readonly<Record<string, readonly Terrain[]>>;
  /** Where a vehicle needs a road. */
  readonly needsRoad: readonly Terrain[];
  /** What a winged mount of so many Hit Dice can lift, least first. */
  readonly lifts: readonly { readonly hitDice: number; readonly burden: string }[];
  readonly liftsRiderFrom: number;
}

export interface WildernessRules {
  readonly march: MarchRules;
  readonly transport: TransportRules;
  readonly terrains: Readonly<Record<Terrain, TerrainRules>>;
  readonly ways: Readonly<Record<Way, Pace>>;
  /** Feet a turn, over this, are miles a day. */
  readonly feetPerMile: number;
  /** Takes the place of every subtable of its kind in a lost world. */
  readonly prehistoric: Subtable;
  /** Both in feet. */
  readonly distance: Notation;
  readonly surprisedDistance: Notation;
  /** How many times its usual number a lair holds. */
  readonly lairMultiplier: number;
  /** Which NPC parties may ride, how often, and at how many feet a turn. */
  readonly mounted: { readonly parties: readonly NpcPartyKind[]; readonly percent: number; readonly speed: number };
  readonly evasion: readonly EvasionBand[];
  readonly evasionChances: EvasionChances;
}
