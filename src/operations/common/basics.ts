import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { ALIGNMENTS, CLASSES, SUPPLEMENTS } from '../../rules/model/basics';
import { SIZES } from '../../rules/model/effects/terms';
import { enumType, objectType, scalarType } from '../define';
export const SupplementType = enumType('Supplement', 'A layer of extra rules over either ruleset.', SUPPLEMENTS);
export const SizeType = enumType('Size', 'Smaller than a human, of human size, or larger.', SIZES);
export const AlignmentType = enumType('Alignment', 'The side that a creature takes between Law and Chaos.', ALIGNMENTS);
export const ClassType = enumType('CharacterClass', 'A character class. MONK and ASSASSIN are Blackmoor’s.', CLASSES);

export const HitDiceScalar = scalarType(
  'HitDiceValue',
  'Hit Dice as text or a number: "3+1*", "1/2" or 4.',
  z.union([z.string().min(1).max(20), z.number().positive().max(100)], {
    error: 'Hit Dice are text such as "3+1*" or "1/2", or a number up to 100',
  }),
);

export const JsonType = scalarType('JSON', 'Any JSON value.', z.unknown());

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
