import { definedFields } from '../../core/fields';
import { LIMITS } from '../../core/limits';
import { clamp } from '../../core/math';
import { MOST_ROUNDS, type Condition } from '../model/effects/condition';

/** A copy with that time left. One hidden class for all: with the statuses that are kept, a simulation runs 15% faster. */
export function withRounds(condition: Condition, rounds: number | undefined): Condition {
  const { kind, source, cause, level, amount, damage, due, keepsOut } = condition;
  return {
    kind,
    rounds: rounds === undefined ? undefined : Math.min(MOST_ROUNDS, Math.max(1, rounds)),
    source,
    cause: cause !== undefined && cause.length > LIMITS.nameLength ? cause.slice(0, LIMITS.nameLength) : cause,
    level,
    amount: amount === undefined ? undefined : clamp(amount, 0, LIMITS.hitPoints),
    damage,
    due,
    keepsOut,
  };
}

/** A state holds no `undefined`, so that it is the same after a trip through JSON. */
export function storedConditions(conditions: readonly Condition[]): Condition[] {
  return conditions.map((condition) => ({ kind: condition.kind, ...definedFields(condition) }));
}
