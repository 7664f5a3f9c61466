import type { Notation } from '../../dice/dice';
import type { Save } from '../basics';
import type { ConditionKind } from './conditions';
import type { Duration } from './duration';
import type { Filter, Nature } from './terms';

/** Something that happens to one target. `./build` has a short way to write the common ones. */
export type Effect =
  | DamageEffect
  | HealEffect
  | SaveEffect
  | ConditionEffect
  /** Ends these conditions; with `retry`, only on a new save against spells at +1 a level, up to +6. */
  | { readonly kind: 'cure'; readonly conditions: readonly ConditionKind[]; readonly retry?: true }
  /** Deadly poison, at once or after `onset`. Put it under a save. The optional rule turns it into damage. */
  | { readonly kind: 'poison'; readonly onset?: Duration }
  /** Death outright. With `nature: ['DEATH']` the undead are immune. */
  | { readonly kind: 'kill'; readonly nature?: readonly Nature[] }
  /** Energy drain. `toBottom` leaves the victim's XP at the foot of the new level instead of its midpoint. */
  | { readonly kind: 'drain'; readonly levels: number; readonly toBottom?: true }
  | CorrodeEffect
  | SummonEffect
  /** Ends spells on the target, at 5% to fail for each level that their caster is higher. */
  | { readonly kind: 'dispel'; readonly only?: ConditionKind }
  /** Brings the dead back with 1 hit point. With `poisonOnly`, only those whom poison killed in the last 10 rounds. */
  | { readonly kind: 'raise'; readonly poisonOnly?: true }
  | ({ readonly kind: 'chance'; readonly percent: number } & Branches)
  | ({ readonly kind: 'if'; readonly target: Filter } & Branches)
  /** Effects on the user instead of the target: a bee dies of its own sting. */
  | { readonly kind: 'self'; readonly effects: readonly Effect[] }
  | RefereeEffect;

export interface Branches {
  readonly effects: readonly Effect[];
  readonly otherwise?: readonly Effect[];
}

export interface DamageEffect {
  readonly kind: 'damage';
  /** `'HIT_POINTS'` is the user's present hit points. An area's damage is rolled once for all in it. */
  readonly dice: Notation;
  /** That many plain dice for each level or Hit Die of the user. */
  readonly perLevel?: true;
  readonly nature?: readonly Nature[];
}

export interface HealEffect {
  readonly kind: 'heal';
  readonly dice: Notation;
  /** Adds 1 for each level that the user has past this one. */
  readonly perLevelPast?: number;
  /** A target with one of these loses it instead of regaining hit points. */
  readonly orCures?: readonly ConditionKind[];
}

export interface SaveEffect {
  readonly kind: 'save';
  readonly against: Save;
  readonly modifier?: number;
  /** A further modifier when there is only one target. */
  readonly alone?: number;
  readonly failed: readonly Effect[];
  /** `'HALF'` is the damage of `failed`, halved. */
  readonly passed?: 'HALF' | readonly Effect[];
}

export interface ConditionEffect {
  readonly kind: 'condition';
  readonly condition: ConditionKind;
  /** Left out, it is that of the spell or use; with neither, the condition lasts until something ends it. */
  readonly lasts?: Duration;
  /** Suffered at the start of each later round, `lasts` times. A hold deals it in place of the attack that made the hold. */
  readonly damage?: Notation;
  /** For conditions that count something: images, points of Strength, warded monsters. */
  readonly amount?: Notation;
  /** Takes hold whatever the target's immunities: control of the undead. */
  readonly irresistible?: true;
}

/** Ruins the target's armor, else its shield, else its weapon; as a retaliation, the weapon that struck. */
export interface CorrodeEffect {
  readonly kind: 'corrode';
  readonly metalOnly?: true;
  /** A magic item has this chance for each plus to resist, or else loses a plus. Left out, it is unharmed. */
  readonly resistPercent?: number;
}

export interface SummonEffect {
  readonly kind: 'summon';
  /** One of these comes, picked at random. */
  readonly monsters: readonly { readonly monsterId: string; readonly number: Notation }[];
  /** Rounds until they arrive. */
  readonly delay?: Notation;
  /** They obey only while the summoner concentrates. */
  readonly concentration?: true;
}

/** What only a referee can settle, with any figures rolled for it: `{ 'days until it rises': '1d4' }`. */
export interface RefereeEffect {
  readonly kind: 'referee';
  readonly note: string;
  readonly figures?: Readonly<Record<string, Notation>>;
  /** Figures that are the user's level and so much more. */
  readonly pastLevel?: Readonly<Record<string, number>>;
}
