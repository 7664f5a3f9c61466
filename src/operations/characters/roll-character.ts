import * as rules from '../../rules/characters/roll';
import { z } from 'zod';
import { at } from '../../core/errors';
import { withRiches } from '../../rules/characters/load';
import { MOST_STARTING_GOLD, notesSchema } from '../../rules/characters/state';
import { abilityScoreSchema } from '../../rules/model/basics';
import { classedAs } from '../../rules/model/lookups';
import { keySchema } from '../../rules/model/state';
import { AlignmentType, ClassType, nameField, supplementsField } from '../common/basics';
import { abilityFields } from '../common/character-parts';
import { classFrom, classIdField } from '../common/class-input';
import { gainsFrom, itemsField } from '../common/item-input';
import { defineAction, inputType } from '../define';
import { characterActor, CharacterType, characterView } from './character';
import { characterCard, characterLine } from './character-card';
import { CHARACTER_COST, levelOrNoneField, purchasesField, purchasesFrom, spellsField, spellsFrom } from './inputs';

const AbilityScoresInput = inputType(
  'AbilityScoresInput',
  'Ability scores. Those left out are rolled.',
  abilityFields(abilityScoreSchema.optional(), (name) => `${name}, 3 to 18.`),
);

const TradesInput = inputType(
  'TradesInput',
  'Two points given up for each point gained: `{ strength: 1, wisdom: -2 }`.',
  abilityFields(
    z.int().min(-15).max(15).optional(),
    (name) => `Points added to ${name}, or with a minus taken from it.`,
  ),
);

export const rollCharacter = defineAction({
  name: 'rollCharacter',
  route: '/v1/characters/roll',
  topic: 'Characters',
  description:
    'Roll a character, ready to play. Whatever is left out is rolled or sensibly chosen: class, trades, hit points, alignment, languages, spells, kit and name.',
  input: {
    class: ClassType.optional().describe(
      'Its class; rolled scores too low for it are rolled again. By default, one that suits the scores.',
    ),
    classId: classIdField,
    level: levelOrNoneField,
    alignment: AlignmentType.optional().describe('Its alignment.'),
    name: nameField('Its name.').optional(),
    key: keySchema.optional().describe('Names it in orders, events and dice. By default it follows from the name.'),
    abilities: AbilityScoresInput.optional().describe(
      'Some or all of its scores. With any given, only `trades` will change a score.',
    ),
    trades: TradesInput.optional().describe(
      'Raises prime requisites; `{}` for none. By default rolled scores are traded where no modifier is lost.',
    ),
    spells: spellsField
      .optional()
      .describe('The spells that it has prepared, a name to a slot. They also make up its spell book.'),
    startingGold: z
      .int()
      .min(0)
      .max(MOST_STARTING_GOLD)
      .optional()
      .describe('The gp to buy its kit with, if rolled already.'),
    kit: purchasesField
      .optional()
      .describe('What to buy with the starting gold; `[]` for nothing. The best armor and weapon are put on.'),
    equipment: itemsField.optional().describe('What it owns besides its kit, for nothing. Anything will do, by name.'),
    notes: notesSchema.optional().describe('The player’s own words, kept with it.'),
    supplements: supplementsField.describe('Supplements whose classes may be picked when `class` is left out.'),
  },
  example: { seed: 'crypt', class: 'DWARF' },
  labels: rules.CHARACTER_LABELS,
  result: CharacterType,
  cost: ({ kit = [], equipment = [] }) => CHARACTER_COST + 5 * kit.length + 15 * equipment.length,
  run({ class: base, classId, kit, equipment, spells, ...input }, context) {
    const { ruleset, options, dice } = context;
    const record = classFrom(ruleset, { class: base, classId });
    const gains = at('equipment', () => gainsFrom(ruleset, equipment ?? [], record));
    const rolled = rules.rollCharacter(ruleset, dice, {
      options,
      kit: kit && at('kit', () => purchasesFrom(ruleset, kit)),
      equipment: equipment && gains.flatMap(({ items }) => items),
      spells: spells && (({ spellcasting }) => spellsFrom(ruleset, spells, spellcasting?.list)),
      ...(record && classedAs(record)),
      ...input,
    });
    const state = gains.reduce(withRiches, rolled);
    return characterView(context, state);
  },
  summary: (character, _view, { options }) => `${characterLine(character, options)}.`,
  // The envelope has said them.
  card: (character, view, context) => characterCard({ ...character, warnings: [] }, view, context),
  foundry: characterActor,
});
