import type { CharacterState, PreparedSpell } from '../characters/state';
import type { Alignment, Saves } from '../model/basics';
import type { Condition } from '../model/effects/condition';
import type { ConditionKind } from '../model/effects/condition-kinds';
import type { ConditionRule } from '../model/effects/condition-rule';
import type { Size, Tag } from '../model/effects/terms';
import type { HitDice } from '../model/hit-dice';
import type { Options } from '../model/options';
import type { Attack } from '../model/schemas/attack';
import type { Monster, Routine } from '../model/schemas/monster';
import type { Power } from '../model/schemas/power';
import type { Trait, TraitKind, TraitOf } from '../model/schemas/trait';
import type { Combatant } from '../monsters/combatant';

/** Where a trait comes from: the name of its power or condition, and the item whose charges it spends. */
export interface TraitSource {
  readonly source: string;
  /** The condition that gives it. */
  readonly condition?: ConditionKind | undefined;
  readonly chargesKey?: string | undefined;
}
export type HeldTrait = Trait & TraitSource;
export type TraitIndex = { readonly [Kind in TraitKind]: readonly (TraitOf<Kind> & TraitSource)[] };

/** The weapon behind an attack. */
export interface Wielded {
  /** Its id on the equipment list. */
  readonly baseId: string;
  /** That of the book's equipment that it counts as. */
  readonly bookId: string;
  /** Its key, when it is carried. */
  readonly key?: string | undefined;
  /** What each attack uses up: ammunition or a flask for good, a thrown weapon until the fight is over. */
  readonly spends?: { readonly key: string; readonly recovered: boolean } | undefined;
  /** Of the weapon and its ammunition together. */
  readonly plus: number;
  readonly slow: boolean;
  readonly twoHanded: boolean;
  /** It takes a round to load, under the `slowCrossbows` option. */
  readonly reloads: boolean;
  /** It can be set against a charge. */
  readonly braces: boolean;
  readonly cursed: boolean;
  readonly traits: TraitIndex;
}

/** An attack made ready: its natures are complete, and its weapon is known. */
export interface Strike extends Attack {
  readonly wielded?: Wielded;
  /** Strength adds nothing to its damage. */
  readonly flat?: true;
  /** The roll that it needs, whoever makes it and at whom. */
  readonly needs?: number;
}

export interface StrikeRoutine extends Routine {
  readonly attacks: readonly Strike[];
  /** With a flask, a torch or other gear that is no weapon. */
  readonly improvised?: boolean;
}

/** What follows from a creature's record or sheet. Worked out once, and again only when level or gear changes. */
export interface Profile {
  readonly hitDice: HitDice;
  /** Level, or whole Hit Dice. */
  readonly level: number;
  /** Before any trait. */
  readonly armorClass: number | null;
  /** How much of that is its shield's. */
  readonly shield: number;
  readonly thac0: number;
  readonly saves: Saves;
  /** Null for a creature with no scores. */
  readonly strength: number | null;
  readonly bonuses: Readonly<Record<'strength' | 'dexterity' | 'wisdom', number>>;
  readonly damageBonus: number;
  /** It chooses which way round a spell goes as it casts, not as it prepares. */
  readonly reversesFreely: boolean;
  /** As a cleric of this level; 0 if it cannot. */
  readonly turningLevel: number;
  readonly morale: number | null;
  /** Feet a turn, by its fastest means. */
  readonly speed: number;
  readonly size: Size;
  readonly alignment: Alignment;
  readonly tags: ReadonlySet<Tag>;
  readonly xp: number;
  /** The usual one first. */
  readonly routines: readonly StrikeRoutine[];
  /** Its own, not those of its items. */
  readonly powers: readonly Power[];
  readonly traits: readonly HeldTrait[];
  /** What each condition does under its ruleset. */
  readonly conditionTraits: ConditionTraits;
  /** Its status with no condition. */
  readonly unaffected: Status;
}

export type ConditionTraits = ReadonlyMap<ConditionKind, readonly HeldTrait[] | undefined>;

export type Capacity = NonNullable<ConditionRule['stops']>[number];

/** What a creature's profile and conditions add up to. Worked out whenever a condition comes or goes. */
export interface Status {
  readonly traits: TraitIndex;
  readonly stops: readonly Capacity[];
  readonly helpless: boolean;
  readonly out: boolean;
  /** Some condition of its may end with an attack, a wound or another's fall. */
  readonly fragile: boolean;
  /** What one more condition makes of it. The trials of a simulation share a profile, and so these. */
  readonly next: Map<ConditionKind, Status>;
}

/** When a bearer gives up its shield: for a hit that would bring it down, for any that would hurt, or for none. */
export const SPLINTER_CHOICES = ['TO_STAY_UP', 'ALWAYS', 'NEVER'] as const;
export type SplinterChoice = (typeof SPLINTER_CHOICES)[number];

/** A combatant while the rules work on it. Fields are replaced, never changed inside, so a shallow copy is a whole one. */
export interface Creature {
  readonly key: string;
  readonly name: string;
  readonly monster: Monster | null;
  /** Those that its figures are worked out under. */
  readonly options: Options;
  /** What it was made from. */
  origin: Combatant;
  /** Its sheet, replaced whenever level or gear changes. Hit points, conditions and spells are kept below. */
  character: CharacterState | null;
  profile: Profile;
  status: Status;
  side: number;
  hitPoints: number;
  maxHitPoints: number;
  /** The hit points at which it is dead. From 0 down to these it is dying. */
  readonly deathAt: number;
  conditions: readonly Condition[];
  spells: readonly PreparedSpell[];
  /** Its last attack took two hands, so its shield does not count. A state keeps this as a condition. */
  bothHands: boolean;
  /** When it gives up its shield, under the `splinterShields` option, if it has been told. */
  splinter: SplinterChoice | undefined;
  /** Its death was already reported, so that it is not reported twice. */
  deathReported: boolean;
  /** It is dying, and that was already reported. */
  dyingReported: boolean;
  /** It has attacked in this fight. A battle keeps this between rounds. */
  engaged: boolean;
  /** It has fled, surrendered or left. A battle sets this. */
  gone: boolean;
  /** It has been hit or damaged. A battle clears this as it needs to. */
  struck: boolean;
  /** It has been hit, or has failed a save. A battle clears this as each round begins. */
  disturbed: boolean;
}
