import { z } from 'zod';
import {
  MOST_REACTION_ROLLS,
  REACTION_LABELS,
  REACTION_WORDS,
  rollReaction as rollOnChart,
} from '../../rules/exploration/reaction';
import { abilityScoreSchema } from '../../rules/model/basics';
import { sentCharacter } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { defineAction } from '../define';
import { reactionText, ReactionType } from './reaction';

const UNTOLD = 'The referee knows how they take it.';

export const rollReaction = defineAction({
  name: 'rollReaction',
  route: '/v1/reactions/roll',
  topic: 'Exploration',
  description:
    'Roll how monsters or an NPC party react, with Charisma and the follow-up rolls that the chart calls for. The rolls are secret.',
  input: {
    npcParty: z.boolean().default(false).describe('Use the chart for a party of NPCs.'),
    character: CharacterStateType.optional().describe('Whoever speaks for the party.'),
    charisma: abilityScoreSchema.optional().describe('The speaker’s Charisma, in place of a `character`.'),
    modifier: z.int().min(-12).max(12).default(0).describe('Added to each roll, for a bribe or an insult.'),
    earlier: z
      .array(z.int().min(-30).max(40))
      .max(MOST_REACTION_ROLLS - 1)
      .default([])
      .describe('The `totals` of a reaction that is not yet settled, to go on from there.'),
    rounds: z
      .int()
      .min(1)
      .max(MOST_REACTION_ROLLS)
      .default(MOST_REACTION_ROLLS)
      .describe('The most rolls to make now. With 1, the party can act before the next.'),
  },
  example: { charisma: 16, seed: 'parley' },
  labels: REACTION_LABELS,
  result: ReactionType,
  run({ character, charisma, ...request }, context) {
    const speaker = character && sentCharacter(context.ruleset, character);
    return rollOnChart(context, { ...request, charisma: charisma ?? speaker?.abilities.charisma });
  },
  summary: (reaction, view) => (view === 'PLAYER' ? UNTOLD : reactionText(reaction)),
  card(reaction, view) {
    if (view === 'PLAYER') return { title: 'Reaction', subtitle: UNTOLD, blocks: [] };
    const items = reaction.outcomes.map(
      (outcome, index) => `Round ${index + 1}, total ${reaction.totals[index]}: they ${REACTION_WORDS[outcome]}.`,
    );
    return { title: 'Reaction', subtitle: reactionText(reaction), blocks: [{ items }] };
  },
});
