import { z } from 'zod';
import { slug } from '../../core/words';
import type { HitLocation } from '../../rules/combat/location/roll';
import { FACINGS } from '../../rules/model/edition/bodies';
import { HIT_LOCATION_MODES } from '../../rules/model/options';
import { BodyPartType, BodyPlanType, FacingType } from '../common/body';
import { inputType, objectType } from '../define';
import { HitLocationMode } from '../define/request-types';

const AimInput = inputType('HitLocationInput', 'How a hit finds a part of the body (Blackmoor).', {
  mode: HitLocationMode.optional().describe('Left out, as in `options` if it is on there, or else EVERY_HIT.'),
  facing: FacingType.optional().describe('Left out, FRONT, or REAR from behind or at a retreating target.'),
  part: BodyPartType.optional().describe('The referee names the part, and none is rolled.'),
});

function spelledOut(value: z.input<typeof AimInput> | boolean | string, context: z.RefinementCtx): unknown {
  if (typeof value === 'boolean') return value ? {} : { mode: 'OFF' };
  if (typeof value !== 'string') return value;
  const word = slug(value).replaceAll('-', '_').toUpperCase();
  if (HIT_LOCATION_MODES.some((mode) => mode === word)) return { mode: word };
  if (FACINGS.some((facing) => facing === word)) return { facing: word };
  const message = `Use true, a mode (${HIT_LOCATION_MODES.join(', ')}) or a facing (${FACINGS.join(', ')})`;
  context.addIssue({ code: 'custom', message });
  return z.NEVER;
}

export const hitLocationField = z
  .preprocess(spelledOut, AimInput)
  .optional()
  .describe('Puts each hit on a part of the body. `{}` is enough; REST also reads `true`, a mode or a facing.');

export const LocationType = objectType('HitLocation', 'Where a hit landed.', {
  part: BodyPartType.describe('The part that took the damage.'),
  bodyPlan: BodyPlanType.describe('The table that was used.'),
  facing: FacingType.describe('Its column.'),
  roll: z.int().nullable().describe('The roll that counted, from 1 to 100. Null when the part was named.'),
  heightCell: z
    .string()
    .nullable()
    .describe('The cell of the height matrix, weapon length counted: `N`, `A`, `W` or a number. Null likewise.'),
});

export function locationView({ part, anatomy, facing, roll, cell }: HitLocation): z.output<typeof LocationType> {
  return { part: part.id, bodyPlan: anatomy.plan, facing, roll, heightCell: cell === null ? null : String(cell) };
}
