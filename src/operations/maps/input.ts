import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { checkDungeon } from '../../rules/maps/check';
import { makeDungeon, type Dungeon } from '../../rules/maps/dungeon';
import { dungeonFrom } from '../../rules/maps/load';
import { restockDungeon } from '../../rules/maps/restock';
import type { DungeonState } from '../../rules/maps/state';
import { dungeonStateOf } from '../../rules/maps/store';
import { SCENARIOS, SETTINGS } from '../../rules/model/edition/maps';
import { partyOf } from '../../rules/monsters/dwellers';
import { nameField } from '../common/basics';
import { asQuery, hasSentPacks, linkQuery } from '../common/link-query';
import { enumType, type ActionContext, type Parsed } from '../define';
import { placementsOf, stockingRequest, stockingShape } from '../dungeon/stocking-input';
import { DungeonStateType } from './state-type';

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
  dungeon: DungeonStateType.optional().describe(
    'A dungeon to use in place of a new one. `generateDungeon` stocks its bare rooms; everything else takes it as it is.',
  ),
};
export type DungeonInput = Parsed<typeof dungeonShape>;

/** A dungeon, with the state that keeps it. */
export interface KeptDungeon extends Dungeon {
  readonly state: DungeonState;
}

type Field = Exclude<keyof DungeonInput, 'dungeon'>;

const MAP_FIELDS: readonly Field[] = ['rooms', 'floors'];
const ALL_FIELDS = Object.keys(dungeonShape).filter((name): name is Field => name !== 'dungeon');
/** GraphQL fills in a default before an operation sees its input, so a field at its default counts as left out. */
const DEFAULTS: DungeonInput = z.object(dungeonShape).parse({});

function checkLeftOut(input: DungeonInput, fields: readonly Field[], reason: string): void {
  const given = fields.find((field) => input[field] !== DEFAULTS[field]);
  if (given === undefined) return;
  throw badInput(
    `"${given}" cannot apply beside "dungeon", ${reason}. Leave one of them out, or edit the state.`,
    given,
  );
}

function checkDepth(dungeonLevel: number, floors: number, path: string): void {
  if (dungeonLevel + floors - 1 <= LIMITS.dungeonLevel) return;
  const message = `The lowest floor would lie below dungeon level ${LIMITS.dungeonLevel}. Ask for fewer floors, or start higher.`;
  throw badInput(message, path);
}

function newDungeon(input: DungeonInput, context: ActionContext): KeptDungeon {
  const { dungeonLevel, floors, setting, scenario, name } = input;
  checkDepth(dungeonLevel, floors, 'floors');
  const dungeon = makeDungeon(context, { ...stockingRequest(input, context), floors, setting, scenario, name });
  return { ...dungeon, state: dungeonStateOf(context, dungeon) };
}

function loaded(context: ActionContext, state: DungeonState): KeptDungeon {
  return { ...dungeonFrom(context, state), state };
}

/** The `dungeon` that was sent, checked and as it is, or else a new one. */
export function dungeonStateFor(input: DungeonInput, context: ActionContext): DungeonState {
  const { dungeon } = input;
  if (dungeon === undefined) return newDungeon(input, context).state;
  checkLeftOut(input, ALL_FIELDS, 'which is taken as it is');
  at('dungeon', () => checkDungeon(context.ruleset, dungeon));
  return dungeon;
}

/** The same, to draw. */
export function dungeonFor(input: DungeonInput, context: ActionContext): KeptDungeon {
  return input.dungeon === undefined ? newDungeon(input, context) : loaded(context, dungeonStateFor(input, context));
}

/** A sent dungeon under the name, setting, scenario and depth that the input asks for. */
function amended(input: DungeonInput, dungeon: DungeonState): DungeonState {
  const { name = dungeon.name, setting = dungeon.setting, scenario = dungeon.scenario, dungeonLevel } = input;
  if (dungeonLevel === DEFAULTS.dungeonLevel) return { ...dungeon, name, setting, scenario };
  checkDepth(dungeonLevel, dungeon.floors.length, 'dungeonLevel');
  const floors = dungeon.floors.map((floor, index) => ({ ...floor, dungeonLevel: dungeonLevel + index }));
  return { ...dungeon, name, setting, scenario, floors };
}

/** The `dungeon` that was sent, with its bare rooms stocked, or else a new one. */
export function stockedDungeonFor(input: DungeonInput, context: ActionContext): KeptDungeon {
  const { dungeon } = input;
  if (dungeon === undefined) return newDungeon(input, context);
  checkLeftOut(input, MAP_FIELDS, 'which has its own map');
  at('dungeon', () => checkDungeon(context.ruleset, dungeon));
  const state = amended(input, dungeon);
  const party = partyOf(input, state.floors[0]?.dungeonLevel ?? input.dungeonLevel);
  return loaded(context, restockDungeon(context, state, { ...party, placements: placementsOf(input, context) }));
}

export type Linker = (file: string, query?: Readonly<Record<string, string | number | boolean>>) => string;

/** Makes the addresses of this same dungeon's files. Null when an address cannot hold all that decided it. */
export function linkerFor(input: DungeonInput, context: ActionContext): Linker | null {
  if (input.dungeon !== undefined || hasSentPacks(context)) return null;
  const own = Object.entries(input).filter(([key]) => key in dungeonShape);
  const query = linkQuery(context, { seed: context.seed, ...Object.fromEntries(own) }, LONGEST_QUERY);
  if (query === null) return null;
  return (file, more = {}) => context.link(`/v1/dungeons/${file}`, { ...query, ...asQuery(more) });
}
