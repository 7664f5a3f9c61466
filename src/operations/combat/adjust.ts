import { z } from 'zod';
import { required } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { adjust } from '../../rules/combat/adjust';
import { characterOf, creatureIn } from '../../rules/combat/creatures';
import { COMBAT_LABELS, openFight } from '../../rules/combat/fight';
import { passTime } from '../../rules/combat/time';
import { MOST_CONDITIONS, MOST_ROUNDS } from '../../rules/model/effects/condition';
import { NATURES } from '../../rules/model/effects/terms';
import { CharacterType, characterView, sentCharacter } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { EXAMPLE_FIGHTER } from '../characters/example-characters';
import { ConditionKindType, eventLines, eventsBlock, EventType, eventView, NatureType } from '../common/event';
import { defineAction, objectType } from '../define';
import { conditionsField } from './combatant-input';

const points = z.int().min(0).max(LIMITS.hitPoints).optional();

/** The referee's decree for one creature, applied in this order. */
export const ADJUSTMENT_FIELDS = {
  revive: z.boolean().optional().describe('Brings it back from the dead, or from dying, with 1 hit point.'),
  removeConditions: z.array(ConditionKindType).max(MOST_CONDITIONS).optional().describe('Conditions to end.'),
  healing: points.describe('Hit points to give back, up to its maximum.'),
  damage: points.describe('Hit points to take away.'),
  natures: z
    .array(NatureType)
    .max(NATURES.length)
    .optional()
    .describe('What the damage is made of. When given, immunities apply.'),
  drainLevels: z.int().min(0).max(100).optional().describe('Levels or Hit Dice to drain.'),
  addConditions: conditionsField.describe('Conditions to put on it, whatever its immunities.'),
};

export const adjustCharacter = defineAction({
  name: 'adjustCharacter',
  route: '/v1/characters/adjust',
  topic: 'Combat',
  description: 'Apply the referee’s word to a character: damage, healing, a drain, conditions, or the passing of time.',
  input: {
    character: CharacterStateType.describe('The character.'),
    ...ADJUSTMENT_FIELDS,
    rounds: z
      .int()
      .min(0)
      .max(MOST_ROUNDS)
      .default(0)
      .describe('Rounds that then pass, at 60 to the turn. Conditions run down.'),
  },
  example: {
    character: EXAMPLE_FIGHTER,
    damage: 1,
    addConditions: [{ kind: 'BLINDED', rounds: 4 }],
  },
  labels: COMBAT_LABELS,
  result: objectType('AdjustedCharacter', 'A character after the referee’s word.', {
    character: CharacterType.describe('The character, with its new state.'),
    events: z.array(EventType).describe('What changed, in order.'),
  }),
  cost: ({ rounds }) => (rounds === 0 ? 10 : 200),
  run(input, context) {
    const { ruleset } = context;
    const creature = creatureIn(context, { character: sentCharacter(ruleset, input.character) });
    const fight = openFight(context, [creature]);
    adjust(fight, creature, input);
    passTime(fight, input.rounds);
    const character = characterView(ruleset, required(characterOf(creature), 'character'));
    return { character, events: (fight.events ?? []).map(eventView) };
  },
  summary({ character: { name, hitPoints }, events }, view) {
    return [
      ...eventLines(events, view).slice(-5),
      `${name} has ${hitPoints.current} of ${hitPoints.max} hit points.`,
    ].join(' ');
  },
  card: ({ character: { name, hitPoints, conditions }, events }, view) => ({
    title: name,
    subtitle: [`${hitPoints.current}/${hitPoints.max} hp`, ...conditions].join(', '),
    blocks: [eventsBlock(events, view)],
  }),
});
