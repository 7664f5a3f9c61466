/** What the operations of a monk's powers share. */
import { ruleViolation } from '../../core/errors';
import type { Card, View } from '../../formats/card';
import type { Creature } from '../../rules/combat/creature';
import { usesLeft } from '../../rules/combat/effects/use';
import type { ClassPower } from '../../rules/model/schemas/class';
import { checkCapacity, standingBlock, type Roster } from '../combat/action';
import { CombatantType, type CombatantView } from '../combat/combatant';
import { CombatantInput, type CombatantFields } from '../combat/combatant-input';
import { eventLines, eventsBlock, type EventView } from '../common/event';

export const monkField = CombatantInput.describe('A stored `character`, or `{ "class": "MONK", "level": 7 }`.');
export const monkAfterward = CombatantType.describe('The monk afterward.');

/** The monk, who must know the power and be able to act. */
export function adept(stage: Roster, input: CombatantFields, { name, level }: ClassPower): Creature {
  const monk = stage.one(input, 'monk', 0);
  if (!monk.profile.powers.some((power) => power.name === name)) {
    throw ruleViolation(`${monk.name} lacks the power “${name}”, which comes to a monk at level ${level}.`, 'monk');
  }
  checkCapacity(monk, 'ACT', 'use a power', 'monk');
  return monk;
}

export function checkUnspent(monk: Creature, power: ClassPower): void {
  if (usesLeft(monk, power) > 0) return;
  throw ruleViolation(
    `${monk.name} has used “${power.name}” too lately: it comes back after ${power.limit?.per}.`,
    'monk',
  );
}

interface WithEvents {
  readonly events: readonly EventView[];
}

export function eventsSummary({ events }: WithEvents, view: View): string {
  return eventLines(events, view).join(' ');
}

export function eventsCard(title: string, { events }: WithEvents, those: readonly CombatantView[], view: View): Card {
  return { title, blocks: [eventsBlock(events, view), standingBlock(those, view)] };
}
