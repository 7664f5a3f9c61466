/** What the operations of a monk's powers share. */
import type { Card, View } from '../../formats/card';
import { standingBlock } from '../combat/action';
import { CombatantType, type CombatantView } from '../combat/combatant';
import { CombatantInput } from '../combat/combatant-input';
import { eventLines, eventsBlock, type EventView } from '../common/event';

export const monkField = CombatantInput.describe('A stored `character`, or `{ "class": "MONK", "level": 7 }`.');
export const monkAfterward = CombatantType.describe('The monk afterward.');

interface WithEvents {
  readonly events: readonly EventView[];
}

export function eventsSummary({ events }: WithEvents, view: View): string {
  return eventLines(events, view).join(' ');
}

export function eventsCard(title: string, { events }: WithEvents, those: readonly CombatantView[], view: View): Card {
  return { title, blocks: [eventsBlock(events, view), standingBlock(those, view)] };
}
