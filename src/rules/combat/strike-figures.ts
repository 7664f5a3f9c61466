import { clamp } from '../../core/math';
import type { Notation } from '../../dice/dice';
import { UNARMORED } from '../characters/statistics';
import type { Facing, PartId } from '../model/edition/bodies';
import { EXHAUSTION } from '../model/effects/afflictions';
import type { ConditionKind } from '../model/effects/condition-kinds';
import { CONDITIONS } from '../model/effects/conditions';
import type { Nature } from '../model/effects/terms';
import type { LocationMode, Options } from '../model/options';
import type { ModifierTrait } from '../model/schemas/trait';
import type { Creature, Strike, TraitSource } from './creature';
import type { Fight } from './fight';
import {
  armorClassOf,
  isLostInSilence,
  isOutdone,
  modifierApplies,
  shieldBonus,
  strengthBonus,
  thac0Of,
  type AttackCircumstances,
} from './figures';
import { Modifiers } from './modifiers';
import { conditionOf, hasCondition, traitsOf, weaponTraits } from './status';

/** Quarters of the target. */
export const FULL_COVER = 4;
export const UNSEEN_PENALTY = -4;
export const REAR_BONUS = 2;
/** Short range begins past this many feet. */
const ARMS_LENGTH = 5;
const AVERTED_BONUS = 2;
const UNSTEADY_PENALTY = -4;
/** The Hit Dice from which a monster's own blows count as magic, under the `mightyMonsters` option. */
const MIGHTY = 5;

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
  readonly dice: Notation | undefined;
  /** Multiplies the damage dice. */
  readonly times: number;
  /** Multiplies the dice and the modifiers together. */
  readonly wholeTimes: number;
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
  const { distance } = situation;
  hit.add('dexterity', attacker.profile.bonuses.dexterity);
  if (distance !== undefined && distance > ARMS_LENGTH && typeof range === 'object') {
    hit.add('range', distance <= range[0] ? 1 : distance <= range[1] ? 0 : -1);
  }
  if (situation.unsteady) hit.add('unsteady', UNSTEADY_PENALTY);
}

function isKindling(target: Creature | undefined, natures: readonly Nature[]): boolean {
  return (
    natures.includes('FIRE') && target !== undefined && target.conditions.some(({ kind }) => CONDITIONS[kind].flammable)
  );
}

/** Against a missile, and against a flame that has only to touch. */
// ruling: cover-range
export function coverCounts({ range, nature = [] }: Strike, target: Creature | undefined): boolean {
  return range !== undefined || isKindling(target, nature);
}

// ruling: blind-penalty
function addSightModifiers(hit: Modifiers, { attacker, situation }: AttackTurn, target: Creature | undefined): void {
  const { unseen, distance = 0 } = situation;
  if (hasCondition(attacker, 'BLINDED')) return;
  if (unseen || isLostInSilence(attacker)) return hit.add('blind', UNSEEN_PENALTY);
  if (target === undefined || traitsOf(attacker).echolocation.length > 0) return;
  const invisible = traitsOf(target).invisible[0];
  if (invisible !== undefined && !traitsOf(attacker).seesInvisible.some(({ range = Infinity }) => distance <= range)) {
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
      if (!isOutdone(fight, target, trait, 'toBeHit', attacker, natures))
        hit.add(`target ${trait.source}`, trait.toBeHit);
    }
  }
  if (isLostInSilence(target)) hit.add('target blinded', -UNSEEN_PENALTY);
  if (hasCondition(target, 'AVERTING_EYES') && traitsOf(attacker).aura.some((aura) => aura.gaze !== undefined)) {
    hit.add('target looking away', AVERTED_BONUS);
  }
}

function isFromBehind({ behind, backstab }: Situation): boolean {
  return behind === true || backstab === true;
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
  const isCouched = situation.charging && wielded && fight.ruleset.combat.chargeWeapons.includes(wielded.baseId);
  const isSet = situation.braced && wielded?.braces;
  const stab = situation.backstab ? traitsOf(attacker).backstab[0]?.times : undefined;
  return (isCouched || isSet ? 2 : 1) * (stab ?? 1);
}

// ruling: thief-backstab, retreat-bonus
function addFacingModifier(hit: Modifiers, { fight, attacker, situation }: AttackTurn, { range }: Strike): void {
  const backstab = situation.backstab && range === undefined ? traitsOf(attacker).backstab[0] : undefined;
  if (backstab !== undefined) hit.add('backstab', backstab.hit);
  else if (isFromBehind(situation) && fight.ruleset.combat.rearAttack === 'BONUS') hit.add('behind', REAR_BONUS);
  else if (situation.retreating) hit.add('target retreating', REAR_BONUS);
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
  const wholeTimes = ruleset.combat.doubles === 'WHOLE_DAMAGE' ? force : 1;
  return { needed, hit, damage, dice, times: (times * force) / wholeTimes, wholeTimes, natures };
}

// ruling: minimum-damage
export function damageDealt(rolled: number, { times, wholeTimes, damage }: StrikeFigures): number {
  return times === 0 ? 0 : Math.max(1, (rolled * times + damage.total) * wholeTimes);
}

/** What the referee says of where one attack falls. */
export interface HitLocationRequest {
  readonly mode?: LocationMode | undefined;
  readonly facing?: Facing | undefined;
  readonly part?: PartId | undefined;
}
