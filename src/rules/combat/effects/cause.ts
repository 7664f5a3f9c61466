import type { Nature } from '../../model/effects/terms';
import type { Effect } from '../../model/schemas/effect';
import type { Creature } from '../creature';

/** Damage as it was rolled. Some resistances look at each die. */
export interface DamageRoll {
  readonly total: number;
  readonly faces: readonly number[];
}

/** Where some effects come from: an attack, a spell, a trap. */
export interface Cause {
  readonly name: string;
  readonly user?: Creature | undefined;
  /** Caster level or Hit Dice; the user's when left out, and 1 when there is none. */
  readonly level?: number | undefined;
  /** Added to those of each effect. */
  readonly natures?: readonly Nature[] | undefined;
  /** How long conditions last when they do not say. */
  readonly rounds?: number | undefined;
  /** There is only one target. */
  readonly alone?: boolean | undefined;
  /** Given for an area, so that all in it share one roll of each damage. */
  readonly rolls?: Map<Effect, DamageRoll> | undefined;
  /** The target's weapon that set off a retaliation; null when it struck with none that it carries. */
  readonly weaponKey?: string | null | undefined;
  /** The keys of the user's item that it comes from, and of the target's item that it is aimed at. */
  readonly itemKey?: string | undefined;
  readonly targetItem?: string | undefined;
  /** That item's bonus to hit. */
  readonly plus?: number | undefined;
  /** A save has halved the damage. */
  readonly halved?: boolean | undefined;
}

/** A normal human's counts as the first. */
export function causeLevel(cause: Cause): number {
  return Math.max(1, cause.level ?? cause.user?.profile.level ?? 1);
}
