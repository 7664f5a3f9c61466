import type { Band, Notation } from '../../../dice/dice';
import type { ConditionKind } from '../effects/condition-kinds';
import type { Trait } from '../schemas/trait';

/** Bands of Hit Dice count a plus as half a die more and a minus as half less: 2+1 is 2.5, and 1-1 is 0.5. */
export interface CombatRules {
  readonly monsterThac0: readonly (Band & { readonly thac0: number })[];
  readonly monsterXp: readonly (Band & { readonly base: number; readonly perSpecial: number })[];
  /** Added to both XP figures for each Hit Die past the last band. */
  readonly xpPerExtraHitDie: number;
  /** Whether oil is thrown already alight, or has to be lit by a second attack. */
  readonly oilIsThrownLit: boolean;
  readonly holyWaterRounds: number;
  readonly retreatIgnoresShield: boolean;
  readonly blindCanAttack: boolean;
  /** Whether an attack that misses still uses up a mirror image. */
  readonly missesDispelImages: boolean;
  /** The ids of the weapons that do double damage in a charge. */
  readonly chargeWeapons: readonly string[];
  /** Whether a character's gear is lost with them to a fire ball, a breath or the like. */
  readonly gearPerishes: boolean;
  /** Who yields to the flat of the blade: only those whose record says so, or any foe with wits. */
  readonly subdues: 'SUBDUABLE' | 'INTELLIGENT';
  /** 3 where ranges and moves are read as yards in the open. */
  readonly outdoorScale: number;
  /** What a condition does in this edition, where that is not what `CONDITIONS` says. */
  readonly conditionTraits: Readonly<Partial<Record<ConditionKind, readonly Trait[]>>>;
  /** What an attack from behind gains. */
  readonly rearAttack: 'BONUS' | 'NO_SHIELD';
  /** What a backstab, a lance or a braced weapon doubles. */
  readonly doubles: 'DICE' | 'WHOLE_DAMAGE';
  /** Which attacks hit the helpless without a roll. */
  readonly helplessHitBy: 'ANY_ATTACK' | 'MELEE';
  /** Whether two spells that better one figure add up. */
  readonly spellsAddUp: boolean;
  /** Whom a spell's circle lets in, once someone inside attacks a creature that it bars. */
  readonly circleOpensTo: 'THAT_CREATURE' | 'ALL';
  /** The least Strength that tears through a web in four rounds. */
  readonly webStrength: number;
  /** What a flyer can drop on those below. */
  readonly bombing?: { readonly needed: number; readonly feet: number; readonly damage: Notation };
}
