import { clamp } from '../../core/math';
import type { Notation } from '../../dice/dice';
import { UNARMORED } from '../characters/statistics';
import { EXHAUSTION } from '../model/effects/afflictions';
import type { ConditionKind } from '../model/effects/condition-kinds';
import { CONDITIONS } from '../model/effects/conditions';
import type { Nature } from '../model/effects/terms';
import type { Options } from '../model/options';
import type { ModifierTrait } from '../model/schemas/trait';
import type { Creature, Strike, TraitSource } from './creature';
import { armorClassOf, modifierApplies, shieldBonus, strengthBonus, thac0Of } from './figures';
import {
  addFacingModifier,
  addMissileModifiers,
  addSightModifiers,
  addTargetModifiers,
  coverCounts,
  isFromBehind,
  isKindling,
} from './hit-modifiers';
import { Modifiers } from './modifiers';
import type { AttackTurn } from './situation';
import { conditionOf, hasCondition, traitsOf, weaponTraits } from './status';

/** The Hit Dice from which a monster's own blows count as magic, under the `mightyMonsters` option. */
const MIGHTY = 5;

export type Critical = Exclude<Options['criticalHits'], 'OFF' | undefined>;

/** Of one blow, however many multipliers a pack's record piles up. */
const MOST_DAMAGE = 1_000_000;

/** All that is known of an attack before any die is thrown. Rolls and odds both start from it. */
export interface StrikeFigures {
  /** Before modifiers; null with no target, or one that is always hit. */
  readonly needed: number | null;
  readonly hit: Modifiers;
  readonly damage: Modifiers;
  readonly dice: Notation | undefined;
  /** Multiplies the damage dice. */
  readonly times: number;
  /** Multiplies the dice and the modifiers together. */
  readonly wholeTimes: number;
  readonly natures: readonly Nature[];
  /** What its natural 20 does, once that has been rolled. */
  readonly critical?: Critical;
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

function armorClassFor({ fight, attacker, situation }: AttackTurn, target: Creature, strike: Strike): number | null {
  const natures = strike.nature ?? [];
  const armorClass = armorClassOf(target, natures, fight, attacker);
  if (armorClass === null) return null;
  if (isKindling(target, natures)) return Math.max(armorClass, UNARMORED);
  const { retreatIgnoresShield, rearAttack } = fight.ruleset.combat;
  const exposed =
    (situation.retreating && retreatIgnoresShield) || (isFromBehind(situation) && rearAttack === 'NO_SHIELD');
  return strike.versusArmorClass ?? armorClass + (exposed ? shieldBonus(target) : 0);
}

/** A stench troubles its victim only in fighting those who give it off. */
function isMisplaced(attacker: Creature, kind: ConditionKind, target: Creature | undefined): boolean {
  const cause = CONDITIONS[kind].onlyNearCause ? conditionOf(attacker, kind)?.cause : undefined;
  return cause !== undefined && target !== undefined && !target.profile.powers.some(({ name }) => name === cause);
}

/** With what the attacker adds to those of the attack itself. */
export function naturesOfBlow(
  options: Options,
  attacker: Creature,
  target: Creature | undefined,
  strike: Strike,
): readonly Nature[] {
  const { nature = [] } = strike;
  if (isArmed(strike)) return hasCondition(attacker, 'STRIKING') ? [...nature, 'MAGIC'] : nature;
  if (options.mightyMonsters !== true || attacker.character !== null || target === undefined) return nature;
  const own =
    attacker.profile.level >= MIGHTY ? ['MAGIC'] : traitsOf(attacker).harmedOnlyBy.flatMap(({ natures }) => natures);
  const counts = own.includes('SILVER') ? 'SILVER' : own.includes('MAGIC') ? 'MAGIC' : undefined;
  const pierces = counts !== undefined && traitsOf(target).harmedOnlyBy.some(({ natures }) => natures.includes(counts));
  return pierces ? [...nature, counts] : nature;
}

/** How many times over a run, a set weapon or a stab in the back makes the blow count. */
function forceOf({ fight, attacker, situation }: AttackTurn, { wielded, range }: Strike): number {
  if (range !== undefined) return 1;
  const isCouched = situation.charging && wielded && fight.ruleset.combat.chargeWeapons.includes(wielded.bookId);
  const isSet = situation.braced && wielded?.braces;
  const stab = situation.backstab ? traitsOf(attacker).backstab[0]?.times : undefined;
  return (isCouched || isSet ? 2 : 1) * (stab ?? 1);
}

export function strikeFigures(turn: AttackTurn, target: Creature | undefined, strike: Strike): StrikeFigures {
  const { fight, attacker, situation, landed } = turn;
  const { wielded } = strike;
  const { options, ruleset } = fight;
  const natures = naturesOfBlow(options, attacker, target, strike);
  const hit = new Modifiers(fight.events !== null);
  const damage = new Modifiers(fight.events !== null);
  const isD6 = options.d6Damage === true && isArmed(strike) && strike.damage !== undefined;
  let dice = isD6 ? '1d6' : strike.damage;
  let times = 1;
  if (strike.needs !== undefined) return { needed: strike.needs, hit, damage, dice, times, wholeTimes: 1, natures };

  // ruling: strength-and-missiles
  if (strike.range === undefined) {
    const strength = strengthBonus(fight, attacker);
    hit.add('strength', strength);
    if (!strike.flat) damage.add('strength', strength);
  } else addMissileModifiers(hit, attacker, strike, situation);
  const { cover = 0, solidCover } = situation;
  if (cover > 0 && coverCounts(strike, target)) hit.add('cover', 0 - cover - (solidCover ? 1 : 0));
  hit.add('magic', wielded?.plus);
  damage.add('magic', wielded?.plus);
  damage.add('bonus', (strike.bonus ?? 0) + attacker.profile.damageBonus);

  const take = (trait: ModifierTrait & TraitSource): void => {
    if (!namesStrike(trait.with, strike) || (trait.after !== undefined && !landed.includes(trait.after))) return;
    if (!modifierApplies(fight, trait, attacker, target, natures, situation)) return;
    if (trait.condition !== undefined && isMisplaced(attacker, trait.condition, target)) return;
    hit.add(trait.source, trait.hit);
    // Striking adds a die, which outdoes any other spell's bonus.
    const isOutstruck = !ruleset.combat.spellsAddUp && isArmed(strike) && hasCondition(attacker, 'STRIKING');
    if (!(isOutstruck && trait.condition === 'BLESSED')) damage.add(trait.source, trait.damage);
    if (isD6 && trait.insteadOfD6 !== undefined) dice = trait.insteadOfD6;
    else times *= trait.times ?? 1;
  };
  for (const trait of traitsOf(attacker).modifier) take(trait);
  for (const trait of weaponTraits(strike).modifier) take(trait);

  addFacingModifier(hit, turn, strike);
  addSightModifiers(hit, turn, target);
  if (target !== undefined) addTargetModifiers(hit, turn, target, natures);
  if (situation.exhausted && !hasCondition(attacker, 'EXHAUSTED')) {
    for (const trait of attacker.profile.conditionTraits.get('EXHAUSTED') ?? [])
      if (trait.kind === 'modifier') take(trait);
  }
  if (situation.targetExhausted && !(target && hasCondition(target, 'EXHAUSTED')))
    hit.add('target exhausted', EXHAUSTION.toBeHit);
  hit.add('modifier', situation.modifier);

  const armorClass = target === undefined ? null : armorClassFor(turn, target, strike);
  const needed = armorClass === null ? null : neededToHit(thac0Of(attacker), armorClass);
  const force = forceOf(turn, strike);
  const isWhole = ruleset.combat.doubles === 'WHOLE_DAMAGE';
  return {
    needed,
    hit,
    damage,
    dice,
    times: isWhole ? times : times * force,
    wholeTimes: isWhole ? force : 1,
    natures,
  };
}

// ruling: minimum-damage
export function damageDealt(rolled: number, { times, wholeTimes, damage, critical }: StrikeFigures): number {
  const usual = times === 0 ? 0 : clamp(Math.floor((rolled * times + damage.total) * wholeTimes), 1, MOST_DAMAGE);
  return critical === 'DOUBLE_DAMAGE' ? 2 * usual : usual;
}
