import { z } from 'zod';
import { badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { ableCharacters } from '../../rules/exploration/party';
import {
  MOST_REACTION_ROLLS,
  REACTION_LABELS,
  REACTION_WORDS,
  rollReaction as rollOnChart,
  speakerCharisma,
} from '../../rules/exploration/reaction';
import { abilityScoreSchema } from '../../rules/model/basics';
import { sentCharacter } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { nameField } from '../common/basics';
import { defineAction } from '../define';
import { charactersField, sentCharacters } from '../monsters/dwellers';
import { specimenNamed } from './monster-input';
import { reactionText, ReactionType } from './reaction';

const UNTOLD = 'The referee knows how they take it.';

export const rollReaction = defineAction({
  name: 'rollReaction',
  route: '/v1/reactions/roll',
  topic: 'Exploration',
  description:
    'Roll how monsters or an NPC party react, with Charisma and the follow-up rolls that the chart calls for. The rolls are secret. A monster whose nature settles the matter needs no roll.',
  input: {
    npcParty: z.boolean().default(false).describe('Use the chart for a party of NPCs.'),
    monster: nameField('What is met. Some always react in one way, to everyone or to one people.').optional(),
    characters: charactersField.optional().describe('The party, in which the `monster` may see someone that it hates.'),
    companions: z
      .array(nameField('A kind of monster.'))
      .max(LIMITS.partySize)
      .optional()
      .describe('The monsters that go with the party, which the `monster` may hate too.'),
    character: CharacterStateType.optional().describe('Whoever speaks for the party.'),
    charisma: abilityScoreSchema
      .optional()
      .describe('The speaker’s Charisma, in place of a `character`; with neither, the best among `characters`.'),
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
  cost: ({ characters = [], companions = [] }) => 10 + 15 * (characters.length + companions.length),
  run({ character, characters = [], companions = [], monster, charisma, ...request }, context) {
    const { ruleset } = context;
    if (request.npcParty && monster !== undefined) throw badInput('Send "npcParty" or "monster", not both.', 'monster');
    const speaker = character && sentCharacter(ruleset, character);
    sentCharacters(ruleset, characters);
    const party = [
      ...ableCharacters(context, speaker ? [speaker, ...characters] : characters),
      ...companions.map((name, index) => specimenNamed(ruleset, name, `companions.${index}`)),
    ];
    return rollOnChart(context, {
      ...request,
      monster: monster === undefined ? undefined : specimenNamed(ruleset, monster, 'monster'),
      party,
      charisma: charisma ?? speaker?.abilities.charisma ?? speakerCharisma(party),
    });
  },
  summary: (reaction, view) => (view === 'PLAYER' ? UNTOLD : reactionText(reaction)),
  card(reaction, view) {
    if (view === 'PLAYER') return { title: 'Reaction', subtitle: UNTOLD, blocks: [] };
    const items = reaction.outcomes.map(
      (outcome, index) => `Round ${index + 1}, total ${reaction.totals[index]}: they ${REACTION_WORDS[outcome]}.`,
    );
    return { title: 'Reaction', subtitle: reactionText(reaction), blocks: items.length === 0 ? [] : [{ items }] };
  },
});
