import { z } from 'zod';
import { at, required } from '../../core/errors';
import { counted } from '../../core/words';
import { rest, REST_LABELS } from '../../rules/campaign/rest';
import { checkParty } from '../../rules/characters/check';
import { characterOf, creatureIn } from '../../rules/combat/creatures';
import { openFight } from '../../rules/combat/fight';
import { CharacterType, characterView } from '../characters/character';
import { EXAMPLE_FIGHTER } from '../characters/example-characters';
import { eventsBlock, EventType, eventView } from '../common/event';
import { defineAction, objectType } from '../define';
import { charactersField } from '../monsters/dwellers';
import { partyCost } from './fields';

const LONGEST_REST = 365;

const RestType = objectType('Rest', 'Characters who have rested.', {
  days: z.int().describe('The full days that went by; 0 for one night.'),
  characters: z.array(CharacterType).describe('The characters afterward, in the order sent.'),
  healed: z.array(z.int()).describe('The hit points that each regained, in the same order.'),
  events: z.array(EventType).describe('What else happened: conditions that ended, or ran their course.'),
});
type RestView = z.output<typeof RestType>;

function span({ days }: RestView): string {
  return days === 0 ? 'A night’s sleep' : `${counted(days, 'day')} of rest`;
}

function standings({ characters, healed }: RestView): [name: string, health: string][] {
  return characters.map(({ name, hitPoints: { current, max }, conditions, dead, dying }, index) => {
    const gain = healed[index] ? ` (+${healed[index]})` : '';
    return [
      name,
      dead ? 'dead' : [`${dying ? 'dying at ' : ''}${current} of ${max} hp${gain}`, ...conditions].join(', '),
    ];
  });
}

export const restCharacters = defineAction({
  name: 'restCharacters',
  route: '/v1/characters/rest',
  topic: 'Campaign',
  description:
    'Let characters rest. Each full day in bed heals 1d4 hit points, or 1d3 under BX. Conditions run their course, and spells that were cast are learned again.',
  input: {
    characters: charactersField.min(1).describe('Who rests.'),
    days: z
      .int()
      .min(0)
      .max(LONGEST_REST)
      .optional()
      .describe(
        'Full days in bed; 1 when left out. 0 is one night’s sleep, which brings back spells but heals nothing.',
      ),
    untilHealed: z
      .boolean()
      .default(false)
      .describe('Stop once nobody is hurt. `days` is then the most to spend, and a year when left out.'),
  },
  example: { characters: [EXAMPLE_FIGHTER], untilHealed: true, seed: 'crypt' },
  labels: REST_LABELS,
  result: RestType,
  cost: ({ characters, untilHealed, days = untilHealed ? LONGEST_REST : 1 }) =>
    partyCost(characters) + (characters.length * days) / 2,
  run({ characters, untilHealed, days = untilHealed ? LONGEST_REST : 1 }, context) {
    const { ruleset } = context;
    at('characters', () => checkParty(ruleset, characters));
    const fight = openFight(
      context,
      characters.map((character) => creatureIn(context, { character })),
    );
    return {
      days: rest(fight, days, untilHealed),
      characters: fight.creatures.map((each) => characterView(context, required(characterOf(each), 'character'))),
      healed: fight.creatures.map(({ hitPoints }, index) =>
        Math.max(0, hitPoints - (characters[index]?.hitPoints ?? 0)),
      ),
      events: (fight.events ?? []).map(eventView),
    };
  },
  summary: (rested) =>
    `${span(rested)}. ${standings(rested)
      .map((each) => each.join(': '))
      .join('; ')}.`,
  card: (rested, view) => ({
    title: span(rested),
    blocks: [{ facts: standings(rested) }, eventsBlock(rested.events, view)],
  }),
});
