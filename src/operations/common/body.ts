import { z } from 'zod';
import type { Creature } from '../../rules/combat/creature';
import { anatomyOf, damageTo, isLost, poolOf } from '../../rules/combat/location/anatomy';
import { hasCondition } from '../../rules/combat/status';
import { FACINGS, PART_IDS } from '../../rules/model/edition/bodies';
import { BODY_PLANS } from '../../rules/model/kinds';
import type { Ruleset } from '../../rules/model/ruleset';
import { enumType, objectType } from '../define';
import { HitPointsType } from './basics';

export const BodyPlanType = enumType('BodyPlan', 'A shape of body, for Blackmoor’s hit location.', BODY_PLANS);
export const BodyPartType = enumType('BodyPart', 'A part of some body plan.', PART_IDS);
export const FacingType = enumType(
  'Facing',
  'The side of the target that an attack comes from. SIDE is LEFT or RIGHT, and only a snake is COILED.',
  FACINGS,
);

export const PoolType = objectType('BodyPartPool', 'One part of a body, and the damage that it can still take.', {
  part: BodyPartType.describe('Which part.'),
  hitPoints: HitPointsType.describe('Its own pool, a share of the creature’s hit points.'),
  vital: z.boolean().describe('Whether losing it kills, at once or soon.'),
  lost: z.boolean().describe('Whether its pool is empty, and its use gone.'),
});

/** None until a hit has landed on one. */
export function poolViews(ruleset: Ruleset, creature: Creature): z.output<typeof PoolType>[] {
  if (!hasCondition(creature, 'INJURED')) return [];
  return (anatomyOf(ruleset, creature)?.parts ?? []).map((part) => {
    const max = poolOf(creature, part);
    return {
      part: part.id,
      hitPoints: { current: Math.max(0, max - damageTo(creature, part)), max },
      vital: part.vital === true,
      lost: isLost(creature, part),
    };
  });
}
