import { z } from 'zod';
import { at } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { counted, grouped } from '../../core/words';
import { checkParty } from '../../rules/characters/check';
import { expeditionStateOf } from '../../rules/exploration/expedition';
import { resumeExpedition } from '../../rules/exploration/setup';
import { checkExpedition } from '../../rules/exploration/state';
import { ACTIVITIES, advanceTurns, TURN_LABELS } from '../../rules/exploration/turn';
import { TURNS_PER_DAY } from '../../rules/model/basics';
import { keySchema } from '../../rules/model/state';
import { defineAction, enumType, objectType } from '../define';
import { charactersField, dungeonLevelField } from '../monsters/dwellers';
import { ENCOUNTER_COST, encounterBlock, encounterSummary, EncounterType, encounterView } from './encounter';
import { EXAMPLE_EXPEDITION } from './examples';
import { expeditionShape, ExpeditionStateType, expeditionView, settingFields } from './expedition';
import { lightText, partyBlock, turnEventsBlock } from './expedition-card';
import { wanderingList } from './wandering-input';

const ActivityType = enumType(
  'Activity',
  'How a party spends its turns. EXPLORE stops for a rest whenever the rules call for one, PRESS_ON never does, and REST does nothing else.',
  ACTIVITIES,
);

export const advanceTurn = defineAction({
  name: 'advanceTurn',
  route: '/v1/expeditions/advance',
  topic: 'Exploration',
  description:
    'Let ten-minute turns go by on an expedition. Lights burn down, rations are eaten, effects run out, and the first wandering monster stops the clock.',
  input: {
    expedition: ExpeditionStateType.describe('From `startExpedition`, or from the call before.'),
    turns: z
      .int()
      .min(1)
      .max(7 * TURNS_PER_DAY)
      .default(1)
      .describe('How many turns at most. A day is 144.'),
    activity: ActivityType.default('EXPLORE').describe('What the party does in them.'),
    characters: charactersField
      .default([])
      .describe('Characters who have changed since, as in a fight, matched by key. A new key joins the party.'),
    leaving: z.array(keySchema).max(LIMITS.partySize).default([]).describe('The keys of those who leave the party.'),
    dungeonLevel: dungeonLevelField.optional().describe('For a party that has taken the stairs.'),
    ...settingFields,
  },
  example: { expedition: EXAMPLE_EXPEDITION, turns: 12, seed: 'crypt' },
  labels: TURN_LABELS,
  cost: ({ expedition, characters, turns }) =>
    ENCOUNTER_COST + turns + (expedition.characters.length + characters.length) * (40 + turns),
  result: objectType('AdvancedExpedition', 'A party in a dungeon, after some turns have gone by.', {
    turnsPassed: z.int().describe('Fewer than were asked for when an encounter stopped the clock.'),
    feetExplored: z.int().nullable().describe('How far the party could go in them; null with no characters.'),
    encounter: EncounterType.nullable().describe('What arrives as the next turn begins.'),
    ...expeditionShape,
  }),
  run({ expedition: sent, turns, activity, wanderingMonsters: list, ...settings }, context) {
    const { ruleset } = context;
    at('expedition', () => checkExpedition(ruleset, sent));
    at('characters', () => checkParty(ruleset, settings.characters));
    const expedition = resumeExpedition(context, sent, {
      ...settings,
      wanderingMonsters: list && wanderingList(ruleset, list),
    });
    const { turns: turnsPassed, feet, encounter } = advanceTurns(expedition, turns, activity);
    const { characters } = expeditionStateOf(expedition);
    return {
      turnsPassed,
      feetExplored: feet,
      encounter: encounter && encounterView(context, encounter, characters),
      ...expeditionView(expedition),
    };
  },
  summary(result, view) {
    const { turn, turnsPassed, encounter } = result;
    const news = encounter === null ? `Light: ${lightText(result)}.` : encounterSummary(encounter, view);
    return `Turn ${grouped(turn)}, after ${counted(turnsPassed, 'more turn')}. ${news}`;
  },
  card(result, view, { options }) {
    const { turn, dungeonLevel, elapsed, encounter, feetExplored } = result;
    const covered =
      feetExplored === null || feetExplored === 0 ? '' : `, up to ${grouped(feetExplored)} feet farther on`;
    return {
      title: `Turn ${grouped(turn)} on dungeon level ${dungeonLevel}`,
      subtitle: `${elapsed} underground${covered}`,
      blocks: [
        turnEventsBlock(result, view),
        ...(encounter === null ? [] : [encounterBlock(encounter, view, options)]),
        partyBlock(result),
      ],
    };
  },
});
