import { sumBy } from '../../../core/math';
import { memoized } from '../../../core/memo';
import { listed, spoken } from '../../../core/words';
import { CONDITIONS } from '../../model/effects/conditions';
import type { Nature } from '../../model/effects/terms';
import type { Effect } from '../../model/schemas/effect';
import type { Creature } from '../creature';
import { hasCondition, traitsOf } from '../status';
import type { Cause, DamageRoll } from './cause';
import { fits, matches, overlaps } from './match';

const NONE = [] as const;

const innerNatures = memoized((effect: Effect & { kind: 'save' | 'chance' | 'if' }) =>
  (effect.kind === 'save' ? effect.failed : [...effect.effects, ...(effect.otherwise ?? NONE)]).flatMap(ownNatures),
);

function ownNatures(effect: Effect): readonly Nature[] {
  switch (effect.kind) {
    case 'damage':
    case 'kill':
      return effect.nature ?? NONE;
    case 'condition':
      return CONDITIONS[effect.condition].nature ?? NONE;
    case 'poison':
      return ['POISON'];
    case 'drain':
      return ['DRAIN'];
    case 'save':
    case 'chance':
    case 'if':
      return innerNatures(effect);
    default:
      return NONE;
  }
}

export function naturesOf(effect: Effect, cause: Cause): readonly Nature[] {
  return cause.natures === undefined ? ownNatures(effect) : [...cause.natures, ...ownNatures(effect)];
}

function named(natures: readonly Nature[]): string {
  return listed(natures.map(spoken), 'or');
}

function isImmune(creature: Creature, natures: readonly Nature[]): boolean {
  if (traitsOf(creature).echolocation.length > 0 && natures.includes('LIGHT')) return true;
  return traitsOf(creature).immune.some((trait) => matches(trait, natures));
}

export function isHarmedBy(creature: Creature, natures: readonly Nature[]): boolean {
  if (!hasImmunities(creature)) return true;
  if (isImmune(creature, natures)) return false;
  return traitsOf(creature).harmedOnlyBy.every((trait) => overlaps(trait.natures, natures));
}

/** A blow that cannot harm delivers nothing else either: no poison, paralysis, hold or drain. A flask is no blow. */
export function isStopped(target: Creature, natures: readonly Nature[] = NONE): boolean {
  return natures.includes('WEAPON') && !isHarmedBy(target, natures);
}

/** Why something of these natures did nothing, to finish "The wight ...". */
export function immunityText(creature: Creature, natures: readonly Nature[]): string {
  const immunity = traitsOf(creature).immune.find((trait) => matches(trait, natures));
  if (immunity !== undefined) {
    const kind = immunity.unless?.includes('MAGIC') === true ? 'ordinary ' : '';
    return `is immune to ${kind}${named(immunity.to.filter((nature) => natures.includes(nature)))} attacks`;
  }
  const only = traitsOf(creature).harmedOnlyBy.find((trait) => !overlaps(trait.natures, natures));
  return only === undefined ? 'is not affected' : `is harmed only by ${named(only.natures)}`;
}

/** Most creatures have none, and then nobody need work out an effect's natures. */
export function hasImmunities(creature: Creature): boolean {
  const { immune, harmedOnlyBy, echolocation } = traitsOf(creature);
  return immune.length + harmedOnlyBy.length + echolocation.length > 0;
}

function isImmuneTo(effect: Effect, target: Creature, cause: Cause): boolean {
  return hasImmunities(target) && isImmune(target, naturesOf(effect, cause));
}

/** Whether an effect could do anything to a creature. One that could not calls for no save. */
export function canAffect(effect: Effect, target: Creature, cause: Cause): boolean {
  switch (effect.kind) {
    case 'damage':
      return !hasImmunities(target) || isHarmedBy(target, naturesOf(effect, cause));
    case 'condition':
      if (effect.irresistible) return true;
      return (
        !isImmuneTo(effect, target, cause) &&
        !traitsOf(target).unaffected.some(({ by, from }) => by === effect.condition && fits(from, cause.user))
      );
    case 'save':
      return effect.failed.some((each) => canAffect(each, target, cause));
    case 'if':
      return branchFor(effect, target, cause).some((each) => canAffect(each, target, cause));
    case 'referee':
      return target === cause.user || !cause.natures?.includes('MIND_READING') || !isImmune(target, ['MIND_READING']);
    case 'chance':
    case 'self':
    case 'summon':
    case 'alarm':
      return true;
    default:
      return !isImmuneTo(effect, target, cause);
  }
}

export function branchFor(effect: Effect & { kind: 'if' }, target: Creature, cause: Cause): readonly Effect[] {
  return fits(effect.target, target, cause.user) ? effect.effects : (effect.otherwise ?? NONE);
}

export function perDieChange(creature: Creature, natures: readonly Nature[]): number {
  const { resist } = traitsOf(creature);
  if (resist.length === 0) return 0;
  const changes = resist.map((trait) => (matches(trait, natures) ? (trait.perDie ?? 0) : 0));
  // ruling: resistances-do-not-stack
  return Math.min(0, ...changes) + Math.max(0, ...changes);
}

export function afterPerDie({ total, faces }: DamageRoll, change: number): number {
  return change === 0 ? total : total + sumBy(faces, (face) => Math.max(1, face + change) - face);
}

// ruling: minimum-damage
export function half(amount: number): number {
  return amount === 0 ? 0 : Math.max(1, Math.floor(amount / 2));
}

/** What is left of some damage after immunities and halvings. */
export function damageTaken(creature: Creature, amount: number, natures: readonly Nature[]): number {
  if (!isHarmedBy(creature, natures)) return 0;
  const isShared = natures.includes('FIRE') && hasCondition(creature, 'SLIMED');
  return isShared || traitsOf(creature).resist.some((trait) => trait.half && matches(trait, natures))
    ? half(amount)
    : amount;
}
