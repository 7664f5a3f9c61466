import type { Attack } from '../schemas/attack';
import type { ModifierTrait, Trait, TraitKind } from '../schemas/trait';
import type { ConditionKind } from './condition-kinds';
import type { Nature } from './terms';

export interface ConditionRule {
  /** Finishes "The ogre is ...". */
  readonly text: string;
  readonly nature?: readonly Nature[];
  readonly traits?: readonly Trait[];
  /** What it cannot do. `ACT` takes in attacking, casting and the concentration that a magic item needs. */
  readonly stops?: readonly ('ACT' | 'ATTACK' | 'CAST' | 'CONCENTRATE' | 'MOVE' | 'HEAL')[];
  /** Melee attacks on it hit without a roll. It can do nothing. */
  readonly helpless?: true;
  /** No longer in the fight, and no target. */
  readonly out?: true;
  /** It dies when the time is up. */
  readonly fatal?: true;
  /** Something comes of it when the time is up. */
  readonly looms?: true;
  /** It stays on the dead. */
  readonly outlivesBearer?: true;
  /** Always magic, and so open to dispelling whatever caused it. */
  readonly magical?: true;
  /** Past dispelling, though a spell began it. */
  readonly natural?: true;
  /** Its modifiers count only against a creature that has the power named in `cause`. */
  readonly onlyNearCause?: true;
  readonly endsWhenAttacked?: true;
  /** Rounds until its next stage, unless the condition's own `due` says. */
  readonly stage?: number;
  /** It does nothing for one who has a trait of this kind. */
  readonly yieldsTo?: TraitKind;
  /** An attack that it lends. */
  readonly lends?: Attack;
  /** Fire has only to touch it, which takes a hit on Armor Class 9. */
  readonly flammable?: true;
  /** Ends when its source falls or leaves. */
  readonly bound?: true;
  readonly endsWithFight?: true;
  /** Ends when the creature attacks or casts, or when it is hurt. */
  readonly endsOn?: 'ATTACKING' | 'DAMAGE';
  /** That one ends when this one does. */
  readonly takesAlong?: ConditionKind;
  /** The two undo each other. */
  readonly cancels?: ConditionKind;
  /** Each one counts, where otherwise a second only prolongs the first. */
  readonly stacks?: true;
  /** One stands for each `cause`. */
  readonly byCause?: true;
  /** The creature's figures are worked out again when it comes or goes. */
  readonly changesProfile?: true;
  /** It takes away Dexterity or speed. */
  readonly impairs?: true;
  /** Says what its `amount` is. */
  readonly detail?: (amount: number) => string;
  /** Takes the place of `text` when its `cause` is known. */
  readonly named?: (cause: string) => string;
  /** A counter that some rule keeps, which results leave out. */
  readonly hidden?: true;
}

export function by(fields: Omit<ModifierTrait, 'kind'>): Trait[] {
  return [{ kind: 'modifier', ...fields }];
}
