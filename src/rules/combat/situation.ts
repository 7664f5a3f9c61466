import type { Facing, PartId } from '../model/edition/bodies';
import type { LocationMode } from '../model/options';
import type { Creature } from './creature';
import type { Fight } from './fight';
import type { AttackCircumstances } from './figures';

/** Quarters of the target. */
export const FULL_COVER = 4;

/** What the referee says of where one attack falls. */
export interface HitLocationRequest {
  readonly mode?: LocationMode | undefined;
  readonly facing?: Facing | undefined;
  readonly part?: PartId | undefined;
}

/** What the referee or the battle says of one attack. */
export interface Situation extends AttackCircumstances {
  /** In feet. A missile with none takes no range modifier. */
  readonly distance?: number | undefined;
  /** Quarters of the target that are hidden. */
  readonly cover?: number | undefined;
  readonly solidCover?: boolean | undefined;
  readonly behind?: boolean | undefined;
  readonly backstab?: boolean | undefined;
  /** The attacker cannot see the target. */
  readonly unseen?: boolean | undefined;
  readonly exhausted?: boolean | undefined;
  readonly targetExhausted?: boolean | undefined;
  /** The target is running away. */
  readonly retreating?: boolean | undefined;
  /** The attacker has set its weapon against the target, which is charging. */
  readonly braced?: boolean | undefined;
  /** The attacker stands on a heaving deck, or rides a winged mount. */
  readonly unsteady?: boolean | undefined;
  readonly subduing?: boolean | undefined;
  readonly modifier?: number | undefined;
  readonly hitLocation?: HitLocationRequest | undefined;
}

/** One creature's attacks on another in one round. */
export interface AttackTurn {
  readonly fight: Fight;
  readonly attacker: Creature;
  readonly situation: Situation;
  /** The names of the attacks that have hit this target so far. */
  readonly landed: readonly string[];
}
