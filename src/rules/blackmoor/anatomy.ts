import type { Creature } from '../combat/creature';
import { amountOf } from '../combat/status';
import type { BodyPlan } from '../monsters/monster';
import type { Ruleset } from '../ruleset';
import { FLANKS, isPaired, type Body, type Part } from './body';

/** The body of one creature. */
export interface Anatomy {
  readonly plan: BodyPlan;
  readonly body: Body;
  readonly parts: readonly Part[];
}

/** Null for an ooze or the bodiless. Characters and home-made creatures are humanoid unless they say otherwise. */
export function anatomyOf({ blackmoor }: Ruleset, { origin, monster }: Creature): Anatomy | null {
  const plan = origin.bodyPlan ?? (monster === null ? 'HUMANOID' : monster.bodyPlan);
  if (plan === null) return null;
  const body = blackmoor.bodies[plan];
  const has = { wings: monster?.wings === true, tail: monster === null ? plan !== 'HUMANOID' : monster.tail === true };
  const parts = body.parts
    .filter(({ needs }) => needs === undefined || has[needs])
    .flatMap(({ kind, ...rule }): Part[] =>
      isPaired(kind)
        ? FLANKS.map((flank) => ({ ...rule, kind, flank, id: `${flank}_${kind}` }))
        : [{ ...rule, kind, id: kind }],
    );
  return { plan, body, parts };
}

// ruling: location-pools
export function poolOf({ maxHitPoints }: Creature, { share }: Part): number {
  return Math.max(1, Math.ceil((maxHitPoints * share) / 100));
}

export function damageTo(creature: Creature, { id }: Part): number {
  return amountOf(creature, 'INJURED', id);
}

export function isLost(creature: Creature, part: Part): boolean {
  return damageTo(creature, part) >= poolOf(creature, part);
}
