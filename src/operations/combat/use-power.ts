import { z } from 'zod';
import * as powers from '../../rules/combat/effects/use';
import { ruleViolation } from '../../core/errors';
import { listed, quoted, slug } from '../../core/words';
import type { Creature } from '../../rules/combat/creature';
import { isDead, traitsOf } from '../../rules/combat/status';
import { applyAura } from '../../rules/combat/time';
import type { Power } from '../../rules/model/schemas/power';
import { nameField } from '../common/basics';
import { defineAction, objectType } from '../define';
import { checkCapacity, Roster, STEP_LABELS, stepCost } from './action';
import { CombatantType } from './combatant';
import { CombatantInput } from './combatant-input';
import {
  checkReach,
  OUTCOME_FIELDS,
  outcomeCard,
  outcomeSummary,
  outcomeView,
  stageTargets,
  TARGET_INPUT,
} from './targets';

function isUsable({ use, casts, traits = [] }: Power): boolean {
  return (use ?? casts) !== undefined || traits.some((trait) => trait.kind === 'aura');
}

/** By its name, or by a word of it that only one power has: `gaze`, `breath`. */
function findPower(user: Creature, name: string): Power {
  const usable = user.profile.powers.filter(isUsable);
  const wanted = slug(name);
  const [only, second] = usable.filter((power) => slug(power.name).split('-').includes(wanted));
  const power = usable.find((each) => slug(each.name) === wanted) ?? (second === undefined ? only : undefined);
  if (power !== undefined) return power;
  const choice =
    usable.length === 0
      ? 'It has none to use.'
      : `Choose ${listed(
          usable.map((each) => each.name),
          'or',
        )}.`;
  throw ruleViolation(`${user.name} has no one power called ${quoted(name)}. ${choice}`, 'power');
}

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
  labels: STEP_LABELS,
  result: objectType('PowerResult', 'The use of a power, and what it did.', {
    name: z.string().describe('The name of the power.'),
    usesLeft: z.int().nullable().describe('Uses left for now; null when it has no limit.'),
    user: CombatantType.describe('The user afterward.'),
    ...OUTCOME_FIELDS,
  }),
  cost: ({ user, targets }) => stepCost([user, ...targets]),
  run(input, context) {
    const stage = new Roster(context);
    const { fight } = stage;
    const user = stage.one(input.user, 'user', 0);
    checkCapacity(user, 'ACT', 'use a power', 'user');
    const power = findPower(user, input.power);
    const { name, limit } = power;
    if (powers.usesLeft(user, power) === 0)
      throw ruleViolation(`${user.name} has no use of ${name} left for now.`, 'power');
    const aura = traitsOf(user).aura.find((trait) => trait.source === name);
    const use = aura
      ? { target: 'FOE' as const, reach: aura.range, effects: [] }
      : powers.useOf(context.ruleset, power);
    checkReach(name, use, user.profile.level, input.distance);
    const targets = stageTargets(stage, input.targets);
    const outcome = aura
      ? {
          rounds: undefined,
          reached: applyAura(
            fight,
            user,
            aura,
            targets.filter((each) => !isDead(each)),
          ),
        }
      : powers.usePower(fight, user, power, targets);
    const usesLeft = limit === undefined ? null : powers.usesLeft(user, power);
    return { name, usesLeft, user: stage.view(user), ...outcomeView(stage, targets, outcome) };
  },
  summary: (result, view) =>
    result.events.length === 0 ? `${result.name} reaches nobody.` : outcomeSummary(result, view),
  card: (result, view) => outcomeCard(`${result.user.name}: ${result.name}`, result.user, result, view),
});
