import { ruleViolation } from '../../core/errors';
import { isDown } from '../model/dying';
import type { Condition } from '../model/effects/condition';
import type { ConditionKind } from '../model/effects/condition-kinds';
import type { Nature } from '../model/effects/terms';
import { addCondition, removeCondition } from './conditions';
import type { Creature } from './creature';
import { dealDamageAndReport } from './damage';
import { applyEffects } from './effects/apply';
import { drain } from './effects/drain';
import type { Fight } from './fight';
import { heal, revive } from './healing';
import { isDead } from './status';

/** What the referee decrees for one creature. */
export interface Adjustment {
  readonly revive?: boolean | undefined;
  readonly removeConditions?: readonly ConditionKind[] | undefined;
  readonly healing?: number | undefined;
  readonly damage?: number | undefined;
  /** When given, the damage goes through the creature's defenses. */
  readonly natures?: readonly Nature[] | undefined;
  readonly drainLevels?: number | undefined;
  readonly addConditions?: readonly Condition[] | undefined;
}

/** Applies the parts of an adjustment in the order that they are declared above. */
export function adjust(fight: Fight, creature: Creature, adjustment: Adjustment): void {
  const { removeConditions = [], healing = 0, damage = 0, natures, drainLevels = 0, addConditions = [] } = adjustment;
  if (adjustment.revive && isDown(creature)) revive(fight, creature, 1);
  for (const kind of removeConditions) removeCondition(fight, creature, kind);
  if (healing > 0 && isDead(creature)) {
    throw ruleViolation(
      `${creature.name} is dead, and healing will not help. Set "revive" to overrule that.`,
      'healing',
    );
  }
  if (healing > 0) heal(fight, creature, healing);
  if (natures === undefined) dealDamageAndReport(fight, creature, damage);
  else if (damage > 0) {
    applyEffects(fight, creature, [{ kind: 'damage', dice: String(damage), nature: natures }], { name: 'referee' });
  }
  if (drainLevels > 0) drain(fight, creature, { kind: 'drain', levels: drainLevels });
  if (isDead(creature)) return;
  for (const condition of addConditions) addCondition(fight, creature, condition);
}
