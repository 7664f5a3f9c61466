import { memoized } from '../../../core/memo';
import { FLANKS, isPaired, type Body, type BodyPart } from '../../model/edition/bodies';
import type { BodyPlan } from '../../model/kinds';
import type { Ruleset } from '../../model/ruleset';
import type { Creature } from '../creature';
import { conditionOf } from '../status';

/** The body of one creature. */
export interface Anatomy {
  readonly plan: BodyPlan;
  readonly body: Body;
  readonly parts: readonly BodyPart[];
}

function assemble(plan: BodyPlan, body: Body, has: Readonly<Record<'wings' | 'tail', boolean>>): Anatomy {
  const parts = body.parts
    .filter(({ needs }) => needs === undefined || has[needs])
    .flatMap(({ kind, ...rule }): BodyPart[] =>
      isPaired(kind)
        ? FLANKS.map((flank) => ({ ...rule, kind, id: `${flank}_${kind}`, flank }))
        : [{ ...rule, kind, id: kind }],
    );
  return { plan, body, parts };
}

/** A body's four variants, with and without wings and a tail. */
const variantsOf = memoized((_body: Body): Anatomy[] => []);

/** Null for an ooze or the bodiless. Characters and home-made creatures are humanoid unless they say otherwise. */
export function anatomyOf({ blackmoor }: Ruleset, { origin, monster }: Creature): Anatomy | null {
  const plan = origin.bodyPlan ?? (monster === null ? 'HUMANOID' : monster.bodyPlan);
  if (plan === null) return null;
  const body = blackmoor.bodies[plan];
  const wings = monster?.wings === true;
  const tail = monster === null ? plan !== 'HUMANOID' : monster.tail === true;
  return (variantsOf(body)[2 * Number(wings) + Number(tail)] ??= assemble(plan, body, { wings, tail }));
}

// ruling: location-pools
export function poolOf({ maxHitPoints }: Creature, { share }: BodyPart): number {
  return Math.max(1, Math.ceil((maxHitPoints * share) / 100));
}

export function damageTo(creature: Creature, { id }: BodyPart): number {
  return conditionOf(creature, 'INJURED', id)?.amount ?? 0;
}

export function isLost(creature: Creature, part: BodyPart): boolean {
  return damageTo(creature, part) >= poolOf(creature, part);
}
