import { z } from 'zod';
import { ERROR_CODES } from '../../src/core/errors';
import { enumType, objectType, type Topic } from '../../src/operations/define';
import { PROBLEM_TYPE } from '../../src/server/http/problem';

export const INTRODUCTION = `A stateless rules service for the classic fantasy role-playing game.

- Each operation here is also a field of the same name at \`/graphql\`, with the same JSON. Files are REST only.
- An action answers with its \`seed\`, its dice and its \`result\`. The same input and seed always give the same outcome, so give each step of a series a seed of its own, or none.
- Whatever lasts between calls has a \`state\`. Store it, and send it back unchanged.
- \`?format=\` or \`Accept: text/plain\` gives an answer that people can read.
- \`?include=text,changed\` adds the readable answer, and the states that an action made or changed, to the JSON.`;

export const INCLUDE_DESCRIPTION = 'Fields to add to the JSON. It cannot go with another `format`.';

export const TOPIC_DESCRIPTIONS: Readonly<Record<Topic, string>> = {
  'Look-ups': 'Monsters, spells, items, classes, tables and rulings.',
  Dice: 'Rolling notation as players type it.',
  Games: 'A whole game, from town to dungeon and back, one command at a time.',
  Characters: 'Rolling characters and parties.',
  Combat: 'The single steps of a fight.',
  Battles: 'Whole fights, round by round or to the end.',
  Treasure: 'Hoards and magic items.',
  Dungeons: 'Stocked and mapped dungeons, and their files.',
  Exploration: 'Turns, encounters and checks underground.',
  Campaign: 'What happens between adventures.',
  Wilderness: 'Travel and encounters outdoors.',
  Sea: 'Voyages, chases and fights between ships.',
  Town: 'Hirelings, research and services.',
  Strongholds: 'Building, followers and domains.',
  Blackmoor: 'The 1975 supplement’s monks and assassins.',
  Odds: 'Exact chances and simulated fights.',
  Packs: 'A table’s own content and house rules.',
  Imports: 'Stat blocks, tables and characters, as people have them.',
  Foundry: 'Dungeons and rulesets as modules for Foundry VTT, each with a manifest that installs it.',
};

const FaultType = objectType('Fault', 'One thing that is wrong with an input.', {
  path: z.string().describe('Where it is, as in `sides.0.combatants.1.weapon`. Empty for the input as a whole.'),
  message: z.string().describe('What is wrong, and how to put it right.'),
});

const SuggestionType = objectType('ProblemSuggestion', 'Something that the caller may have meant.', {
  id: z.string().describe('What to send instead.'),
  name: z.string().describe('Its name.'),
});

export const ProblemType = objectType('Problem', 'A refusal, as RFC 9457 has it.', {
  type: z.string().describe('Always `about:blank`: `code` tells problems apart.'),
  title: z.string().describe('The name of the HTTP status.'),
  status: z.int().describe('The HTTP status.'),
  code: enumType('ErrorCode', 'The kind of refusal.', ERROR_CODES),
  detail: z.string().describe('The cause and the way out.'),
  errors: z.array(FaultType).describe('Each fault in the input.'),
  suggestions: z.array(SuggestionType).describe('What may have been meant, best first.'),
});

const REFUSALS = [
  [400, 'BadInput', 'BAD_INPUT: malformed, mistyped or out of range.'],
  [401, 'Unauthorized', 'UNAUTHORIZED: the service has API keys, and none of them was sent.'],
  [404, 'NotFound', 'NOT_FOUND or AMBIGUOUS_NAME: the name in the path fits nothing, or several things.'],
  [413, 'TooLarge', 'LIMIT_EXCEEDED: the body is over 1 MB.'],
  [422, 'Refused', 'RULE_VIOLATION, LIMIT_EXCEEDED, NOT_FOUND or AMBIGUOUS_NAME.'],
  [429, 'RateLimited', 'RATE_LIMITED: wait for as many seconds as Retry-After says.'],
  [503, 'Unavailable', 'OVERLOADED or TIMEOUT: the worker pool is full, or its deadline passed.'],
] as const;

export const REFUSAL_RESPONSES = Object.fromEntries(
  REFUSALS.map(([, name, description]) => [
    name,
    { description, content: { [PROBLEM_TYPE]: { schema: { $ref: '#/components/schemas/Problem' } } } },
  ]),
);

export function refusalsExcept(statuses: readonly number[]): Record<string, object> {
  const possible = REFUSALS.filter(([status]) => !statuses.includes(status));
  return Object.fromEntries(possible.map(([status, name]) => [status, { $ref: `#/components/responses/${name}` }]));
}
