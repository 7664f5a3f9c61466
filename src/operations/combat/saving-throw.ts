import { z } from 'zod';
import { sumBy } from '../../core/math';
import { signed } from '../../core/words';
import { percentText } from '../../formats/plain';
import { saveAgainst } from '../../rules/combat/hazard';
import { rollText, SAVE_NAMES, saveChance, saveFigures } from '../../rules/combat/save';
import { NATURES } from '../../rules/model/effects/terms';
import { eventsBlock, NatureType, SAVE_CATEGORIES, SaveType } from '../common/event';
import { defineAction, defineQuery, objectType } from '../define';
import { ACTION_FIELDS, ACTION_LABELS, actionCost, standingBlock } from './action';
import { modifierField, ModifierType } from './attack-input';
import { CombatantType } from './combatant';
import { CombatantInput, ConditionInput, plainDiceField } from './combatant-input';
import { SentRoster } from './sent-roster';

const SAVE_INPUT = {
  combatant: CombatantInput.describe('Who saves.'),
  save: SaveType.describe('Against what.'),
  natures: z
    .array(NatureType)
    .max(NATURES.length)
    .default([])
    .describe('What the danger is made of, such as FIRE. MAGIC lets Wisdom count.'),
  modifier: modifierField.describe('Any other modifier.'),
};

const SAVE_FIELDS = {
  save: SaveType.describe('Against what.'),
  needed: z.int().describe('The roll that it needs, before modifiers.'),
  modifiers: z.array(ModifierType).describe('Every modifier to the roll.'),
  combatant: CombatantType.describe('Who saves.'),
};

export const rollSavingThrow = defineAction({
  name: 'rollSavingThrow',
  route: '/v1/saving-throws/roll',
  topic: 'Combat',
  description:
    'Roll a saving throw. Wisdom, items and conditions are counted, and any damage or condition at stake is applied.',
  input: {
    ...SAVE_INPUT,
    damage: plainDiceField.optional().describe('Damage at stake, which a save halves.'),
    condition: ConditionInput.optional().describe('A condition that a save avoids.'),
  },
  example: {
    combatant: { class: 'CLERIC', level: 3, abilities: { wisdom: 16 } },
    save: 'WANDS',
    damage: '2d6',
    seed: 'ray',
  },
  labels: ACTION_LABELS,
  result: objectType('SavingThrowResult', 'A saving throw, and what came of it.', {
    ...SAVE_FIELDS,
    natural: z.int().nullable().describe('The face of the d20. Null when the save is made without a roll.'),
    total: z.int().nullable().describe('The roll with its modifiers.'),
    success: z.boolean().describe('Whether it was made.'),
    damage: z.int().describe('The damage taken.'),
    ...ACTION_FIELDS,
  }),
  cost: ({ combatant }) => actionCost([combatant]),
  run(input, context) {
    const roster = new SentRoster(context);
    const { fight } = roster;
    const creature = roster.one(input.combatant, 'combatant', 0);
    const save = SAVE_CATEGORIES[input.save];
    const { needed, modifiers, natural, success } = saveAgainst(fight, creature, save, input);
    const aftermath = roster.aftermath();
    return {
      save: input.save,
      needed,
      modifiers: modifiers.parts,
      natural,
      total: natural === null ? null : natural + modifiers.total,
      success,
      damage: sumBy(aftermath.events, (event) => (event.kind === 'DAMAGE' ? (event.amount ?? 0) : 0)),
      combatant: roster.view(creature),
      ...aftermath,
    };
  },
  summary: ({ events }) => events.map((event) => event.text).join(' '),
  card: ({ combatant, save, needed, natural, total, modifiers, events }, view) => ({
    title: `${combatant.name}'s save against ${SAVE_NAMES[SAVE_CATEGORIES[save]]}`,
    subtitle: natural === null || total === null ? undefined : rollText(natural, total - natural, needed),
    blocks: [
      { facts: view === 'PLAYER' ? [] : modifiers.map(({ source, value }) => [source, signed(value)]) },
      eventsBlock(events, view),
      standingBlock([combatant], view),
    ],
  }),
});

export const savingThrowOdds = defineQuery({
  name: 'savingThrowOdds',
  method: 'POST',
  route: '/v1/saving-throws/odds',
  topic: 'Odds',
  description: 'Get the exact chance of making a saving throw.',
  input: SAVE_INPUT,
  example: { combatant: { class: 'DWARF', level: 2 }, save: 'POISON' },
  output: objectType(
    'SavingThrowOdds',
    'The chance of a saving throw.',
    { ...SAVE_FIELDS, chance: z.number().describe('The chance that it is made.') },
    {
      card: ({ combatant, save, needed, modifiers, chance }) => ({
        title: `Odds of ${combatant.name}'s save against ${SAVE_NAMES[SAVE_CATEGORIES[save]]}`,
        blocks: [
          {
            facts: [
              ['Needs', needed],
              ['Modifier', signed(sumBy(modifiers, (part) => part.value))],
              ['Chance', percentText(chance)],
            ],
          },
        ],
      }),
    },
  ),
  cost: ({ combatant }) => actionCost([combatant]),
  run(input, context) {
    const roster = new SentRoster(context);
    const creature = roster.one(input.combatant, 'combatant', 0);
    const figures = saveFigures(roster.fight, creature, SAVE_CATEGORIES[input.save], input);
    return {
      save: input.save,
      needed: figures.needed,
      modifiers: figures.modifiers.parts,
      chance: saveChance(figures),
      combatant: roster.view(creature),
    };
  },
});
