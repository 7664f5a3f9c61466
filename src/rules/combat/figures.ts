import { clamp, sumBy } from '../../core/math';
import { abilityModifier } from '../characters/statistics';
import type { Circumstance, Nature } from '../model/effects/terms';
import type { ModifierTrait } from '../model/schemas/trait';
import type { Creature, TraitSource } from './creature';
import { fits, overlaps } from './effects/match';
import type { Fight } from './fight';
import { amountOf, can, conditionOf, hasCondition, hasTrait, inFight, traitsOf } from './status';

const DESPERATE_HIT_POINTS = 6;
const SMALLEST_PACK = 4;

/** What is true of one attack alone. */
export interface AttackCircumstances {
  readonly charging?: boolean | undefined;
  readonly ambushing?: boolean | undefined;
}

export function roleOf({ origin }: Creature): string | undefined {
  return 'role' in origin ? origin.role : undefined;
}

/** Those of its kind and side, itself among them. */
export function sameKindAs(fight: Fight, creature: Creature): Creature[] {
  return fight.creatures.filter((each) => each.side === creature.side && each.monster === creature.monster);
}

export function circumstanceHolds(
  fight: Fight,
  creature: Creature,
  when: Circumstance | undefined,
  attack: AttackCircumstances = {},
): boolean {
  switch (when) {
    case undefined:
      return true;
    case 'CHARGING':
      return attack.charging === true;
    case 'AMBUSHING':
      return attack.ambushing === true;
    case 'FIRST_ATTACK':
      return !creature.engaged;
    case 'ENGAGED':
      return creature.engaged;
    case 'BLOOD':
      return fight.creatures.some((each) => each.hitPoints < each.maxHitPoints);
    case 'SCORCHED':
      return hasCondition(creature, 'SCORCHED');
    case 'DESPERATE':
      return creature.hitPoints <= DESPERATE_HIT_POINTS;
    case 'PACK': {
      const pack = sameKindAs(fight, creature);
      return pack.length >= SMALLEST_PACK && pack.filter(inFight).length * 2 >= pack.length;
    }
    case 'SCATTERED':
      return !circumstanceHolds(fight, creature, 'PACK');
    case 'LEADERLESS':
      return (
        sameKindAs(fight, creature).some((each) => roleOf(each) === 'LEADER') &&
        !circumstanceHolds(fight, creature, 'LED')
      );
    case 'LED':
      return sameKindAs(fight, creature).some((each) => roleOf(each) === 'LEADER' && inFight(each));
    case 'DAZZLED':
      return fight.surroundings.includes('DAYLIGHT') && !['LEADER', 'BODYGUARD'].includes(roleOf(creature) ?? '');
    default:
      return fight.surroundings.includes(when);
  }
}

/** Whether a modifier of `owner` counts in a dealing with `other` that has these natures. */
export function modifierApplies(
  fight: Fight,
  trait: ModifierTrait,
  owner: Creature,
  other: Creature | undefined,
  natures: readonly Nature[],
  attack?: AttackCircumstances,
): boolean {
  return (
    (trait.versus === undefined || overlaps(trait.versus, natures)) &&
    fits(trait.against, other, owner) &&
    circumstanceHolds(fight, owner, trait.when, attack)
  );
}

function isFromSpell(owner: Creature, { condition }: TraitSource): boolean {
  const given = condition && conditionOf(owner, condition);
  // A potion's has a cause and no level. One that the referee gave has neither.
  return given !== undefined && (given.level !== undefined || given.cause === undefined);
}

/** Whether another spell does at least as much for the same figure, in an edition where two do not add up. */
export function isOutdone(
  fight: Fight,
  owner: Creature,
  trait: ModifierTrait & TraitSource,
  figure: 'save' | 'toBeHit',
  other: Creature | undefined,
  natures: readonly Nature[],
): boolean {
  if (fight.ruleset.combat.spellsAddUp || trait.condition === undefined) return false;
  const gain = (each: ModifierTrait): number => (figure === 'save' ? 1 : -1) * (each[figure] ?? 0);
  const helping = traitsOf(owner).modifier.filter(
    (each) => gain(each) > 0 && isFromSpell(owner, each) && modifierApplies(fight, each, owner, other, natures),
  );
  return helping.includes(trait) && trait !== helping.reduce((best, each) => (gain(each) > gain(best) ? each : best));
}

function bonus(fight: Fight, creature: Creature, figure: 'morale' | 'initiative'): number {
  if (traitsOf(creature).modifier.length === 0) return 0;
  return sumBy(traitsOf(creature).modifier, (trait) =>
    trait[figure] !== undefined && circumstanceHolds(fight, creature, trait.when) ? trait[figure] : 0,
  );
}

/** A score of 12 is never shaken, even by a blight. */
export function moraleOf(fight: Fight, creature: Creature): number | null {
  const { morale } = creature.profile;
  if (morale === null) return null;
  const score =
    traitsOf(creature).morale.find((trait) => circumstanceHolds(fight, creature, trait.when))?.score ?? morale;
  return score === 12 ? score : clamp(score + bonus(fight, creature, 'morale'), 2, 12);
}

export function initiativeBonus(fight: Fight, creature: Creature): number {
  return bonus(fight, creature, 'initiative');
}

/** Feet a turn. */
export function speedOf(creature: Creature): number {
  if (!can(creature, 'MOVE')) return 0;
  let speed = creature.profile.speed;
  for (const { feet } of traitsOf(creature).fly) speed = Math.max(speed, feet);
  for (const { feet = 0 } of traitsOf(creature).speed) speed = Math.max(speed, feet);
  for (const { times } of traitsOf(creature).speed) speed *= times;
  return Math.floor(speed);
}

/** A creature with no scores counts as average. */
export function strengthOf(creature: Creature): number {
  const own = creature.profile.strength ?? 10;
  const [trait] = traitsOf(creature).strength;
  const score = trait?.times === undefined ? (trait?.score ?? own) : Math.min(trait.score, own * trait.times);
  return score - amountOf(creature, 'STRENGTH_DRAINED');
}

export function strengthBonus(fight: Fight, creature: Creature): number {
  const { strength, bonuses } = creature.profile;
  const score = strengthOf(creature);
  return strength === null || score === strength ? bonuses.strength : abilityModifier(fight.ruleset, score);
}

/** Silence blinds a creature that finds its way by sound. */
export function isLostInSilence(creature: Creature): boolean {
  const isDeaf = hasCondition(creature, 'SILENCED') || hasCondition(creature, 'DEAFENED');
  return isDeaf && hasTrait(creature, 'echolocation');
}

/** What its shield is worth now: nothing while that hand is on a weapon or a mirror. */
// ruling: two-hands
export function shieldBonus(creature: Creature): number {
  const { shield } = creature.profile;
  return shield !== 0 && (creature.bothHands || hasCondition(creature, 'USING_MIRROR')) ? 0 : shield;
}

/** Its Armor Class against an attack of these natures; null when it is always hit. */
export function armorClassOf(
  creature: Creature,
  natures: readonly Nature[] = [],
  fight?: Fight,
  foe?: Creature,
): number | null {
  let armorClass = creature.profile.armorClass;
  if (armorClass === null) return null;
  armorClass += creature.profile.shield - shieldBonus(creature);
  for (const trait of traitsOf(creature).armorClass) {
    if (trait.fixed) armorClass = trait.value - creature.profile.bonuses.dexterity;
  }
  for (const trait of traitsOf(creature).modifier) {
    if (trait.armorClass === undefined) continue;
    const always = (trait.versus ?? trait.against ?? trait.when) === undefined;
    if (always || (fight !== undefined && modifierApplies(fight, trait, creature, foe, natures)))
      armorClass -= trait.armorClass;
  }
  for (const { value, versus, fixed } of traitsOf(creature).armorClass) {
    // ruling: shield-spell-ac
    if (!fixed && (versus === undefined || overlaps(versus, natures))) armorClass = Math.min(armorClass, value);
  }
  return armorClass;
}

export function thac0Of(creature: Creature): number {
  let thac0 = creature.profile.thac0;
  for (const { value } of traitsOf(creature).thac0) thac0 = Math.min(thac0, value);
  return thac0;
}
