import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import type { View } from '../../formats/card';
import {
  hasLoyalty,
  HIGHEST_LOYALTY,
  LOWEST_LOYALTY,
  LOYALTY_LABELS,
  LOYALTY_OCCASIONS,
  LOYALTY_OUTCOMES,
  retainersAmong,
  rollLoyalty,
  tryLoyalty,
} from '../../rules/campaign/loyalty';
import { checkParty } from '../../rules/characters/check';
import { CharacterType, characterView } from '../characters/character';
import { defineAction, enumType, objectType } from '../define';
import { charactersField } from '../monsters/dwellers';
import { partyCost, retainerKeysField } from './fields';

const CheckType = objectType('LoyaltyCheck', 'One retainer’s check.', {
  key: z.string().nullable().describe('Its key; null for a bare score.'),
  name: z.string().nullable().describe('Its name.'),
  loyalty: z.int().describe('Its score from now on, which its state keeps as `retainer.morale`.'),
  roll: z.int().describe('The 2d6.'),
  success: z.boolean().describe('Whether it passed.'),
  outcome: enumType(
    'LoyaltyOutcome',
    'What a retainer does. FLEES is for now, and LEAVES for good.',
    LOYALTY_OUTCOMES,
  ).describe('What it does.'),
});

const LoyaltyType = objectType('Loyalty', 'Retainers whose loyalty has been tried.', {
  checks: z.array(CheckType).describe('One for each who checked.'),
  characters: z
    .array(CharacterType)
    .describe('Those who were sent, less any who left. One who flees is AFRAID for a turn.'),
  departed: z.array(CharacterType).describe('Those who left, and are retainers no more.'),
});

const OUTCOME_WORDS = { STAYS: 'stays', FLEES: 'flees', LEAVES: 'leaves for good' } as const;

function checkLines({ checks }: z.output<typeof LoyaltyType>, view: View): string[] {
  return checks.map(
    ({ name, roll, loyalty, outcome }) =>
      `${name ?? 'The retainer'} ${OUTCOME_WORDS[outcome]}${view === 'PLAYER' ? '' : ` (rolled ${roll}, loyalty ${loyalty})`}.`,
  );
}

const changeField = z.int().min(-10).max(10).default(0);

export const checkLoyalty = defineAction({
  name: 'checkLoyalty',
  route: '/v1/retainers/loyalty',
  topic: 'Campaign',
  description:
    'Check retainers’ loyalty on 2d6. One who fails flees from unusual peril, or leaves for good after an adventure.',
  availableIn: hasLoyalty,
  input: {
    characters: charactersField.min(1).optional().describe('The party, or only its retainers.'),
    retainers: retainerKeysField.describe('The keys of those who check; else every living retainer.'),
    loyalty: z
      .int()
      .min(LOWEST_LOYALTY)
      .max(HIGHEST_LOYALTY)
      .optional()
      .describe('A bare score, in place of `characters`.'),
    occasion: enumType(
      'LoyaltyOccasion',
      'When loyalty is checked: in unusual peril, or after an adventure.',
      LOYALTY_OCCASIONS,
    )
      .default('ADVENTURE')
      .describe('Why it is checked.'),
    modifier: changeField.describe('Added to the score for this roll.'),
    treatment: changeField.describe('Added to the score for good, before the roll, for good or bad treatment.'),
  },
  example: { loyalty: 7, occasion: 'PERIL', seed: 'crypt' },
  labels: LOYALTY_LABELS,
  cost: ({ characters = [] }) => 1 + partyCost(characters),
  result: LoyaltyType,
  run({ characters, retainers: keys, loyalty, ...trial }, context) {
    const { ruleset, options } = context;
    if (loyalty !== undefined && (characters ?? keys) === undefined) {
      return {
        checks: [{ key: null, name: null, ...rollLoyalty(context, loyalty, trial) }],
        characters: [],
        departed: [],
      };
    }
    if (characters === undefined || loyalty !== undefined)
      throw badInput('Give either "characters" or a bare "loyalty".', 'characters');
    at('characters', () => checkParty(ruleset, characters));
    const { checks, staying, departed } = tryLoyalty(
      context,
      characters,
      retainersAmong(options, characters, keys),
      trial,
    );
    return {
      checks,
      characters: staying.map((each) => characterView(context, each)),
      departed: departed.map((each) => characterView(context, each)),
    };
  },
  summary: (loyalty, view) => checkLines(loyalty, view).join(' '),
  card: (loyalty, view) => ({ title: 'Loyalty', blocks: [{ items: checkLines(loyalty, view) }] }),
});
