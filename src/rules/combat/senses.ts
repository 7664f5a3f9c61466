import type { Creature } from './creature';
import { isLostInSilence } from './figures';
import { hasCondition, traitsOf } from './status';

/** Whether it can tell where the other is, by its eyes or by what serves it for eyes. */
export function canSee(viewer: Creature, other: Creature): boolean {
  if (viewer === other) return true;
  if (traitsOf(viewer).echolocation.length > 0) return !isLostInSilence(viewer);
  if (hasCondition(viewer, 'BLINDED')) return false;
  return traitsOf(other).invisible.length === 0 || traitsOf(viewer).seesInvisible.length > 0;
}
