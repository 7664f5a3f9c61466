import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { VIEWS } from '../../formats/card';
import { RULESET_IDS } from '../../rules/model/basics';
import { CRITICAL_HITS, HIT_LOCATION_MODES, optionsSchema } from '../../rules/model/options';
import { enumType, inputType, scalarType } from '../../shapes/types';

export const RulesetType = enumType(
  'Ruleset',
  'An edition of the rules: BASIC is the 1991 Basic rules, BX the 1981 Basic/Expert rules.',
  RULESET_IDS,
);
export const ViewType = enumType('View', 'Who will read the summary and the readable formats.', VIEWS);

export const SeedType = scalarType(
  'Seed',
  `Text of 1 to ${LIMITS.seedLength} characters, or a safe integer. 42 and "42" are the same seed.`,
  z.union([z.string().min(1).max(LIMITS.seedLength), z.int()], {
    error: `A seed is text of 1 to ${LIMITS.seedLength} characters, or a whole number of at most 15 digits`,
  }),
);

export const PackType = scalarType(
  'Pack',
  'The id of one of the operator’s packs, or a whole pack: an object, or JSON or YAML text. schema/pack.schema.json describes one.',
  z.union([z.string().min(1).max(LIMITS.bodyBytes), z.record(z.string().max(LIMITS.nameLength), z.unknown())]),
);

export const HitLocationMode = enumType(
  'HitLocationMode',
  'Which hits land on a part of the body.',
  HIT_LOCATION_MODES,
);

export const OptionsInput = inputType('OptionsInput', 'Optional and house rules. The default is by the book.', {
  ...optionsSchema.shape,
  criticalHits: enumType('CriticalHits', 'What a natural 20 does to the damage of a hit.', CRITICAL_HITS).optional(),
  hitLocation: HitLocationMode.optional().describe('Which hits land on a part of the body (Blackmoor).'),
});
