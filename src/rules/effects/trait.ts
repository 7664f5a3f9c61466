import type { Notation } from '../../dice/dice';
import type { Save } from '../basics';
import type { ConditionKind } from './conditions';
import type { Effect } from './effect';
import type { Circumstance, Filter, Nature } from './terms';

/** Something that holds for as long as a creature has the power, wears the item or is in the condition. */
export type Trait =
  /** Unharmed by these. Normal fire is `{ to: ['FIRE'], unless: ['MAGIC', 'BREATH'] }`. */
  | ({ readonly kind: 'immune' } & NatureMatch)
  /** Takes damage only from what has one of these natures. `MAGIC` covers magic weapons and spells. */
  | { readonly kind: 'harmedOnlyBy'; readonly natures: readonly Nature[] }
  /** Damage is halved, or changed by `perDie` on each die (never below 1 a die). With no `to`, all damage. */
  | ({ readonly kind: 'resist'; readonly half?: true; readonly perDie?: number } & Partial<NatureMatch>)
  /** Makes every save against these without rolling. */
  | ({ readonly kind: 'autoSave' } & NatureMatch)
  /** Gets a save to avoid a hit of these natures altogether. */
  | ({ readonly kind: 'dodge'; readonly save: Save } & NatureMatch)
  /** A save that is made negates all harm; with `halfOnFailure`, one that fails halves the damage. */
  | { readonly kind: 'evasion'; readonly halfOnFailure?: true }
  | ModifierTrait
  /** This Armor Class where it is better than its own; `fixed` even where it is worse. */
  | { readonly kind: 'armorClass'; readonly value: number; readonly versus?: readonly Nature[]; readonly fixed?: true }
  /** This THAC0 where it is better than its own. */
  | { readonly kind: 'thac0'; readonly value: number }
  /** On a weapon: its hits have these natures too. */
  | { readonly kind: 'imbued'; readonly natures: readonly Nature[] }
  /** Strength counts as this score. */
  | { readonly kind: 'strength'; readonly score: number }
  /** Multiplies movement, and with `attacks` the number of attacks too. */
  | { readonly kind: 'speed'; readonly times: number; readonly attacks?: true }
  /** Can fly, in feet a turn. */
  | { readonly kind: 'fly'; readonly feet: number }
  /** Unhurt by a fall of up to `feet`, with a wall no more than `wall` feet away. */
  | { readonly kind: 'slowFall'; readonly feet: number; readonly wall: number }
  /** From behind and unnoticed: `hit` in all, and the damage die multiplied. */
  | { readonly kind: 'backstab'; readonly hit: number; readonly times: number }
  | OnHitTrait
  /** Strikes back at whoever hits it in melee with one of these natures (any, when left out). */
  | ({ readonly kind: 'retaliate'; readonly effects: readonly Effect[] } & Partial<NatureMatch>)
  | AuraTrait
  | RegenerateTrait
  | SplitTrait
  /** Has exactly this many hit points a Hit Die, and loses one attack for each such share of damage. */
  | { readonly kind: 'heads'; readonly hitPoints: number }
  /** Its kind makes one attack for each `size` of them; with `whole`, a short pack makes none. `with` names the attack. */
  | { readonly kind: 'pack'; readonly size: number; readonly whole?: true; readonly with?: string }
  /** Acts before or after everyone else, whatever the dice say. */
  | { readonly kind: 'initiative'; readonly acts: 'FIRST' | 'LAST'; readonly when?: Circumstance }
  /** Surprises others on 1 to `upTo` of a d6. */
  | { readonly kind: 'surprises'; readonly upTo: number; readonly when?: Circumstance }
  /** Is surprised only on 1 to `upTo` of a die. `overrides` sets aside a foe's own odds, as a monk's do. */
  | { readonly kind: 'alert'; readonly upTo: number; readonly sides: number; readonly overrides?: true }
  /** Its morale is `score` in that circumstance. Leaders' morale is `when: 'LED'`. */
  | { readonly kind: 'morale'; readonly score: number; readonly when: Circumstance }
  /** Checks morale every round, unless it was summoned. */
  | { readonly kind: 'skittish' }
  /** Surrenders when subduing blows add up to its hit points. */
  | { readonly kind: 'subduable' }
  /** At 0 hit points it gets away instead of dying. */
  | { readonly kind: 'escapes' }
  /** Whoever loses over half their hit points to its natural attacks (or only to `with`) is infected. */
  | { readonly kind: 'lycanthropy'; readonly with?: string }
  /** These cannot attack it hand to hand, until it attacks one of them. */
  | { readonly kind: 'ward'; readonly against: Filter }
  /** Spells aimed at it fall on their caster. */
  | { readonly kind: 'spellTurning' }
  /** Attackers who cannot see the invisible take `penalty`, or -4 when it is left out. */
  | { readonly kind: 'invisible'; readonly penalty?: number }
  | { readonly kind: 'seesInvisible' }
  /** Finds its way by sound: light and invisibility are nothing to it, and silence blinds it. */
  | { readonly kind: 'echolocation' }
  /** A condition that never takes hold, or only not from these creatures: an elf and a ghoul's paralysis. */
  | { readonly kind: 'unaffected'; readonly by: ConditionKind; readonly from?: Filter };

export type TraitKind = Trait['kind'];
export type TraitOf<Kind extends TraitKind> = Extract<Trait, { readonly kind: Kind }>;

/** Has one of the natures in `to`, and none of those in `unless`. */
export interface NatureMatch {
  readonly to: readonly Nature[];
  readonly unless?: readonly Nature[];
}

/** Bonuses and penalties, all positive when good for the owner but `toBeHit`. The later fields narrow when they apply. */
export interface ModifierTrait {
  readonly kind: 'modifier';
  readonly hit?: number;
  readonly damage?: number;
  /** Multiplies the damage dice: 2 for a charge, 0 for none. */
  readonly times?: number;
  /** 2 is an Armor Class better by two. */
  readonly armorClass?: number;
  /** Added to attackers' hit rolls: displacement is -2. */
  readonly toBeHit?: number;
  readonly save?: number;
  readonly morale?: number;
  /** Counts only when everyone on its side has it. */
  readonly initiative?: number;
  /** Only when the other party fits. */
  readonly against?: Filter;
  /** Only for attacks, given or taken, and saves that have one of these natures: `['MISSILE']`, `['FIRE']`. */
  readonly versus?: readonly Nature[];
  readonly saves?: readonly Save[];
  /** Only for its attack of this name. `'weapon'` is any weapon, `'unarmed'` anything else. */
  readonly with?: string;
  /** Only once its attack of this name has hit this round. */
  readonly after?: string;
  readonly when?: Circumstance;
}

/** What a hit does besides its damage. On a magic weapon, only for hits with that weapon. */
export interface OnHitTrait {
  readonly kind: 'onHit';
  readonly effects: readonly Effect[];
  /** Only its attack of this name. `'weapon'` is any weapon, `'unarmed'` anything else. */
  readonly with?: string;
  /** Only on the hit that makes this many with that attack on one target this round: a hug is 2. */
  readonly hits?: number;
  /** Only on this natural roll or better, or when the total beats the number needed by `margin`; either will do. */
  readonly natural?: number;
  readonly margin?: number;
  readonly against?: Filter;
  readonly when?: Circumstance;
}

/** Works on foes within `range` feet every round, and costs no action. Melee is 5 feet. */
export interface AuraTrait {
  readonly kind: 'aura';
  readonly range: number;
  readonly effects: readonly Effect[];
  readonly against?: Filter;
  /** Each foe faces it once an encounter, from all of the kind together: a stench, a song, a dreadful sight. */
  readonly once?: true;
  /** At most this many foes a round. */
  readonly targets?: number;
  /** A gaze: foes may avert their eyes (-4 to hit it, +2 to be hit), or use a mirror at this penalty. */
  readonly gaze?: { readonly mirrorPenalty: number; readonly reflectedOn?: number };
}

export interface RegenerateTrait {
  readonly kind: 'regenerate';
  /** Hit points a round. */
  readonly amount: number;
  /** Rounds from the first wound until it starts. */
  readonly delay?: number;
  /** Damage of these natures is never regained. */
  readonly except?: readonly Nature[];
  /** Rises this many rounds after falling to 0, unless such damage felled it. */
  readonly risesIn?: Notation;
}

/** A hit of these natures that does it no harm breaks it up instead. */
export interface SplitTrait extends NatureMatch {
  readonly kind: 'split';
  /** How many pieces it falls into. Left out, it sheds one piece and loses as many Hit Dice. */
  readonly into?: Notation;
  /** Each piece's Hit Dice and damage. */
  readonly hitDice: number;
  readonly damage: Notation;
}
