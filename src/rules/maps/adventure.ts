import type { Dice, Labels } from '../../dice/dice';
import type { Suits } from '../dungeon/wandering';
import type { Tag } from '../effects/terms';
import { monsterLevel, parseHitDice, wholeHitDice } from '../monsters/hit-dice';
import type { Monster } from '../monsters/monster';
import type { Ruleset } from '../ruleset';
import type { Setting } from './floor';

export const ADVENTURE_LABELS = {
  scenario: 'Which scenario',
  setting: 'Which setting, of those that fit the scenario',
  dungeonName: 'The two halves of the dungeon’s name',
  specialMonster: 'Which special monsters',
} as const satisfies Labels;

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

export interface SettingLore {
  readonly epithets: readonly string[];
  readonly places: readonly string[];
  readonly entrance: string;
  readonly details: readonly string[];
  /** A monster belongs here if it has one of the tags, or one of the words in its id. */
  readonly tags: readonly Tag[];
  readonly kin: readonly string[];
}

/** The tables that an adventure is made up from. */
export interface Lore {
  readonly scenarios: Readonly<Record<ScenarioKind, Scenario>>;
  readonly settings: Readonly<Record<Setting, SettingLore>>;
}

export interface Premise {
  readonly name: string;
  readonly scenario: ScenarioKind;
  readonly setting: Setting;
  readonly hook: string;
}

const LEAST_LEVELS_ABOVE = 2;
const MOST_LEVELS_ABOVE = 4;

/** Rolls whatever the referee has not chosen. */
export function rollPremise(lore: Lore, dice: Dice, given: Partial<Omit<Premise, 'hook'>>): Premise {
  const fitting = SCENARIOS.filter(
    (kind) => given.setting === undefined || lore.scenarios[kind].settings.includes(given.setting),
  );
  const scenario = given.scenario ?? dice.stream('scenario').pick('scenario', fitting);
  const { settings, hooks } = lore.scenarios[scenario];
  const setting = given.setting ?? dice.stream('setting').pick('setting', settings);
  const { epithets, places } = lore.settings[setting];
  const naming = dice.stream('name');
  const name = given.name ?? `The ${naming.pick('dungeonName', epithets)} ${naming.pick('dungeonName', places)}`;
  return { name, scenario, setting, hook: dice.stream('hook').pick('scenario', hooks) };
}

export function belongsIn({ tags, kin }: SettingLore): Suits {
  return (monster) =>
    monster.tags?.some((tag) => tags.includes(tag)) === true ||
    monster.id.split('-').some((word) => kin.includes(word));
}

/** How far a monster is from standing 2 to 4 levels above the party, with or without its asterisks counted. */
// ruling: special-monster-level
function misfit(monster: Monster, partyLevel: number): number {
  const hitDice = parseHitDice(monster.hitDice);
  const tooWeak = partyLevel + LEAST_LEVELS_ABOVE - wholeHitDice(hitDice);
  return Math.max(0, tooWeak, monsterLevel(hitDice) - partyLevel - MOST_LEVELS_ABOVE);
}

/** From the wandering tables of every depth: those of the right strength, and of them those that suit the place. */
export function specialMonsterChoices(ruleset: Ruleset, partyLevel: number, suits: Suits): Monster[] {
  const ids = ruleset.dungeon.wandering.flatMap(({ rows }) =>
    rows.flatMap((row) => ('monsterIds' in row ? row.monsterIds : [])),
  );
  const monsters = [...new Set(ids)].map((id) => ruleset.monsters.get(id));
  const least = Math.min(...monsters.map((monster) => misfit(monster, partyLevel)));
  const strongEnough = monsters.filter((monster) => misfit(monster, partyLevel) === least);
  const suitable = strongEnough.filter(suits);
  return suitable.length > 0 ? suitable : strongEnough;
}
