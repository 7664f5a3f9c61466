import type { Notation } from '../../dice/dice';
import type { Duration } from './duration';
import type { Effect } from './effect';
import type { Filter, Nature } from './terms';
import type { Trait } from './trait';

/** Something done on purpose, as a round's action: a spell, a breath, a wand's charge, a potion. */
export interface Use {
  /** Whom it is meant for. `SELF` ignores targets, and `ALLY` is the user when none is named. */
  readonly target: 'SELF' | 'ALLY' | 'FOE';
  /** In feet; 5 is touch. Left out, it is the length of `area`, or else touch. */
  readonly reach?: number;
  readonly reachPerLevel?: number;
  /** Needs a melee hit roll against a foe. */
  readonly hitRoll?: true;
  /** Length and width in feet: a 20-foot radius is `[40, 40]`. With no area, count or Hit Dice, there is one target. */
  readonly area?: readonly [length: number, width: number];
  /** At most this many creatures. Not rolled when only one is named. */
  readonly count?: Notation;
  /** At most this many Hit Dice of creatures, weakest first. `'LEVEL'` is the user's level. */
  readonly hitDice?: Notation;
  /** A creature of more Hit Dice than this is affected only as the sole target. */
  readonly aloneAbove?: string;
  /** Strikes once, and `more` times again for every `levels` levels past the first; targets take turns. */
  readonly volley?: { readonly more: number; readonly levels: number };
  /** Others are not affected, and use up none of `count` or `hitDice`. */
  readonly only?: Filter;
  /** Added to all of its effects: `['FIRE', 'BREATH']`. */
  readonly nature?: readonly Nature[];
  /** Rolled once and reported. Conditions with no time of their own last this long. */
  readonly lasts?: Duration;
  readonly effects: readonly Effect[];
}

/** Three times a day is `{ times: 3, per: '1 day' }`. Powers with one `pool` share the count. */
export interface Limit {
  readonly times: number;
  readonly per: Duration;
  readonly pool?: string;
}

/** Casts a spell of the ruleset, as a caster of `level`, or of the user's own Hit Dice when that is left out. */
export interface SpellUse {
  readonly spellId: string;
  readonly reversed?: true;
  readonly level?: number;
  /** In place of the spell's own duration. */
  readonly lasts?: Duration;
}

/** A named ability of a monster, a class or an item. It has `traits`, a `use` or `casts`, or else the `referee` mark. */
export interface Power {
  readonly name: string;
  readonly description: string;
  readonly traits?: readonly Trait[];
  readonly use?: Use;
  readonly casts?: SpellUse;
  readonly limit?: Limit;
  /** On an item: each use, or each time an `onHit`, `immune` or `spellTurning` trait works, spends a charge. With none left it is idle. */
  readonly charged?: true;
  /** Each creature can gain from it once in this time: a staff of healing. */
  readonly oncePerTarget?: Duration;
  /** Left to the referee: `'FIGHT'` when it bears on a fight, `'OTHER'` when it does not (infravision, tracking). */
  readonly referee?: 'FIGHT' | 'OTHER';
}
