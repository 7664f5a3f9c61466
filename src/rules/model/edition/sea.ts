import type { Band, Notation } from '../../../dice/dice';
import type { Water } from '../schemas/craft';
import type { Soldier } from './town';
import type { Pace, Terrain } from './wilderness';

export const WIND_DICE = '2d6';

/** A row of the table of winds. */
export interface Wind extends Band {
  readonly name: string;
  /** What a vessel's speed is multiplied by, under sail and under oars. */
  readonly sail: Pace;
  readonly oars?: Pace;
  readonly danger?: 'SHIPS_WATER' | 'GALE';
}

/** All in percent. */
interface StormChances {
  readonly seaworthyShipsWater: number;
  readonly otherShipsWater: number;
  /** For a seaworthy vessel that is driven onto land. */
  readonly wrecked: number;
  /** For any other that finds no shelter. */
  readonly sinks: number;
}

export interface CatapultCrew {
  readonly hands: number;
  readonly thac0: number;
  /** It shoots once in so many. */
  readonly rounds: number;
}

interface CatapultRules {
  /** Fewest first. */
  readonly crews: readonly CatapultCrew[];
  /** In feet. */
  readonly range: { readonly least: number; readonly most: number };
  /** The cargo that one takes up, with its `shots`. */
  readonly cargo: number;
  readonly shots: number;
  readonly stoneDamage: Notation;
}

interface FireRules {
  /** Hull points for each turn that it burns. */
  readonly damage: Notation;
  /** What it takes to put one out, fewest hands first. */
  readonly dousing: readonly { readonly hands: number; readonly turns: number }[];
}

export interface SeaRules {
  /** The terrain whose chances and tables each water takes. */
  readonly waters: Readonly<Record<Water, Terrain>>;
  readonly winds: readonly Wind[];
  readonly simpleWinds: readonly Wind[];
  readonly storms: StormChances;
  /** The shores on which a vessel can always beach, and the highest d6 that finds a harbor on any other. */
  readonly safeShores: readonly Terrain[];
  readonly harborUpTo: number;
  /** What is left of the speed of a vessel that has shipped water. */
  readonly waterlogged: Pace;
  /** Miles a day. */
  readonly current: Notation;
  /** Banded by how many feet a round the quarry is the slower. */
  readonly evasion: readonly (Band & { readonly percent: number })[];
  /** Feet a round that hunters gain at the least, on a quarry that has failed to evade. */
  readonly leastGain: number;
  /** The hit points of damage, from a spell or a huge monster, that make one hull point. */
  readonly damagePerHullPoint: number;
  readonly sinkingRounds: Notation;
  /** So many hands mend one hull point in a turn. */
  readonly handsPerRepair: number;
  /** On a d6. */
  readonly grappleUpTo: number;
  readonly ramThac0: number;
  readonly catapult: CatapultRules;
  readonly fire: FireRules;
  /** The cargo that a lifeboat takes up. */
  readonly lifeboatCargo: number;
  /** What they fight as, unless they are monsters of some kind. */
  readonly sailor: Soldier;
  readonly marine: Soldier;
  readonly sight: { readonly landMiles: number; readonly shipYards: number; readonly fogYards: number };
}
