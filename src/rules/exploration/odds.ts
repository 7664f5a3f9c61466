import { clamp } from '../../core/math';
import { abilityModifier, levelRowOf, type Rank } from '../characters/statistics';
import type { Check, DieChance } from '../model/edition/exploration';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Trait } from '../model/schemas/trait';

export interface Circumstances {
  /** Added to the score, in faces of whatever die is rolled. */
  readonly modifier?: number | undefined;
  readonly victimLevel?: number | undefined;
  /** The trap is on a door or a chest, where only a trained eye finds it (ruling: dwarf-trap-detection). */
  readonly smallTrap?: boolean | undefined;
  /** Those of what is worn, which may lend a skill. */
  readonly traits?: readonly Trait[];
}

export function chanceOf({ sides, score }: DieChance): number {
  return clamp(score / sides, 0, 1);
}

/** `35%` or `2 in 6`. */
export function printOdds({ sides, score }: DieChance): string {
  const faces = clamp(score, 0, sides);
  return sides === 100 ? `${faces}%` : `${faces} in ${sides}`;
}

function pocketScore({ exploration: { wariness } }: Ruleset, score: number, victimLevel = 0): number {
  if (wariness === undefined) return score;
  return Math.min(wariness.most, score - wariness.perLevel * Math.max(0, victimLevel - wariness.pastLevel));
}

/** The best chance that class, race or magic gives, or undefined when none does (ruling: best-chance). */
export function oddsFor(
  ruleset: Ruleset,
  rank: Rank,
  skill: Check,
  circumstances: Circumstances = {},
): DieChance | undefined {
  const { race } = classOf(ruleset, rank);
  const innateSkills =
    skill === 'FIND_TRAPS' && circumstances.smallTrap === true ? [] : ruleset.exploration.innateSkills;
  const inborn = innateSkills.filter(
    (innate) =>
      (innate.races?.includes(race) ?? true) &&
      (innate.class ?? rank.class) === rank.class &&
      rank.level >= (innate.fromLevel ?? 1),
  );
  const lent = (circumstances.traits ?? []).flatMap((trait) =>
    trait.kind === 'skill' ? { skill: trait.skill, sides: 100, score: trait.percent } : [],
  );
  const [best] = [...levelRowOf(ruleset, rank).skills, ...inborn, ...lent]
    .filter((each) => each.skill === skill)
    .sort((one, other) => chanceOf(other) - chanceOf(one));
  if (best === undefined) return undefined;
  const score = best.score + (circumstances.modifier ?? 0);
  return {
    sides: best.sides,
    score: skill === 'PICK_POCKETS' ? pocketScore(ruleset, score, circumstances.victimLevel) : score,
  };
}

/** The faces of a d6 that force a stuck door. */
export function doorOdds(ruleset: Ruleset, strength: number): DieChance {
  const { faces, leastFaces } = ruleset.exploration.doors;
  return { sides: 6, score: clamp(faces + abilityModifier(ruleset, strength), leastFaces, 6) };
}
