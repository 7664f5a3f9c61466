import type { Dice, Labels } from '../../dice/dice';
import type { PlacedMonster } from '../dungeon/room';
import type { MonsterFilter } from '../dungeon/wandering';
import type { RulesContext } from '../model/context';
import {
  SCENARIOS,
  type AdventureRules,
  type ScenarioKind,
  type Setting,
  type SettingRecord,
} from '../model/edition/maps';
import { monsterLevel, parseHitDice, wholeHitDice } from '../model/hit-dice';
import type { Ruleset } from '../model/ruleset';
import type { Monster } from '../model/schemas/monster';

export const ADVENTURE_LABELS = {
  scenario: 'Which scenario',
  setting: 'Which setting, of those that fit the scenario',
  dungeonName: 'The two halves of the dungeon’s name',
  specialMonster: 'Which special monsters',
} as const satisfies Labels;

export interface Premise {
  readonly name: string;
  readonly scenario: ScenarioKind;
  readonly setting: Setting;
  readonly hook: string;
}

const LEAST_LEVELS_ABOVE = 2;
const MOST_LEVELS_ABOVE = 4;

/** Rolls whatever the referee has not chosen. */
export function rollPremise(adventures: AdventureRules, dice: Dice, given: Partial<Omit<Premise, 'hook'>>): Premise {
  const fitting = SCENARIOS.filter(
    (kind) => given.setting === undefined || adventures.scenarios[kind].settings.includes(given.setting),
  );
  const scenario = given.scenario ?? dice.stream('scenario').pick('scenario', fitting);
  const { settings, hooks } = adventures.scenarios[scenario];
  const setting = given.setting ?? dice.stream('setting').pick('setting', settings);
  const { epithets, places } = adventures.settings[setting];
  const naming = dice.stream('name');
  const name = given.name ?? `The ${naming.pick('dungeonName', epithets)} ${naming.pick('dungeonName', places)}`;
  return { name, scenario, setting, hook: dice.stream('hook').pick('scenario', hooks) };
}

export function belongsIn({ tags, kin }: SettingRecord): MonsterFilter {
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
export function specialMonsterChoices(ruleset: Ruleset, partyLevel: number, suits: MonsterFilter): Monster[] {
  const ids = ruleset.dungeon.wandering.flatMap(({ rows }) =>
    rows.flatMap((row) => ('monsterIds' in row ? row.monsterIds : [])),
  );
  const monsters = [...new Set(ids)].map((id) => ruleset.monsters.get(id));
  const least = Math.min(...monsters.map((monster) => misfit(monster, partyLevel)));
  const strongEnough = monsters.filter((monster) => misfit(monster, partyLevel) === least);
  const suitable = strongEnough.filter(suits);
  return suitable.length > 0 ? suitable : strongEnough;
}

/** A chief in the last of the `rooms`, and an associate in any before it. */
export function rollSpecialMonsters(
  { ruleset, dice }: RulesContext,
  rooms: readonly number[],
  partyLevel: number,
  suits: MonsterFilter,
): PlacedMonster[] {
  const choices = specialMonsterChoices(ruleset, partyLevel, suits);
  const picks = dice.stream('special-monsters');
  return rooms
    .toReversed()
    .map((room, index) => ({ room, monster: picks.pick('specialMonster', choices), count: 1, lair: index === 0 }));
}

export function goalOf(
  adventures: AdventureRules,
  scenario: ScenarioKind,
  chief: PlacedMonster,
  floors: number,
): string {
  const kind = chief.monster.name.replace(/ \(.*/, '');
  const room = floors > 1 ? `room ${chief.room} of floor ${floors}` : `room ${chief.room}`;
  return adventures.scenarios[scenario].goal.replace('{chief}', kind).replace('{room}', room);
}
