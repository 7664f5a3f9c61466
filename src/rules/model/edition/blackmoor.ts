import type { Band } from '../../../dice/dice';
import type { Size } from '../effects/terms';
import type { BodyPlan } from '../kinds';
import type { ClassPower, ClassRecord } from '../schemas/class';
import type { Body } from './bodies';

/** `A` is a vital part, `W` any other, and `N` the plain table. A number cuts that many rolls off one end of it. */
export type HeightCell = 'A' | 'N' | 'W' | number;

export interface HeightRules {
  /** By the attacker's height and then the defender's, from 1 foot. */
  readonly matrix: readonly (readonly HeightCell[])[];
  readonly byRace: Readonly<Record<ClassRecord['race'], number>>;
  readonly bySize: Readonly<Record<Size, number>>;
  /** From this number up, a taller attacker strikes only vital parts. */
  readonly vitalFrom: number;
  /** What each foot of longer weapon adds to a taller attacker's number, and how far. */
  readonly perFoot: number;
  readonly most: number;
}

export interface AssassinRules {
  /** The table's columns, by the victim's level. */
  readonly victims: readonly Band[];
  /** By the assassin's level, from 1. */
  readonly contracts: readonly { readonly fee: number; readonly percents: readonly number[] }[];
  readonly guildPercent: number;
  readonly disguise: {
    readonly percent: number;
    readonly oppositeSexPercent: number;
    /** An observer whose Intelligence and Wisdom add up to less is duller than most, and to more, sharper. */
    readonly dullBelow: number;
    readonly sharpAbove: number;
  };
}

export interface MonkRules {
  readonly selfHealing: ClassPower;
  readonly feignDeath: ClassPower;
  readonly quiveringPalm: ClassPower;
  /** The same palm, with the command kept for later. */
  readonly withheldPalm: ClassPower;
  readonly mind: {
    /** ESP works `espPercent` of the time at this level, and 1% less for each one after. */
    readonly espFrom: number;
    readonly espPercent: number;
    /** The level that is proof against suggestion and hypnosis. */
    readonly unswayedFrom: number;
    /** The level that is proof against quests and geases, and meets telepathy with `intelligence`. */
    readonly unboundFrom: number;
    readonly intelligence: number;
  };
}

export interface BlackmoorRules {
  readonly bodies: Readonly<Record<BodyPlan, Body>>;
  readonly heights: HeightRules;
  readonly assassin: AssassinRules;
  readonly monk: MonkRules;
}
