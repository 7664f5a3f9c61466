import { z } from 'zod';
import { ruleViolation } from '../../core/errors';
import type { Creature } from '../../rules/combat/creature';
import { kill } from '../../rules/combat/damage';
import { fits } from '../../rules/combat/effects/match';
import { usePower } from '../../rules/combat/effects/use';
import { conditionOf, isDead } from '../../rules/combat/status';
import { checkCapacity, Roster, STEP_FIELDS, STEP_LABELS, stepCost } from '../combat/action';
import { CombatantType } from '../combat/combatant';
import { CombatantInput, type CombatantFields } from '../combat/combatant-input';
import { defineAction, objectType } from '../define';
import { adept, checkUnspent, eventsCard, eventsSummary, monkAfterward, monkField } from './monk';

const EXAMPLE_MONK = { class: 'MONK', level: 13, key: 'oma' } as const;

const PALM_FIELDS = { monk: monkAfterward, target: CombatantType.describe('The victim afterward.'), ...STEP_FIELDS };

function victim(stage: Roster, input: CombatantFields): Creature {
  const target = stage.one(input, 'target', 1);
  if (isDead(target)) throw ruleViolation(`${target.name} is already dead. Choose another target.`, 'target');
  return target;
}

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
  labels: STEP_LABELS,
  result: objectType('QuiveringPalm', 'A monk’s deadly touch.', {
    hit: z.boolean().describe('Whether the palm landed. The week’s use is spent either way.'),
    ...PALM_FIELDS,
  }),
  cost: ({ monk, target }) => stepCost([monk, target]),
  run(input, context) {
    const stage = new Roster(context);
    const power = context.ruleset.blackmoor.monk[input.withhold ? 'withheldPalm' : 'quiveringPalm'];
    const monk = adept(stage, input.monk, power);
    checkCapacity(monk, 'ATTACK', 'attack', 'monk');
    checkUnspent(monk, power);
    const target = victim(stage, input.target);
    if (!fits(power.use?.only, target, monk)) {
      throw ruleViolation(
        `${target.name} has ${target.profile.hitDice.text} Hit Dice, and the palm works on no more than ${monk.profile.level}.`,
        'target',
      );
    }
    usePower(stage.fight, monk, power, [target]);
    const hit = isDead(target) || (stage.fight.events ?? []).some(({ condition }) => condition === 'QUIVERING');
    return { hit, monk: stage.view(monk), target: stage.view(target), ...stage.close() };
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
  labels: STEP_LABELS,
  result: objectType('CommandedDeath', 'The end of a quivering palm.', PALM_FIELDS),
  cost: ({ monk, target }) => stepCost([monk, target]),
  run(input, context) {
    const stage = new Roster(context);
    const monk = adept(stage, input.monk, context.ruleset.blackmoor.monk.withheldPalm);
    const target = victim(stage, input.target);
    if (conditionOf(target, 'QUIVERING')?.source !== monk.key) {
      throw ruleViolation(
        `${target.name} bears no quivering palm of ${monk.name}’s, or its time has run out. Lay one with useQuiveringPalm.`,
        'target',
      );
    }
    stage.fight.events?.push({ kind: 'POWER', text: `${monk.name} gives the command.`, actor: monk.key });
    kill(stage.fight, target);
    return { monk: stage.view(monk), target: stage.view(target), ...stage.close() };
  },
  summary: eventsSummary,
  card: (result, view) => eventsCard('The quivering palm', result, [result.target], view),
});
