import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { checkDungeon } from '../../rules/maps/check';
import { makeDungeon, type Dungeon } from '../../rules/maps/dungeon';
import { dungeonFrom } from '../../rules/maps/load';
import type { DungeonState } from '../../rules/maps/state';
import { dungeonStateOf } from '../../rules/maps/store';
import { SCENARIOS, SETTINGS } from '../../rules/model/edition/maps';
import { nameField } from '../common/basics';
import { enumType, type ActionContext, type Parsed } from '../define';
import { stockingCost, stockingRequest, stockingShape } from '../dungeon/stocking-input';
import { DungeonStateType } from './state-type';

const LAYOUT_COST_PER_ROOM = 60;
/** Servers and chat clients begin to refuse addresses at about this length. */
const LONGEST_QUERY = 1_800;

export const SettingType = enumType('Setting', 'What a dungeon was built or worn out as.', SETTINGS);
export const ScenarioType = enumType('Scenario', 'Why the party goes into a dungeon.', SCENARIOS);

export const dungeonShape = {
  ...stockingShape,
  dungeonLevel: stockingShape.dungeonLevel.describe(
    'How deep the top floor lies. Each floor below is one level deeper.',
  ),
  specialMonsters: stockingShape.specialMonsters.describe(
    'Monsters for the lowest floor, the chief first. Left out, they are picked 2 to 4 levels above the party.',
  ),
  floors: z.int().min(1).max(LIMITS.floors).default(1).describe('How many floors there are.'),
  setting: SettingType.optional().describe('Shapes the rooms, their details and the monsters. Left out, it is rolled.'),
  scenario: ScenarioType.optional().describe('Why the party goes in. Left out, one that fits the setting is rolled.'),
  name: nameField('What the dungeon is called. Left out, a name is rolled.').optional(),
  dungeon: DungeonStateType.optional().describe('A dungeon of your own, in place of a new one.'),
};
export type DungeonInput = Parsed<typeof dungeonShape>;

export function dungeonCost(input: DungeonInput): number {
  return input.floors * (stockingCost(input) + input.rooms * LAYOUT_COST_PER_ROOM);
}

function newDungeon(input: DungeonInput, context: ActionContext): Dungeon {
  const { dungeonLevel, floors, setting, scenario, name } = input;
  if (dungeonLevel + floors - 1 > LIMITS.dungeonLevel) {
    const message = `The lowest floor would lie below dungeon level ${LIMITS.dungeonLevel}. Ask for fewer floors, or start higher.`;
    throw badInput(message, 'floors');
  }
  return makeDungeon(context, { ...stockingRequest(input, context), floors, setting, scenario, name });
}

/** The `dungeon` that was sent, checked, or else a new one. */
export function dungeonStateFor(input: DungeonInput, context: ActionContext): DungeonState {
  const { dungeon } = input;
  if (dungeon === undefined) return dungeonStateOf(context, newDungeon(input, context));
  at('dungeon', () => checkDungeon(context.ruleset, dungeon));
  return dungeon;
}

export function dungeonFor(input: DungeonInput, context: ActionContext): Dungeon {
  return input.dungeon === undefined
    ? newDungeon(input, context)
    : dungeonFrom(context, dungeonStateFor(input, context));
}

export type Linker = (file: string, query?: Readonly<Record<string, string | number | boolean>>) => string;

function asQuery(fields: object): Record<string, string> {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    given.map(([key, value]) => [key, typeof value === 'string' ? value : JSON.stringify(value)]),
  );
}

/** Makes the addresses of this same dungeon's files. Null when an address cannot hold all that decided it. */
export function linkerFor(input: DungeonInput, context: ActionContext): Linker | null {
  if (input.dungeon !== undefined) return null;
  const { seed, ruleset, options, registry, packs } = context;
  const own = Object.entries(input).filter(([key]) => key in dungeonShape);
  const query = asQuery({
    seed,
    ruleset: ruleset.id,
    ...Object.fromEntries(own),
    options: Object.keys(options).length > 0 ? options : undefined,
    packs: packs.length > 0 ? ruleset.packs.join() : undefined,
  });
  const search = new URLSearchParams(query);
  // Half a character does not survive being put in an address.
  const isFaithful = [...search].every(([key, value]) => query[key] === value);
  const wasSent = context.suppliedDice || packs.some((pack) => registry.loaded.get(pack.id) !== pack);
  if (wasSent || !isFaithful || search.toString().length > LONGEST_QUERY) return null;
  return (file, more = {}) => context.link(`/v1/dungeons/${file}`, { ...query, ...asQuery(more) });
}
