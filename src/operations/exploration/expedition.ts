import { z } from 'zod';
import { sumBy } from '../../core/math';
import { counted, listed } from '../../core/words';
import type { CharacterState } from '../../rules/characters/state';
import { expeditionStateOf, type Expedition } from '../../rules/exploration/expedition';
import { slowestSpeed } from '../../rules/exploration/party';
import { EXPEDITION_EVENT_KINDS, expeditionStateSchema, MOST_LIGHTS } from '../../rules/exploration/state';
import { isSupply } from '../../rules/items/counts-as';
import { TURNS_PER_DAY } from '../../rules/model/basics';
import type { RulesContext } from '../../rules/model/context';
import { isDeadCharacter } from '../../rules/model/dying';
import { LIGHT_SOURCES } from '../../rules/model/edition/exploration';
import { keySchema } from '../../rules/model/state';
import { CharacterType, characterView } from '../characters/character';
import { enumType, inputType, objectType, stateType, type Frozen, type Parsed } from '../define';
import { wanderingField } from './wandering-input';

const TURNS_PER_HOUR = 6;
const MINUTES_PER_TURN = 10;

export const ExpeditionStateType = stateType(
  'ExpeditionState',
  'A party in a dungeon: its clock, lights and characters. Store it, and send it back unchanged.',
  expeditionStateSchema,
);

const LightSourceType = enumType('LightSource', 'Something to see by.', LIGHT_SOURCES);

const LightInput = inputType('LightInput', 'A light to keep burning.', {
  source: LightSourceType.describe('What burns.'),
  bearer: keySchema
    .optional()
    .describe('The key of who carries it, who needs a free hand; else the first who has one.'),
});

/** What can be set at the start, and changed on any turn. */
export const settingFields = {
  lights: z
    .array(LightInput)
    .max(MOST_LIGHTS)
    .optional()
    .describe('The lights to keep burning; an empty list is none.'),
  alarm: z.boolean().optional().describe('While it is true, wandering monsters are checked for every turn.'),
  wanderingChance: z.int().min(0).max(6).optional().describe('In 6. The book’s is 1, and 0 stops the checks.'),
  wanderingMonsters: wanderingField,
};

const LightType = objectType('Light', 'A light that is burning.', {
  source: LightSourceType.describe('What burns.'),
  bearer: z.string().nullable().describe('The key of who carries it.'),
  turnsLeft: z.int().describe('Until it goes out.'),
  radius: z.int().describe('How far it reaches, in feet.'),
});

const EventType = objectType('ExpeditionEvent', 'One thing that happened as time went by.', {
  turn: z.int().describe('When.'),
  kind: enumType('ExpeditionEventKind', 'What can happen as time goes by.', EXPEDITION_EVENT_KINDS).describe('What.'),
  text: z.string().describe('A readable line.'),
  target: z.string().nullable().describe('The key of the character that it concerns.'),
  secret: z.boolean().describe('Whether it is for the referee alone.'),
});

export const expeditionShape = {
  turn: z.int().describe('Turns gone by since the start.'),
  elapsed: z.string().describe('The same in words: `2 hours and 10 minutes`.'),
  dungeonLevel: z.int().describe('Where the party is.'),
  characters: z.array(CharacterType).describe('The party, less what it has burned and eaten.'),
  movement: z.int().nullable().describe('Feet a turn, at the pace of the slowest; null with no characters.'),
  lights: z.array(LightType).describe('What is burning.'),
  supplies: objectType('Supplies', 'What a party has left to burn and to eat.', {
    torches: z.int().describe('Not yet lit.'),
    oil: z.int().describe('Flasks.'),
    rations: z.int().describe('Days of food for one.'),
  })
    .nullable()
    .describe('What the living carry between them; null with no characters.'),
  alarm: z.boolean().describe('Whether wandering monsters are checked for every turn.'),
  events: z.array(EventType).describe('What happened in this call, in order.'),
  state: ExpeditionStateType.describe('Send this to `advanceTurn` as its `expedition`.'),
};
export type ExpeditionView = Parsed<typeof expeditionShape>;

function elapsedText(turns: number): string {
  const parts = [
    [Math.floor(turns / TURNS_PER_DAY), 'day'],
    [Math.floor((turns % TURNS_PER_DAY) / TURNS_PER_HOUR), 'hour'],
    [(turns % TURNS_PER_HOUR) * MINUTES_PER_TURN, 'minute'],
  ] as const;
  return turns === 0
    ? 'no time'
    : listed(parts.filter(([count]) => count > 0).map(([count, unit]) => counted(count, unit)));
}

function suppliesOf(
  { ruleset, options }: RulesContext,
  characters: readonly CharacterState[],
): ExpeditionView['supplies'] {
  if (characters.length === 0) return null;
  const items = characters.filter((each) => !isDeadCharacter(options, each)).flatMap(({ equipment }) => equipment);
  const count = (...ids: string[]): number =>
    sumBy(items, (item) => (isSupply(ruleset, item, ...ids) ? item.quantity : 0));
  const { lights, rationIds } = ruleset.exploration;
  return { torches: count(lights.TORCH.fuelId), oil: count(lights.LANTERN.fuelId), rations: count(...rationIds) };
}

export function expeditionView(expedition: Expedition): Frozen<ExpeditionView> {
  const { ruleset } = expedition.fight;
  const state = expeditionStateOf(expedition);
  const { turn, dungeonLevel, alarm, characters, lights } = state;
  return {
    turn,
    elapsed: elapsedText(turn),
    dungeonLevel,
    characters: characters.map((character) => characterView(expedition.fight, character)),
    movement: slowestSpeed(expedition.fight.creatures),
    lights: lights.map((light) => ({
      ...light,
      bearer: light.bearer ?? null,
      radius: ruleset.exploration.lights[light.source].radius,
    })),
    supplies: suppliesOf(expedition.fight, characters),
    alarm,
    events: expedition.events,
    state,
  };
}
