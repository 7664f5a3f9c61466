import type { ConditionKind } from '../model/effects/condition-kinds';

/** The last few are a battle's own. */
export const EVENT_KINDS = [
  'ATTACK',
  'CRITICAL',
  'SPLINTER',
  'DAMAGE',
  'LOCATION',
  'NO_EFFECT',
  'SAVE',
  'HEAL',
  'CONDITION',
  'CONDITION_ENDED',
  'DRAIN',
  'DYING',
  'DEATH',
  'REVIVAL',
  'SPELL',
  'POWER',
  'ITEM',
  'ITEM_DAMAGED',
  'SPLIT',
  'SUMMONS',
  'REFEREE',
  'SURPRISE',
  'INITIATIVE',
  'MORALE',
  'MOVE',
  'TURNING',
  'SPELL_SPOILED',
  'JOINED',
  'FLED',
  'SURRENDERED',
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/** One thing that happened. `text` never gives a monster's hit points, so players may read all but the secret ones. */
export interface CombatEvent {
  readonly kind: EventKind;
  readonly text: string;
  /** Keys. */
  readonly actor?: string | undefined;
  readonly target?: string | undefined;
  /** Hit points, levels or a roll's total. */
  readonly amount?: number | undefined;
  /** Whether the attack hit, or the save or check was made. */
  readonly success?: boolean | undefined;
  readonly condition?: ConditionKind | undefined;
  /** Rolled for the referee to apply. */
  readonly figures?: readonly { readonly name: string; readonly value: number }[] | undefined;
  /** For the referee's eyes only. */
  readonly secret?: boolean | undefined;
}
