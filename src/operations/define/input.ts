import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { memoized } from '../../core/memo';
import { capitalized } from '../../core/words';
import type { Labels } from '../../dice/dice';
import { inputType } from '../../shapes/types';
import type { Operation } from './operation';
import { OptionsInput, PackType, RulesetType, SeedType, ViewType } from './request-types';

const MOST_QUEUES = 1_000;

const SuppliedFacesInput = inputType('SuppliedFacesInput', 'Faces from real dice, used before the seed is.', {
  label: z.string().min(1).max(LIMITS.keyLength).describe('The roll that they are for: one of the action’s labels.'),
  actor: z.string().min(1).max(LIMITS.keyLength).optional().describe('The key of who rolls them; anyone if left out.'),
  faces: z
    .array(z.int().min(1).max(LIMITS.dieSides))
    .max(LIMITS.notationDice)
    .describe('One face for each die, in the order of the log. Percentile dice are one face, 1 to 100.'),
});

/** The fields that operations share. Each kind takes those that mean something to it. */
export const COMMON_FIELDS = {
  seed: SeedType.optional().describe(
    'One seed is one outcome, so give each step of a series its own. A fresh one is drawn if left out.',
  ),
  dice: z.array(SuppliedFacesInput).max(MOST_QUEUES).optional(),
  ruleset: RulesetType.optional().describe(
    'The rules to play by. If left out: those of the states or packs sent, else the only ones with this operation, else the service’s default, which is BASIC unless it is set.',
  ),
  options: OptionsInput.optional().describe('Optional and house rules, laid over those of the states sent.'),
  packs: z
    .array(PackType)
    .max(LIMITS.packs)
    .optional()
    .describe(
      'A table’s own content and house rules, besides the packs that the states sent name. A later one outranks an earlier. In a query string, ids.',
    ),
  view: ViewType.default('REFEREE').describe('PLAYER keeps the referee’s secrets out of the readable formats.'),
};

/** What an operation may roll, or nothing if it takes no supplied faces. */
export function labelsOf(operation: Operation): Labels | undefined {
  return 'labels' in operation ? operation.labels : undefined;
}

export function isLookUp(operation: Operation): boolean {
  return operation.kind === 'query' && operation.method === 'GET';
}

function diceField(labels: Labels): z.ZodType {
  const known = Object.entries(labels).map(([label, meaning]) => `\`${label}\` (${meaning.replace(/\.$/, '')})`);
  return COMMON_FIELDS.dice.describe(
    known.length === 0 ? 'Faces to use. This action rolls nothing.' : `Faces to use. Labels: ${known.join(', ')}.`,
  );
}

function commonFields(operation: Operation): z.ZodRawShape {
  const { seed, dice: _dice, ...rules } = COMMON_FIELDS;
  const labels = labelsOf(operation);
  if (labels !== undefined) return { seed, dice: diceField(labels), ...rules };
  return operation.kind === 'simulation' ? { seed, ...rules } : rules;
}

/** All that an operation takes: its own fields, then the common ones that it has not declared itself. */
export const inputOf = memoized((operation: Operation): z.ZodObject => {
  const common = Object.entries(commonFields(operation)).filter(([name]) => !Object.hasOwn(operation.input, name));
  return inputType(`${capitalized(operation.name)}Input`, `The input of ${operation.name}.`, {
    ...operation.input,
    ...Object.fromEntries(common),
  });
});
