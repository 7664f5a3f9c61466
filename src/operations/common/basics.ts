import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { VIEWS } from '../../formats/card';
import { ALIGNMENTS, CLASSES, RULESET_IDS, SUPPLEMENTS } from '../../rules/basics';
import { SIZES } from '../../rules/effects/terms';
import { HIT_LOCATION_MODES, optionsSchema } from '../../rules/options';
import { enumType, inputType, objectType, scalarType } from '../define';

export const RulesetType = enumType(
  'Ruleset',
  'An edition of the rules: BASIC is the 1991 Basic rules, BX the 1981 Basic/Expert rules.',
  RULESET_IDS,
);
export const SupplementType = enumType('Supplement', 'A layer of extra rules over either ruleset.', SUPPLEMENTS);
export const ViewType = enumType('View', 'Who will read the summary and the readable formats.', VIEWS);
export const SizeType = enumType('Size', 'Smaller than a human, of human size, or larger.', SIZES);
export const AlignmentType = enumType('Alignment', 'The side that a creature takes between Law and Chaos.', ALIGNMENTS);
export const ClassType = enumType('CharacterClass', 'A character class. MONK and ASSASSIN are Blackmoor’s.', CLASSES);

export const SeedType = scalarType(
  'Seed',
  `Text of 1 to ${LIMITS.seedLength} characters, or a safe integer. 42 and "42" are the same seed.`,
  z.union([z.string().min(1).max(LIMITS.seedLength), z.int()], {
    error: `A seed is text of 1 to ${LIMITS.seedLength} characters, or a whole number of at most 15 digits`,
  }),
);

export const HitDiceScalar = scalarType(
  'HitDiceValue',
  'Hit Dice as text or a number: "3+1*", "1/2" or 4.',
  z.union([z.string().min(1).max(20), z.number().positive().max(100)], {
    error: 'Hit Dice are text such as "3+1*" or "1/2", or a number up to 100',
  }),
);

export const JsonType = scalarType('JSON', 'Any JSON value.', z.unknown());

export const HitLocationMode = enumType(
  'HitLocationMode',
  'Which hits land on a part of the body.',
  HIT_LOCATION_MODES,
);

export const OptionsInput = inputType('OptionsInput', 'Optional and house rules. The default is by the book.', {
  ...optionsSchema.shape,
  hitLocation: HitLocationMode.optional().describe('Which hits land on a part of the body (Blackmoor).'),
});

export const supplementsField = z
  .array(SupplementType)
  .max(SUPPLEMENTS.length)
  .default([])
  .describe('Supplements whose records are included.');

/** An id, or a name as people type it. */
export function nameField(description: string): z.ZodString {
  return z.string().trim().min(1).max(LIMITS.nameLength).describe(description);
}

export const HitPointsType = objectType('HitPoints', 'How much damage a creature can still take.', {
  current: z.int().describe('Hit points left.'),
  max: z.int().describe('Hit points when unhurt.'),
});

export const SavesType = objectType('Saves', 'The d20 roll that each kind of saving throw needs.', {
  death: z.int().describe('Against death ray or poison.'),
  wands: z.int().describe('Against magic wands.'),
  paralysis: z.int().describe('Against paralysis or turning to stone.'),
  breath: z.int().describe('Against dragon breath.'),
  spells: z.int().describe('Against rods, staves or spells.'),
});
