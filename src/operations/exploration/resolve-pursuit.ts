import { z } from 'zod';
import { badInput } from '../../core/errors';
import { counted } from '../../core/words';
import { unloggedDice } from '../../dice/roller';
import {
  pursue,
  PURSUIT_EVENT_KINDS,
  PURSUIT_LABELS,
  PURSUIT_OUTCOMES,
  PURSUIT_SIDES,
  type PursuitOutcome,
} from '../../rules/exploration/pursuit';
import { BAITS } from '../../rules/model/edition/exploration';
import { actionCost } from '../combat/action';
import { CombatantInput } from '../combat/combatant-input';
import { SentRoster } from '../combat/sent-roster';
import { defineAction, enumType, objectType, type Parsed } from '../define';
import { charactersField, sentCharacters } from '../monsters/dwellers';

const MOST_ROUNDS = 200;
const roundField = z.int().min(1).max(MOST_ROUNDS);
const SideType = enumType('PursuitSide', 'One side of a chase.', PURSUIT_SIDES);

const EventType = objectType('PursuitEvent', 'One thing that happened in a chase.', {
  round: z.int().describe('When.'),
  kind: enumType('PursuitEventKind', 'What can happen in a chase.', PURSUIT_EVENT_KINDS).describe('What.'),
  text: z.string().describe('A readable line.'),
});

const resultShape = {
  fleeing: SideType.describe('Who ran.'),
  outcome: enumType('PursuitOutcome', 'How a chase ended.', PURSUIT_OUTCOMES).describe('How it ended.'),
  success: z.boolean().describe('Whether those who ran got away.'),
  rounds: z.int().describe('How long it took.'),
  distance: z.int().describe('Feet between the sides at the end.'),
  events: z.array(EventType).describe('Round by round.'),
};

function pursuitText({ fleeing, outcome, rounds, distance }: Parsed<typeof resultShape>): string {
  const after = `after ${counted(rounds, 'round')}`;
  const party = fleeing === 'PARTY';
  const endings: Record<PursuitOutcome, string> = {
    NOT_PURSUED: 'The monsters let the party go.',
    GAVE_UP: `The monsters give up ${after}.`,
    TOOK_BAIT: 'The monsters stop at what was dropped, and the party gets away.',
    LOST_TRAIL: `The ${party ? 'monsters lose' : 'party loses'} the trail ${after}.`,
    CAUGHT: party ? `The party is caught ${after}.` : `The monsters are caught ${after}, and surrender.`,
    STILL_RUNNING: `The chase goes on ${after}, ${counted(distance, 'foot', 'feet')} apart.`,
  };
  return endings[outcome];
}

export const resolvePursuit = defineAction({
  name: 'resolvePursuit',
  route: '/v1/pursuits/resolve',
  topic: 'Exploration',
  description:
    'Run a chase through a dungeon round by round, with the pursuers’ morale, dropped bait and losing the trail.',
  input: {
    monsters: CombatantInput.describe('The other side, such as `{ "monster": "ogre" }` or `{ "group": ... }`.'),
    characters: charactersField.optional().describe('The party, which keeps to the pace of its slowest.'),
    movement: z
      .int()
      .min(0)
      .max(1_000)
      .optional()
      .describe('The party’s feet a turn, in place of `characters`; else 120.'),
    fleeing: SideType.default('PARTY').describe('Who runs.'),
    distance: z.int().min(0).max(10_000).default(30).describe('Feet between the sides at the start.'),
    fromCombat: z.boolean().default(false).describe('The party breaks off a fight, and so has no round’s head start.'),
    bait: enumType('Bait', 'What a fleeing party leaves behind. Only BX has a rule for oil.', BAITS)
      .optional()
      .describe('Dropped in the first round, the one try that an encounter allows.'),
    turnings: z
      .array(roundField)
      .max(MOST_ROUNDS)
      .default([])
      .describe('The rounds in which those who run turn off out of sight.'),
    guessesRight: z.boolean().default(false).describe('The players guess which way fleeing monsters turned.'),
    deadEnd: roundField.optional().describe('The last round in which those who run have anywhere to go.'),
    maxRounds: roundField.default(30).describe('When to stop a chase that has not ended.'),
  },
  example: { monsters: { monster: 'ogre' }, movement: 90, bait: 'TREASURE', turnings: [3], seed: 'crypt' },
  labels: PURSUIT_LABELS,
  cost: ({ monsters, characters = [], maxRounds }) => actionCost([monsters]) + 10 * characters.length + maxRounds,
  result: objectType('Pursuit', 'How a chase went.', resultShape),
  run({ monsters, characters, ...request }, context) {
    const { ruleset, options, seed } = context;
    const { fleeing } = request;
    if (request.guessesRight && fleeing === 'PARTY')
      throw badInput('Players guess only when the MONSTERS flee.', 'guessesRight');
    const party = sentCharacters(ruleset, characters);
    // Hit points play no part in a chase, so their dice stay out of the log.
    const foes = new SentRoster({ ruleset, options, dice: unloggedDice(seed) }).all(monsters, 'monsters', 1);
    const pursuit = pursue(context, party, foes, request);
    return { fleeing, ...pursuit, success: pursuit.outcome !== 'CAUGHT' && pursuit.outcome !== 'STILL_RUNNING' };
  },
  summary: pursuitText,
  card: (result) => ({
    title: 'A chase',
    subtitle: pursuitText(result),
    blocks: [{ items: result.events.map(({ round, text }) => `Round ${round}: ${text}`) }],
  }),
});
