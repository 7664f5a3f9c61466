import { at } from '../../core/errors';
import { ENCOUNTER_LABELS, rollDungeonEncounter } from '../../rules/exploration/encounter';
import { betweenTurns } from '../../rules/exploration/expedition';
import { checkExpedition } from '../../rules/exploration/state';
import { defineAction } from '../define';
import { dungeonLevelField } from '../monsters/dwellers';
import {
  approachFields,
  approachFrom,
  ENCOUNTER_COST,
  encounterLines,
  encounterSummary,
  encounterTitle,
  EncounterType,
  encounterView,
} from './encounter';
import { ExpeditionStateType } from './expedition';
import { wanderingField, wanderingList } from './wandering-input';

export const rollEncounter = defineAction({
  name: 'rollEncounter',
  route: '/v1/encounters/roll',
  topic: 'Exploration',
  description:
    'Roll a dungeon encounter: what and how many, hit points, treasure carried, distance, surprise and reaction. Its `battleInput` goes straight into `startBattle`.',
  input: {
    dungeonLevel: dungeonLevelField.optional().describe('Which table to roll on; else level 1.'),
    wanderingMonsters: wanderingField,
    expedition: ExpeditionStateType.optional().describe(
      'Gives the level, list, party and light, where they are left out.',
    ),
    ...approachFields,
  },
  example: { dungeonLevel: 2, seed: 'crypt' },
  labels: ENCOUNTER_LABELS,
  cost: ({ characters, expedition, partySize }) =>
    ENCOUNTER_COST + 15 * ((characters ?? expedition?.characters)?.length ?? partySize ?? 0),
  result: EncounterType,
  run(input, context) {
    const { ruleset } = context;
    const { expedition, wanderingMonsters } = input;
    if (expedition !== undefined) at('expedition', () => checkExpedition(ruleset, expedition));
    const dungeonLevel = input.dungeonLevel ?? expedition?.dungeonLevel ?? 1;
    const list = wanderingMonsters ? wanderingList(ruleset, wanderingMonsters) : (expedition?.wanderingMonsters ?? []);
    const characters = input.characters ?? expedition?.characters;
    const noticed = input.noticed ?? (expedition !== undefined && expedition.lights.length > 0);
    const approach = approachFrom(ruleset, { ...input, characters, noticed }, dungeonLevel);
    const encounter = rollDungeonEncounter(
      expedition ? betweenTurns(context, expedition) : context,
      dungeonLevel,
      list,
      approach,
    );
    return encounterView(context, encounter, characters);
  },
  summary: encounterSummary,
  card: (encounter, view, { options }) => ({
    title: encounterTitle(encounter),
    blocks: [{ items: encounterLines(encounter, view, options) }],
  }),
});
