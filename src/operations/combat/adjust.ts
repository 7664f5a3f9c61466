import { z } from 'zod';
import { required } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { EXPERIENCE_LABELS } from '../../rules/campaign/experience';
import { changeLedger } from '../../rules/campaign/ledger';
import { notesSchema, type CharacterState } from '../../rules/characters/state';
import { adjust } from '../../rules/combat/adjust';
import { characterOf, creatureIn } from '../../rules/combat/creatures';
import { COMBAT_LABELS, openFight } from '../../rules/combat/fight';
import { passTime } from '../../rules/combat/time';
import { MOST_CONDITIONS, MOST_ROUNDS } from '../../rules/model/effects/condition';
import { NATURES } from '../../rules/model/effects/terms';
import { CharacterType, characterView, sentCharacter } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { EXAMPLE_FIGHTER } from '../characters/example-characters';
import { spendValuablesField } from '../common/belongings';
import { ConditionKindType, eventLines, eventsBlock, EventType, eventView, NatureType } from '../common/event';
import { defineAction, objectType } from '../define';
import { CoinsInput } from '../treasure/holder';
import { conditionsField } from './combatant-input';
import { applyGearFields, GEAR_FIELDS, gearCost } from './gear-input';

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

function withNotes(character: CharacterState, notes: string | undefined): CharacterState {
  if (notes === undefined) return character;
  const { notes: _old, ...rest } = character;
  return notes === '' ? rest : { ...rest, notes };
}

export const adjustCharacter = defineAction({
  name: 'adjustCharacter',
  route: '/v1/characters/adjust',
  topic: 'Combat',
  description:
    'Apply the referee’s word to a character: damage, healing, a drain, conditions, experience, money, items, notes, or the passing of time.',
  input: {
    character: CharacterStateType.describe('The character.'),
    xp: z
      .int()
      .min(-LIMITS.xp)
      .max(LIMITS.xp)
      .default(0)
      .describe(
        'XP to add, or with a minus to take away, with no bonus or cap. Each level that they reach is gained, with its hit points and spells, and each that they fall below is lost.',
      ),
    receive: CoinsInput.optional().describe('Coins that it is given.'),
    pay: CoinsInput.optional().describe('Coins that it pays. Change is made for any that it lacks.'),
    spendValuables: spendValuablesField,
    notes: notesSchema.optional().describe('Its new notes, in place of the old. Empty text clears them.'),
    ...ADJUSTMENT_FIELDS,
    ...GEAR_FIELDS,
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
  labels: { ...EXPERIENCE_LABELS, ...COMBAT_LABELS },
  result: objectType('AdjustedCharacter', 'A character after the referee’s word.', {
    character: CharacterType.describe('The character, with its new state.'),
    events: z.array(EventType).describe('What changed, in order.'),
  }),
  cost: (input) => (input.rounds === 0 ? 10 : 200) + (input.xp === 0 ? 0 : 50) + gearCost(input),
  run(input, context) {
    const { ruleset } = context;
    const ledger = changeLedger(context, sentCharacter(ruleset, input.character), input);
    const creature = creatureIn(context, { character: withNotes(ledger.character, input.notes) });
    const fight = openFight(context, [creature]);
    adjust(fight, creature, input);
    applyGearFields(fight, creature, input);
    passTime(fight, input.rounds);
    const character = characterView(context, required(characterOf(creature), 'character'));
    return { character, events: [...ledger.events, ...(fight.events ?? [])].map(eventView) };
  },
  summary({ character: { name, hitPoints, dying }, events }, view) {
    return [
      ...eventLines(events, view).slice(-5),
      `${name} has ${hitPoints.current} of ${hitPoints.max} hit points${dying ? ', and is dying' : ''}.`,
    ].join(' ');
  },
  card: ({ character: { name, hitPoints, dying, conditions }, events }, view) => ({
    title: name,
    subtitle: [`${hitPoints.current}/${hitPoints.max} hp`, ...(dying ? ['dying'] : []), ...conditions].join(', '),
    blocks: [eventsBlock(events, view)],
  }),
});
