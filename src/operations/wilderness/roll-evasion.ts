import { z } from 'zod';
import { hasWilderness } from '../../rules/model/lookups';
import * as rules from '../../rules/wilderness/encounter';
import { defineAction, objectType } from '../define';

const headCountField = z.int().min(1).max(100_000);

function evasionText({ success, chancePercent }: { success: boolean; chancePercent: number }): string {
  return `The party ${success ? 'slips away' : 'fails to get away'}, on a ${chancePercent}% chance.`;
}

export const rollEvasion = defineAction({
  name: 'rollEvasion',
  route: '/v1/wilderness/evade',
  topic: 'Wilderness',
  description: 'Try to slip away from a wilderness encounter. A small party evades a large band most easily.',
  input: {
    partySize: headCountField.describe('How many are in the party, hirelings included.'),
    count: headCountField.describe('How many creatures it has met.'),
    modifier: z.int().min(-100).max(100).default(0).describe('Percentage points, for cover, darkness or speed.'),
  },
  example: { partySize: 6, count: 20, ruleset: 'BX', seed: 'greenwood' },
  availableIn: hasWilderness,
  labels: { evasion: 'd100, at or under the chance' },
  result: objectType('Evasion', 'Whether a party got away.', {
    chancePercent: z.int().describe('The chance that it had.'),
    success: z.boolean().describe('Whether it got away.'),
  }),
  run: ({ partySize, count, modifier }, context) => rules.rollEvasion(context, partySize, count, modifier),
  summary: evasionText,
  card: (result) => ({ title: 'Evasion', blocks: [{ text: evasionText(result) }] }),
});
