import { at } from '../../core/errors';
import { checkParty } from '../../rules/characters/check';
import { beginExpedition } from '../../rules/exploration/setup';
import { defineAction, objectType } from '../define';
import { charactersField, dungeonLevelField } from '../monsters/dwellers';
import { expeditionShape, expeditionView, settingFields } from './expedition';
import { lightText, partyBlock, turnEventsBlock } from './expedition-card';
import { wanderingList } from './wandering-input';

export const startExpedition = defineAction({
  name: 'startExpedition',
  route: '/v1/expeditions/start',
  topic: 'Exploration',
  description:
    'Start the clock on a trip into a dungeon. Unless `lights` says otherwise, the party lights one torch, or failing that a lantern.',
  input: {
    characters: charactersField
      .default([])
      .describe('The party, whose torches, oil and food are then used up. With none, only time is kept.'),
    dungeonLevel: dungeonLevelField.default(1).describe('Where the party is.'),
    ...settingFields,
  },
  example: { dungeonLevel: 1, lights: [{ source: 'LANTERN' }] },
  labels: {},
  cost: ({ characters }) => 2 + 10 * characters.length,
  result: objectType('Expedition', 'A party in a dungeon.', expeditionShape),
  run({ wanderingMonsters: list, ...settings }, context) {
    const { ruleset } = context;
    at('characters', () => checkParty(ruleset, settings.characters));
    return expeditionView(
      beginExpedition(context, { ...settings, wanderingMonsters: list && wanderingList(ruleset, list) }),
    );
  },
  summary: (expedition) =>
    `The party enters dungeon level ${expedition.dungeonLevel}. Light: ${lightText(expedition)}.`,
  card: (expedition, view) => ({
    title: `Into dungeon level ${expedition.dungeonLevel}`,
    blocks: [turnEventsBlock(expedition, view), partyBlock(expedition)],
  }),
});
