import type { Tag } from '../effects/terms';

export const SETTINGS = ['CAVE', 'MINE', 'CRYPT', 'TEMPLE', 'CASTLE_CELLAR'] as const;
export type Setting = (typeof SETTINGS)[number];

export const SCENARIOS = [
  'EXPLORATION',
  'OUTPOST',
  'RESCUE',
  'RELIC',
  'RECLAIMING',
  'ANCIENT_EVIL',
  'BOUNTY',
  'LOST_EXPEDITION',
  'PORTAL',
  'CURE',
] as const;
export type ScenarioKind = (typeof SCENARIOS)[number];

export interface Scenario {
  readonly settings: readonly Setting[];
  /** What the players are told. */
  readonly hooks: readonly string[];
  /** Where the goal lies. `{chief}` stands for the special monster, and `{room}` for its room. */
  readonly goal: string;
}

export interface SettingRecord {
  readonly epithets: readonly string[];
  readonly places: readonly string[];
  readonly entrance: string;
  readonly details: readonly string[];
  /** A monster belongs here if it has one of the tags, or one of the words in its id. */
  readonly tags: readonly Tag[];
  readonly kin: readonly string[];
}

/** The tables that an adventure is made up from. */
export interface AdventureRules {
  readonly scenarios: Readonly<Record<ScenarioKind, Scenario>>;
  readonly settings: Readonly<Record<Setting, SettingRecord>>;
}
