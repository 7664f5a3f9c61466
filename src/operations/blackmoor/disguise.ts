import { z } from 'zod';
import { counted } from '../../core/words';
import type { View } from '../../formats/card';
import { recognitionPercent, wearDisguise } from '../../rules/blackmoor/assassin';
import { abilityScoreSchema, AVERAGE_SCORE } from '../../rules/model/basics';
import { defineAction, objectType } from '../define';

const DisguiseType = objectType('DisguiseCheck', 'An assassin’s disguise, put to the test.', {
  chancePercent: z.int().describe('The chance of being recognized, each day.'),
  recognized: z.boolean().describe('Whether the observer saw through it.'),
  days: z.int().describe('The days checked. If it was seen through, that was on the last of them.'),
});

function verdict({ chancePercent, recognized, days }: z.output<typeof DisguiseType>, view: View): string {
  if (view === 'PLAYER') return 'The assassin goes about in disguise, and cannot tell whether it holds.';
  const outcome = recognized ? `is seen through on day ${days}` : `holds for ${counted(days, 'day')}`;
  return `The disguise ${outcome} (${chancePercent}% a day).`;
}

export const checkDisguise = defineAction({
  name: 'checkDisguise',
  route: '/v1/disguises/check',
  topic: 'Blackmoor',
  description: 'Roll, day by day, whether the intended victim sees through an assassin’s disguise.',
  input: {
    intelligence: abilityScoreSchema.default(AVERAGE_SCORE).describe('The victim’s Intelligence.'),
    wisdom: abilityScoreSchema.default(AVERAGE_SCORE).describe('The victim’s Wisdom.'),
    oppositeSex: z.boolean().default(false).describe('The assassin poses as one of the other sex.'),
    days: z.int().min(1).max(365).default(1).describe('How long the disguise must hold.'),
  },
  example: { intelligence: 16, wisdom: 15, days: 7, seed: 'mask' },
  labels: { disguise: 'd100 each day, at or under the chance of being recognized' },
  result: DisguiseType,
  cost: ({ days }) => 1 + days / 20,
  run({ intelligence, wisdom, oppositeSex, days }, context) {
    const chancePercent = recognitionPercent(context.ruleset, intelligence + wisdom, oppositeSex);
    return { chancePercent, ...wearDisguise(context, chancePercent, days) };
  },
  summary: verdict,
  card: (result, view) => ({ title: 'Disguise', blocks: [{ text: verdict(result, view) }] }),
});
