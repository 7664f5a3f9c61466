import { z } from 'zod';
import { badInput } from '../../core/errors';
import { sumBy } from '../../core/math';
import { counted } from '../../core/words';
import { roundsText } from '../../rules/model/effects/duration';
import { unloggedDice } from '../../dice/roller';
import {
  PURSUIT_EVENT_KINDS,
  PURSUIT_OUTCOMES,
  PURSUIT_SIDES,
  type PursuitOutcome,
} from '../../rules/exploration/chase';
import { pursue, PURSUIT_LABELS } from '../../rules/exploration/pursuit';
import { BAITS } from '../../rules/model/edition/exploration';
import { CharacterType, characterView } from '../characters/character';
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
  surrendered: z.boolean().describe('Whether monsters that were caught gave themselves up, as they do under BASIC.'),
  exhausted: z.boolean().describe('Whether the party ran until it was exhausted: 30 rounds, under BX.'),
  characters: z.array(CharacterType).describe('Those that were sent, as they now stand.'),
  notes: z.array(z.string()).describe('What the referee should know or settle.'),
};

function pursuitText({ fleeing, outcome, rounds, distance, surrendered, notes }: Parsed<typeof resultShape>): string {
  const after = `after ${roundsText(rounds)}`;
  const party = fleeing === 'PARTY';
  const endings: Record<PursuitOutcome, string> = {
    NOT_PURSUED: 'The monsters let the party go.',
    GAVE_UP: `The monsters give up ${after}.`,
    TOOK_BAIT: 'The monsters stop at what was dropped, and the party gets away.',
    LOST_TRAIL: `The ${party ? 'monsters lose' : 'party loses'} the trail ${after}.`,
    CAUGHT: party
      ? `The party is caught ${after}.`
      : `The monsters are caught ${after}${surrendered ? ', and surrender' : ''}.`,
    STILL_RUNNING: `The chase goes on ${after}, ${counted(distance, 'foot', 'feet')} apart.`,
    OUTRAN: party ? 'The party is the faster, and gets away.' : 'The monsters are the faster, and get away.',
  };
  return [endings[outcome], ...notes].join(' ');
}

export const resolvePursuit = defineAction({
  name: 'resolvePursuit',
  route: '/v1/pursuits/resolve',
  topic: 'Exploration',
  description:
    'Run a chase through a dungeon round by round, with the pursuers’ resolve, dropped bait, losing the trail and exhaustion.',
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
    fromCombat: z
      .boolean()
      .default(false)
      .describe('The party breaks off a fight. It has no head start under BASIC, and is always chased under BX.'),
    pursues: z.boolean().optional().describe('Whether the monsters give chase. Left out, the dice decide.'),
    tracks: z.boolean().default(false).describe('The monsters follow by scent or the like, and never lose the trail.'),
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
  cost: ({ monsters, characters = [], maxRounds }) =>
    actionCost([monsters]) + sumBy(characters, ({ equipment }) => 25 + equipment.length) + maxRounds,
  result: objectType('Pursuit', 'How a chase went.', resultShape),
  run({ monsters, characters, ...request }, context) {
    const { ruleset, options, seed } = context;
    const { fleeing } = request;
    if (request.guessesRight && fleeing === 'PARTY')
      throw badInput('Players guess only when the MONSTERS flee.', 'guessesRight');
    if (fleeing === 'MONSTERS' && (request.tracks || request.pursues !== undefined)) {
      const field = request.tracks ? 'tracks' : 'pursues';
      throw badInput(`"${field}" is for monsters that chase the PARTY. Leave it out.`, field);
    }
    const party = sentCharacters(ruleset, characters);
    // Hit points play no part in a chase, so their dice stay out of the log.
    const foes = new SentRoster({ ruleset, options, dice: unloggedDice(seed) }).all(monsters, 'monsters', 1);
    const pursuit = pursue(context, party, foes, request);
    return {
      fleeing,
      ...pursuit,
      characters: pursuit.characters.map((character) => characterView(context, character)),
      success: pursuit.outcome !== 'CAUGHT' && pursuit.outcome !== 'STILL_RUNNING',
    };
  },
  summary: pursuitText,
  card: (result) => ({
    title: 'A chase',
    subtitle: pursuitText(result),
    blocks: [{ items: result.events.map(({ round, text }) => `Round ${round}: ${text}`) }],
  }),
});
