import { z } from 'zod';
import { ruleViolation } from '../../core/errors';
import { spoken } from '../../core/words';
import { INFLUENCES, rollResistance } from '../../rules/blackmoor/mind';
import * as rules from '../../rules/blackmoor/monk';
import { fall } from '../../rules/combat/fall';
import { isDead } from '../../rules/combat/status';
import { ACTION_FIELDS, ACTION_LABELS, actionCost } from '../combat/action';
import { CombatantType } from '../combat/combatant';
import { CombatantInput } from '../combat/combatant-input';
import { SentRoster } from '../combat/sent-roster';
import { defineAction, enumType, objectType } from '../define';
import { eventsCard, eventsSummary, monkAfterward, monkField } from './monk';

const { events } = ACTION_FIELDS;

export const healSelf = defineAction({
  name: 'healSelf',
  route: '/v1/monks/heal',
  topic: 'Blackmoor',
  description: 'Heal a monk of level 7 or more by its own discipline, once a day.',
  input: { monk: monkField },
  example: { monk: { class: 'MONK', level: 9, hitPoints: 6, maxHitPoints: 24 }, seed: 'breathe' },
  labels: ACTION_LABELS,
  result: objectType('SelfHealing', 'A monk’s daily healing.', {
    healing: z.int().describe('The hit points regained.'),
    monk: monkAfterward,
    events,
  }),
  cost: ({ monk }) => actionCost([monk]),
  run(input, context) {
    const roster = new SentRoster(context);
    const monk = roster.one(input.monk, 'monk', 0);
    return { healing: rules.healSelf(roster.fight, monk), monk: roster.view(monk), events: roster.aftermath().events };
  },
  summary: eventsSummary,
  card: (result, view) => eventsCard('Self-healing', result, [result.monk], view),
});

export const feignDeath = defineAction({
  name: 'feignDeath',
  route: '/v1/monks/feign-death',
  topic: 'Blackmoor',
  description: 'Let a monk of level 5 or more pass for a corpse. `adjustCharacter` ends the condition early.',
  input: { monk: monkField },
  example: { monk: { class: 'MONK', level: 5 }, seed: 'still' },
  labels: ACTION_LABELS,
  result: objectType('FeignedDeath', 'A monk lying as if dead.', {
    turns: z.int().describe('How long it can last: 1d6 times the monk’s level.'),
    monk: monkAfterward,
    events,
  }),
  cost: ({ monk }) => actionCost([monk]),
  run(input, context) {
    const roster = new SentRoster(context);
    const monk = roster.one(input.monk, 'monk', 0);
    return { turns: rules.feignDeath(roster.fight, monk), monk: roster.view(monk), events: roster.aftermath().events };
  },
  summary: eventsSummary,
  card: (result, view) => eventsCard('Feigned death', result, [result.monk], view),
});

export const resolveFall = defineAction({
  name: 'resolveFall',
  route: '/v1/falls/resolve',
  topic: 'Blackmoor',
  description: 'Resolve a fall, at 1d6 for each 10 feet. From level 5, a monk near a wall may land unhurt.',
  input: {
    faller: CombatantInput.describe('Who falls.'),
    feet: z.int().min(1).max(1_000).describe('How far.'),
    wallDistance: z
      .number()
      .min(0)
      .max(1_000)
      .optional()
      .describe('Feet to the nearest wall. Left out, there is none.'),
  },
  example: { faller: { class: 'MONK', level: 8 }, feet: 40, wallDistance: 3, seed: 'shaft' },
  labels: ACTION_LABELS,
  result: objectType('Fall', 'A fall, and the landing.', {
    feet: z.int().describe('How far it fell.'),
    damage: z.int().describe('The damage taken; 0 when the wall broke the fall.'),
    faller: CombatantType.describe('The faller afterward.'),
    ...ACTION_FIELDS,
  }),
  cost: ({ faller }) => actionCost([faller]),
  run({ faller: given, feet, wallDistance }, context) {
    const roster = new SentRoster(context);
    const faller = roster.one(given, 'faller', 0);
    if (isDead(faller)) throw ruleViolation(`${faller.name} is already dead.`, 'faller');
    const damage = fall(roster.fight, faller, feet, wallDistance);
    return { feet, damage, faller: roster.view(faller), ...roster.aftermath() };
  },
  summary: eventsSummary,
  card: (result, view) => eventsCard(`A fall of ${result.feet} feet`, result, [result.faller], view),
});

const InfluenceType = enumType('MentalInfluence', 'A way into the mind that a monk learns to bar.', INFLUENCES);

const ResistanceType = objectType('MentalResistance', 'A monk’s mind, put to the test.', {
  influence: InfluenceType.describe('What was tried.'),
  chancePercent: z.int().describe('The chance that it gets past the monk’s training.'),
  resisted: z.boolean().describe('When false, it works as on anyone, with any save that it allows.'),
  intelligence: z.int().nullable().describe('Against telepathy, the score that stands in for the monk’s own.'),
});

function resistanceText({ influence, chancePercent, resisted, intelligence }: z.output<typeof ResistanceType>): string {
  const name = influence === 'ESP' ? influence : `the ${spoken(influence)}`;
  if (intelligence !== null) return `The monk meets ${name} with an Intelligence of ${intelligence}.`;
  if (chancePercent === 100) return `The monk has no special guard against ${name} yet.`;
  const odds = chancePercent === 0 ? '' : `, which had a ${chancePercent}% chance`;
  return `The monk ${resisted ? 'shuts out' : 'fails to shut out'} ${name}${odds}.`;
}

export const resistInfluence = defineAction({
  name: 'resistInfluence',
  route: '/v1/monks/resist',
  topic: 'Blackmoor',
  description: 'Test a monk’s mind against ESP, suggestion, hypnosis, telepathy, a quest or a geas.',
  input: {
    level: z.int().min(1).max(100).describe('The monk’s level, 1 to 16.'),
    influence: InfluenceType.default('ESP').describe('What is tried.'),
  },
  example: { level: 8, influence: 'ESP', seed: 'calm' },
  labels: { influence: 'd100, at or under the chance that ESP works' },
  result: ResistanceType,
  run: ({ level, influence }, context) => ({ influence, ...rollResistance(context, level, influence) }),
  summary: resistanceText,
  card: (result) => ({ title: 'A monk’s mind', blocks: [{ text: resistanceText(result) }] }),
});
