import type { Notation } from '../../dice/dice';
import type { Save } from '../model/basics';
import { damage, saveForHalf } from '../model/effects/build';
import type { Condition } from '../model/effects/condition';
import { addCondition } from './conditions';
import type { Creature } from './creature';
import { afterSave, applyEffects } from './effects/apply';
import type { Fight } from './fight';
import { SAVE_NAMES, savingThrow, type SaveRequest, type SaveResult } from './save';
import { isDead } from './status';

/** Something to save against, which the referee describes. */
interface Hazard extends SaveRequest {
  /** Halved by the save. */
  readonly damage?: Notation | undefined;
  /** Avoided by the save. */
  readonly condition?: Condition | undefined;
}

export function saveAgainst(fight: Fight, creature: Creature, save: Save, hazard: Hazard): SaveResult {
  const result = savingThrow(fight, creature, save, hazard);
  if (hazard.damage !== undefined) {
    const effect = saveForHalf(save, damage(hazard.damage, ...(hazard.natures ?? [])));
    applyEffects(fight, creature, ...afterSave(creature, effect, { name: SAVE_NAMES[save] }, result.success));
  }
  if (hazard.condition !== undefined && !result.success && !isDead(creature))
    addCondition(fight, creature, hazard.condition);
  return result;
}
