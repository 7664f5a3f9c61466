import { z } from 'zod';
import { counted } from '../../core/words';
import type { View } from '../../formats/card';
import { hasWilderness } from '../../rules/model/lookups';
import { evade, EVASION_LABELS, EVASION_OUTCOMES, type EvasionOutcome } from '../../rules/wilderness/evasion';
import { defineAction, enumType, objectType } from '../define';

const headCountField = z.int().min(1).max(100_000);
const speedField = z.int().min(0).max(10_000);

const OutcomeType = enumType('EvasionOutcome', 'How a flight across country stands.', EVASION_OUTCOMES);

const DayType = objectType('PursuitDay', 'One day of a flight across country, in which nobody maps.', {
  day: z.int().describe('Which, from 1.'),
  heading: z.int().describe('The way that the party ran, in degrees clockwise from north. Players do not know it.'),
  chancePercent: z.int().nullable().describe('Its chance to evade that day, unless it was caught first.'),
  outcome: OutcomeType.describe('How the day ended.'),
});

const EvasionType = objectType('Evasion', 'Whether a party got away.', {
  chancePercent: z.int().describe('The chance that it had at the first try.'),
  success: z.boolean().describe('Whether it got away, at once or in the end.'),
  outcome: OutcomeType.describe('How it ended.'),
  days: z.array(DayType).describe('The pursuit after a failed first try.'),
});

const OUTCOME_WORDS: Readonly<Record<EvasionOutcome, string>> = {
  ESCAPED: 'slips away',
  UNNOTICED: 'leaves unnoticed',
  PURSUED: 'fails to get away',
  CAUGHT: 'is caught',
};

function evasionText({ outcome, chancePercent, days }: z.output<typeof EvasionType>): string {
  const party = `The party ${OUTCOME_WORDS[outcome]}`;
  if (days.length > 0) return `${party} after ${counted(days.length, 'day')} of running, with no map of the way.`;
  if (outcome === 'UNNOTICED') return `${party}.`;
  return chancePercent === 0 ? `${party}, being surprised.` : `${party}, with a chance of ${chancePercent}%.`;
}

function dayText({ day, heading, outcome }: z.output<typeof DayType>, view: View): string {
  return `Day ${day}: the party ${view === 'PLAYER' ? '' : `heads ${heading} degrees from north, and `}${OUTCOME_WORDS[outcome]}.`;
}

export const rollEvasion = defineAction({
  name: 'rollEvasion',
  route: '/v1/wilderness/evade',
  topic: 'Wilderness',
  description:
    'Try to slip away from a wilderness encounter, and run on day by day after a failure. A small, fast party evades a large band most easily.',
  input: {
    partySize: headCountField.describe('How many are in the party, hirelings included.'),
    count: headCountField.describe('How many creatures it has met.'),
    movement: speedField.default(120).describe('The party’s feet a turn.'),
    monsterMovement: speedField.optional().describe('Theirs; else the same as the party’s.'),
    partySurprised: z.boolean().default(false).describe('The party is surprised, and has no chance in the open.'),
    monstersSurprised: z.boolean().default(false).describe('They are surprised, so the party can leave unnoticed.'),
    thickCover: z.boolean().default(false).describe('Dense woods or the like: 25 points, or 10% when surprised.'),
    modifier: z.int().min(-100).max(100).default(0).describe('Percentage points for anything else, such as darkness.'),
    days: z.int().min(0).max(100).default(0).describe('How many days the party runs on, should the first try fail.'),
    stops: z.boolean().default(false).describe('It gives up at the end of those days, and so is caught.'),
  },
  example: { partySize: 6, count: 20, ruleset: 'BX', seed: 'greenwood' },
  availableIn: hasWilderness,
  labels: EVASION_LABELS,
  cost: ({ days }) => 1 + days,
  result: EvasionType,
  run: (given, context) => evade(context, { ...given, monsterMovement: given.monsterMovement ?? given.movement }),
  summary: evasionText,
  card: (result, view) => ({
    title: 'Evasion',
    blocks: [{ text: evasionText(result) }, { items: result.days.map((day) => dayText(day, view)) }],
  }),
});
