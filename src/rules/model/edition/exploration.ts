import type { Band, Notation } from '../../../dice/dice';
import type { CharacterClass } from '../basics';
import type { Tag } from '../effects/terms';
import { SKILLS, type RACES } from '../kinds';

export const LIGHT_SOURCES = ['TORCH', 'LANTERN'] as const;
export type LightSource = (typeof LIGHT_SOURCES)[number];

interface LightRules {
  readonly turns: number;
  /** In feet. */
  readonly radius: number;
  /** The equipment that it burns, and what it burns it in. */
  readonly fuelId: string;
  readonly holderId?: string;
}

export const REACTIONS = [
  'ATTACKS',
  'HOSTILE',
  'UNCERTAIN',
  'INTERESTED',
  'FRIENDLY',
  'LEAVES',
  'DEPARTS_IN_ANGER',
  'NEGOTIATES',
  'TRADES_INFORMATION',
] as const;
export type ReactionOutcome = (typeof REACTIONS)[number];

export interface ReactionBand extends Band {
  readonly outcome: ReactionOutcome;
  /** Roll again a round later, adding this. */
  readonly again?: number;
  /** In gp, for what is offered. */
  readonly price?: Notation;
}

export interface ReactionChart {
  readonly bands: readonly ReactionBand[];
  /** What the last roll allowed is read on. */
  readonly last?: readonly ReactionBand[];
}

/** The thief's skills, and what anyone or any one race may try. */
export const CHECKS = [...SKILLS, 'FIND_SECRET_DOORS', 'DETECT_STONEWORK', 'HIDE_OUTDOORS', 'READ_LANGUAGES'] as const;
export type Check = (typeof CHECKS)[number];

/** Success on `score` or less. */
export interface DieChance {
  readonly sides: number;
  readonly score: number;
}

/** A chance that is no part of a class's skill table. With neither `races` nor `class`, everyone has it. */
export interface InnateSkill extends DieChance {
  readonly skill: Check;
  readonly races?: readonly (typeof RACES)[number][];
  readonly class?: CharacterClass;
  readonly fromLevel?: number;
}

interface DoorRules {
  /** The faces of a d6 that force a door before Strength, and the fewest that Strength can leave. */
  readonly faces: number;
  readonly leastFaces: number;
  /** Which end of the die they are at. */
  readonly rolls: 'HIGH' | 'LOW';
  readonly breakingTurns: Notation;
  readonly spikeId: string;
}

export const BAITS = ['FOOD', 'TREASURE', 'BURNING_OIL'] as const;
export type Bait = (typeof BAITS)[number];

interface BaitRules extends DieChance {
  readonly ignoredBy: readonly Tag[];
}

export interface PursuitRules {
  readonly baits: Readonly<Partial<Record<Bait, BaitRules>>>;
  /** Monsters check morale at the start and every so many rounds, or else chase on a reaction roll of `upTo` or less. */
  readonly resolve:
    { readonly by: 'MORALE'; readonly every: number } | { readonly by: 'REACTION'; readonly upTo: number };
  /**
   * `IN_TURN`: a third of a turn's speed each round, by initiative, and a party that has not fought starts a round ahead.
   * `FLAT_OUT`: the whole of it, both sides at once, with no time to map. The faster quarry simply gets away.
   */
  readonly running: 'IN_TURN' | 'FLAT_OUT';
  readonly keepsTrailPercent: number;
  /** The rounds of running that exhaust. Left out, none do. */
  readonly exhaustedAfter?: number;
  readonly caughtMonstersSurrender: boolean;
}

export interface ExplorationRules {
  /** The die of an ability check, and the most that the book adds to it or takes off. Left out, there are none. */
  readonly abilityCheck?: { readonly sides: number; readonly mostModifier: number };
  readonly lights: Readonly<Record<LightSource, LightRules>>;
  /** The races that see in the dark. */
  readonly infravision: readonly (typeof RACES)[number][];
  /** What is eaten first comes first. */
  readonly rationIds: readonly string[];
  /** A check every so many turns, which brings monsters on `chance` in 6. */
  readonly wandering: { readonly everyTurns: number; readonly chance: number };
  /** One turn in this many is spent resting. Left out, none need be. */
  readonly restOneIn?: number;
  readonly monsterReactions: ReactionChart;
  readonly npcReactions: ReactionChart;
  readonly doors: DoorRules;
  readonly innateSkills: readonly InnateSkill[];
  readonly monsterHearing: DieChance;
  readonly lockToolsId: string;
  /** Points off picking pockets for each level that the victim has past `pastLevel`, and the best chance there is. */
  readonly wariness?: { readonly pastLevel: number; readonly perLevel: number; readonly most: number };
  /** Whether a pickpocket is seen on a roll of twice the chance, or only above that. */
  readonly pickpocketSeen: 'AT_DOUBLE' | 'OVER_DOUBLE';
  readonly pursuit: PursuitRules;
}
