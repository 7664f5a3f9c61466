import { z } from 'zod';
import { REACTION_WORDS } from '../../rules/exploration/reaction';
import { REACTIONS } from '../../rules/model/edition/exploration';
import { printGold } from '../../rules/treasure/coins';
import { enumType, objectType } from '../define';

const OutcomeType = enumType('ReactionOutcome', 'How monsters or NPCs take to the party.', REACTIONS);

export const ReactionType = objectType('Reaction', 'How those who are met take to the party.', {
  outcome: OutcomeType.describe('Their mood after the latest roll.'),
  settled: z
    .boolean()
    .describe('False while the chart calls for another roll, should the party do nothing for a round.'),
  totals: z.array(z.int()).describe('Each round’s modified roll. Send it to `rollReaction` as `earlier` to go on.'),
  outcomes: z.array(OutcomeType).describe('What each of those rolls gave.'),
  price: z.number().nullable().describe('In gp, for the information that an NPC party would buy or sell.'),
  fixed: z.boolean().describe('Whether the monsters’ nature settled it with no roll, so that `totals` is empty.'),
  note: z.string().nullable().describe('Why it is fixed; or, when no party was sent, whom these monsters single out.'),
});

export function reactionText({ outcome, settled, price, note }: z.output<typeof ReactionType>): string {
  const terms = price === null ? '' : `, for ${printGold(price)}`;
  const next = settled ? '' : ' If the party does nothing, roll again next round.';
  return `They ${REACTION_WORDS[outcome]}${terms}.${next}${note === null ? '' : ` ${note}`}`;
}
