import * as powers from '../../rules/combat/effects/use';
import { z } from 'zod';
import { applyPower, findPower } from '../../rules/combat/powers';
import { checkCapacity } from '../../rules/combat/status';
import { nameField } from '../common/basics';
import { defineAction, objectType } from '../define';
import { ACTION_LABELS, actionCost } from './action';
import { CombatantType } from './combatant';
import { CombatantInput } from './combatant-input';
import { SentRoster } from './sent-roster';
import { OUTCOME_FIELDS, outcomeCard, outcomeSummary, outcomeView, TARGET_INPUT } from './targets';

export const usePower = defineAction({
  name: 'usePower',
  route: '/v1/powers/use',
  topic: 'Combat',
  description: 'Use a power of a monster or a class: a breath, a gaze, a song, a summons, or a monk’s self-healing.',
  input: { user: CombatantInput.describe('Who uses it.'), power: nameField('The name of the power.'), ...TARGET_INPUT },
  example: {
    user: { monster: 'white dragon' },
    power: 'breath',
    targets: [{ class: 'FIGHTER', level: 5, count: 2 }],
    seed: 'frost',
  },
  labels: ACTION_LABELS,
  result: objectType('PowerResult', 'The use of a power, and what it did.', {
    name: z.string().describe('The name of the power.'),
    usesLeft: z.int().nullable().describe('Uses left for now; null when it has no limit.'),
    user: CombatantType.describe('The user afterward.'),
    ...OUTCOME_FIELDS,
  }),
  cost: ({ user, targets }) => actionCost([user, ...targets]),
  run(input, context) {
    const roster = new SentRoster(context, input.surroundings);
    const { fight } = roster;
    const user = roster.one(input.user, 'user', 0);
    checkCapacity(user, 'ACT', 'use a power', 'user');
    const power = findPower(user, input.power);
    const { name, limit } = power;
    const targets = roster.targets(input.targets);
    const outcome = applyPower(fight, user, power, targets, input.distance);
    const usesLeft = limit === undefined ? null : powers.usesLeft(user, power);
    return { name, usesLeft, user: roster.view(user), ...outcomeView(roster, targets, outcome) };
  },
  summary: (result, view) =>
    result.events.length === 0 ? `${result.name} reaches nobody.` : outcomeSummary(result, view),
  card: (result, view) => outcomeCard(`${result.user.name}: ${result.name}`, result.user, result, view),
});
