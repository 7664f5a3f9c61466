import { z } from 'zod';
import { at } from '../../core/errors';
import { checkReadable } from '../../rules/characters/check';
import { VIOLATION_KINDS, violationsOf, withinClass } from '../../rules/characters/violations';
import { defineQuery, enumType, objectType } from '../define';
import { characterActor, CharacterType, characterView } from './character';
import { characterCard } from './character-card';
import { CharacterStateType } from './character-shape';
import { EXAMPLE_FIGHTER } from './example-characters';

const ViolationType = objectType('Violation', 'A rule that a character breaks.', {
  kind: enumType('ViolationKind', 'The part of the rules that is broken.', VIOLATION_KINDS).describe(
    'Which part of the rules.',
  ),
  path: z.string().describe('Where in the state, as in `equipment.2`.'),
  message: z.string().describe('What is wrong.'),
});

const CharacterSheetType = objectType(
  'CharacterSheet',
  'A character’s sheet, and every rule that it breaks.',
  {
    character: CharacterType.describe('The sheet. A level past the class’s top is worked out as the top one.'),
    legal: z.boolean().describe('Whether it breaks no rule.'),
    violations: z.array(ViolationType).describe('Each rule that it breaks.'),
    warnings: z.array(z.string()).describe('What breaks no rule, but may not be what was meant.'),
  },
  {
    foundry: ({ character }, context) => characterActor(character, context),
    card({ character, violations }, view, context) {
      const card = characterCard(character, view, context);
      return {
        ...card,
        blocks: [{ heading: 'Rules broken', items: violations.map(({ message }) => message) }, ...card.blocks],
      };
    },
  },
);

export const characterSheet = defineQuery({
  name: 'characterSheet',
  route: '/v1/characters/sheet',
  method: 'POST',
  topic: 'Characters',
  description:
    'Work out a character’s full sheet from its state, and list each rule that it breaks. The state may have been typed or edited.',
  input: { character: CharacterStateType.describe('The character.') },
  example: { character: EXAMPLE_FIGHTER },
  output: CharacterSheetType,
  cost: ({ character }) => 10 + character.equipment.length,
  run({ character }, context) {
    const { ruleset } = context;
    at('character', () => checkReadable(ruleset, character));
    const state = { ...character, options: context.options };
    const violations = violationsOf(context, state);
    const sheet = { ...characterView(context, withinClass(ruleset, state)), state };
    return { character: sheet, legal: violations.length === 0, violations, warnings: sheet.warnings };
  },
});
