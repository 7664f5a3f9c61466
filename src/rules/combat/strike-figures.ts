import { clamp } from '../../core/math';
import { UNARMORED } from '../characters/statistics';
import type { Facing, PartId } from '../model/edition/bodies';
import { EXHAUSTION } from '../model/effects/conditions';
import type { Nature } from '../model/effects/terms';
import type { LocationMode } from '../model/options';
import type { ModifierTrait } from '../model/schemas/trait';
import type { Creature, Strike, TraitSource } from './creature';
import { fits } from './effects/match';
import type { Fight } from './fight';
import {
  armorClassOf,
  isLostInSilence,
  modifierApplies,
  strengthBonus,
  thac0Of,
  type AttackCircumstances,
} from './figures';
import { Modifiers } from './modifiers';
import { hasCondition, hasTrait, traitsOf, weaponTraits } from './status';

export const UNSEEN_PENALTY = -4;
export const REAR_BONUS = 2;
const AVERTED_BONUS = 2;

/** What the referee or the battle says of one attack. */
export interface Situation extends AttackCircumstances {
  /** In feet. A missile with none takes no range modifier. */
  readonly distance?: number | undefined;
  /** Quarters of the target that are hidden. */
  readonly cover?: number | undefined;
  readonly solidCover?: boolean | undefined;
  readonly behind?: boolean | undefined;
  readonly backstab?: boolean | undefined;
  /** The attacker cannot see the target. */
  readonly unseen?: boolean | undefined;
  readonly exhausted?: boolean | undefined;
  readonly targetExhausted?: boolean | undefined;
  /** The target is running away. */
  readonly retreating?: boolean | undefined;
  /** The attacker has set its weapon against the target, which is charging. */
  readonly braced?: boolean | undefined;
  /** The attacker stands on a heaving deck, or rides a winged mount. */
  readonly unsteady?: boolean | undefined;
  readonly subduing?: boolean | undefined;
  readonly modifier?: number | undefined;
  readonly hitLocation?: HitLocationRequest | undefined;
}

/** One creature's attacks on another in one round. */
export interface AttackTurn {
  readonly fight: Fight;
  readonly attacker: Creature;
  readonly situation: Situation;
  /** The names of the attacks that have hit this target so far. */
  readonly landed: readonly string[];
}

/** All that is known of an attack before any die is thrown. Rolls and odds both start from it. */
export interface StrikeFigures {
  /** Before modifiers; null with no target, or one that is always hit. */
  readonly needed: number | null;
  readonly hit: Modifiers;
  readonly damage: Modifiers;
  /** Multiplies the damage dice. */
  readonly times: number;
  readonly natures: readonly Nature[];
}

export function isArmed(strike: Strike): boolean {
  return strike.wielded !== undefined || strike.weapon === true;
}

/** Whether a trait's `with` means this attack. */
export function namesStrike(name: string | undefined, strike: Strike): boolean {
  return name === undefined || name === strike.name || name === (isArmed(strike) ? 'weapon' : 'unarmed');
}

// ruling: hit-table-limits
export function neededToHit(thac0: number, armorClass: number): number {
  return clamp(thac0 - armorClass, 2, 20);
}

// ruling: natural-one, thac0-equal-hits
export function hits(natural: number, modifier: number, needed: number): boolean {
  return natural === 20 || (natural > 1 && natural + modifier >= needed);
}

/** The best Armor Class that a roll hits: null for none, and minus infinity for any. */
export function bestArmorClassHit(thac0: number, natural: number, modifier: number): number | null {
  if (hits(natural, modifier, neededToHit(thac0, -Infinity))) return -Infinity;
  return hits(natural, modifier, neededToHit(thac0, UNARMORED)) ? thac0 - natural - modifier : null;
}

function addMissileModifiers(hit: Modifiers, attacker: Creature, { range }: Strike, situation: Situation): void {
  const { distance, cover = 0, solidCover } = situation;
  hit.add('dexterity', attacker.profile.bonuses.dexterity);
  if (distance !== undefined && typeof range === 'object') {
    hit.add('range', distance <= range[0] ? 1 : distance <= range[1] ? 0 : -1);
  }
  // ruling: cover-range
  hit.add('cover', 0 - cover - (cover > 0 && solidCover ? 1 : 0));
}

// ruling: blind-penalty
function addSightModifiers(hit: Modifiers, attacker: Creature, target: Creature | undefined, unseen: boolean): void {
  if (hasCondition(attacker, 'BLINDED')) return;
  if (unseen || isLostInSilence(attacker)) return hit.add('blind', UNSEEN_PENALTY);
  if (target === undefined || traitsOf(attacker).echolocation.length > 0) return;
  const invisible = traitsOf(target).invisible[0];
  if (invisible !== undefined && !hasTrait(attacker, 'seesInvisible')) {
    return hit.add('invisible', -Math.abs(invisible.penalty ?? UNSEEN_PENALTY));
  }
  const gaze = traitsOf(target).aura.find((aura) => aura.gaze !== undefined)?.gaze;
  if (gaze === undefined) return;
  if (hasCondition(attacker, 'USING_MIRROR')) hit.add('mirror', -Math.abs(gaze.mirrorPenalty));
  else if (hasCondition(attacker, 'AVERTING_EYES')) hit.add('eyes averted', UNSEEN_PENALTY);
}

function addTargetModifiers(hit: Modifiers, turn: AttackTurn, target: Creature, natures: readonly Nature[]): void {
  const { fight, attacker } = turn;
  for (const trait of traitsOf(target).modifier) {
    if (trait.toBeHit !== undefined && modifierApplies(fight, trait, target, attacker, natures)) {
      hit.add(`target ${trait.source}`, trait.toBeHit);
    }
  }
  if (isLostInSilence(target)) hit.add('target blinded', -UNSEEN_PENALTY);
  if (hasCondition(target, 'AVERTING_EYES') && traitsOf(attacker).aura.some((aura) => aura.gaze !== undefined)) {
    hit.add('target looking away', AVERTED_BONUS);
  }
}

function armorClassFor({ fight, attacker, situation }: AttackTurn, target: Creature, strike: Strike): number | null {
  const natures = strike.nature ?? [];
  const armorClass = armorClassOf(target, natures, fight, attacker);
  if (armorClass === null) return null;
  if (natures.includes('FIRE') && hasCondition(target, 'OILED')) return Math.max(armorClass, UNARMORED);
  const exposed = situation.retreating && fight.ruleset.combat.retreatIgnoresShield;
  return strike.versusArmorClass ?? armorClass + (exposed ? target.profile.shield : 0);
}

export function strikeFigures(turn: AttackTurn, target: Creature | undefined, strike: Strike): StrikeFigures {
  const { fight, attacker, situation, landed } = turn;
  const { wielded, nature = [] } = strike;
  const natures: readonly Nature[] =
    isArmed(strike) && hasCondition(attacker, 'STRIKING') ? [...nature, 'MAGIC'] : nature;
  const hit = new Modifiers(fight.events !== null);
  const damage = new Modifiers(fight.events !== null);
  let times = 1;

  // ruling: strength-and-missiles
  if (strike.range === undefined) {
    const strength = strengthBonus(fight, attacker);
    hit.add('strength', strength);
    damage.add('strength', strength);
  } else addMissileModifiers(hit, attacker, strike, situation);
  hit.add('magic', wielded?.plus);
  damage.add('magic', wielded?.plus);
  damage.add('bonus', (strike.bonus ?? 0) + attacker.profile.damageBonus);

  const take = (trait: ModifierTrait & TraitSource): void => {
    if (!namesStrike(trait.with, strike) || (trait.after !== undefined && !landed.includes(trait.after))) return;
    if (!modifierApplies(fight, trait, attacker, target, natures, situation)) return;
    hit.add(trait.source, trait.hit);
    damage.add(trait.source, trait.damage);
    times *= trait.times ?? 1;
  };
  for (const trait of traitsOf(attacker).modifier) take(trait);
  for (const trait of weaponTraits(strike).modifier) take(trait);
  if (situation.charging && wielded && fight.ruleset.combat.chargeWeapons.includes(wielded.baseId)) times *= 2;

  // ruling: thief-backstab, retreat-bonus
  const backstab = situation.backstab && strike.range === undefined ? traitsOf(attacker).backstab[0] : undefined;
  if (backstab !== undefined) {
    hit.add('backstab', backstab.hit);
    times *= backstab.times;
  } else if (situation.behind === true || situation.backstab === true) hit.add('behind', REAR_BONUS);
  else if (situation.retreating) hit.add('target retreating', REAR_BONUS);

  addSightModifiers(hit, attacker, target, situation.unseen === true);
  if (target !== undefined) addTargetModifiers(hit, turn, target, natures);
  if (situation.exhausted && !hasCondition(attacker, 'EXHAUSTED')) hit.add('exhausted', EXHAUSTION.hit);
  if (situation.targetExhausted && !(target && hasCondition(target, 'EXHAUSTED')))
    hit.add('target exhausted', EXHAUSTION.toBeHit);
  hit.add('modifier', situation.modifier);

  const armorClass = target === undefined ? null : armorClassFor(turn, target, strike);
  const needed = armorClass === null ? null : neededToHit(thac0Of(attacker), armorClass);
  return { needed, hit, damage, times, natures };
}

// ruling: minimum-damage
export function damageDealt(rolled: number, { times, damage }: StrikeFigures): number {
  return times === 0 ? 0 : Math.max(1, rolled * times + damage.total);
}

/** Whether a ward keeps the attacker from touching the target. */
export function isWardedFrom(target: Creature, attacker: Creature): boolean {
  return traitsOf(target).ward.some((ward) => fits(ward.against, attacker, target));
}

/** What the referee says of where one attack falls. */
export interface HitLocationRequest {
  readonly mode?: LocationMode | undefined;
  readonly facing?: Facing | undefined;
  readonly part?: PartId | undefined;
}
