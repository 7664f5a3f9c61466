import { z } from 'zod';
import * as rules from '../../rules/blackmoor/monk';
import { ACTION_FIELDS, ACTION_LABELS, actionCost } from '../combat/action';
import { CombatantType } from '../combat/combatant';
import { CombatantInput } from '../combat/combatant-input';
import { SentRoster } from '../combat/sent-roster';
import { defineAction, objectType } from '../define';
import { eventsCard, eventsSummary, monkAfterward, monkField } from './monk';

const EXAMPLE_MONK = { class: 'MONK', level: 13, key: 'oma' } as const;

const PALM_FIELDS = { monk: monkAfterward, target: CombatantType.describe('The victim afterward.'), ...ACTION_FIELDS };

export const useQuiveringPalm = defineAction({
  name: 'useQuiveringPalm',
  route: '/v1/monks/quivering-palm',
  topic: 'Blackmoor',
  description:
    'Lay the quivering palm on a creature. Once a week, a monk of level 13 or more kills by a touch, at once or on a later command.',
  input: {
    monk: monkField,
    target: CombatantInput.describe('A creature of no more Hit Dice than the monk has levels.'),
    withhold: z.boolean().default(false).describe('Keeps the death for `commandDeath`, up to a day for each level.'),
  },
  example: { monk: EXAMPLE_MONK, target: { monster: 'hill giant' }, withhold: true, seed: 'lotus' },
  labels: ACTION_LABELS,
  result: objectType('QuiveringPalm', 'A monk’s deadly touch.', {
    hit: z.boolean().describe('Whether the palm landed. The week’s use is spent either way.'),
    ...PALM_FIELDS,
  }),
  cost: ({ monk, target }) => actionCost([monk, target]),
  run(input, context) {
    const roster = new SentRoster(context);
    const monk = roster.one(input.monk, 'monk', 0);
    const target = roster.one(input.target, 'target', 1);
    const hit = rules.useQuiveringPalm(roster.fight, monk, target, input.withhold);
    return { hit, monk: roster.view(monk), target: roster.view(target), ...roster.aftermath() };
  },
  summary: eventsSummary,
  card: (result, view) => eventsCard('The quivering palm', result, [result.monk, result.target], view),
});

export const commandDeath = defineAction({
  name: 'commandDeath',
  route: '/v1/monks/command-death',
  topic: 'Blackmoor',
  description: 'Give the command that a quivering palm withheld. The victim dies wherever it is, with no save.',
  input: { monk: monkField, target: CombatantInput.describe('The victim, in the state that the palm left it.') },
  example: {
    monk: EXAMPLE_MONK,
    target: { monster: 'hill giant', conditions: [{ kind: 'QUIVERING', source: EXAMPLE_MONK.key }] },
  },
  labels: ACTION_LABELS,
  result: objectType('CommandedDeath', 'The end of a quivering palm.', PALM_FIELDS),
  cost: ({ monk, target }) => actionCost([monk, target]),
  run(input, context) {
    const roster = new SentRoster(context);
    const monk = roster.one(input.monk, 'monk', 0);
    const target = roster.one(input.target, 'target', 1);
    rules.commandDeath(roster.fight, monk, target);
    return { monk: roster.view(monk), target: roster.view(target), ...roster.aftermath() };
  },
  summary: eventsSummary,
  card: (result, view) => eventsCard('The quivering palm', result, [result.target], view),
});
