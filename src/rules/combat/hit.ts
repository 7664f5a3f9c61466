import { rollRounds } from '../model/effects/duration';
import type { Nature } from '../model/effects/terms';
import type { OnHitTrait } from '../model/schemas/trait';
import { addCondition, changeAmount, removeCondition } from './conditions';
import type { Creature, Strike, TraitSource } from './creature';
import { highestRoll } from './critical';
import { dealDamage, kill, reportDamage, reportDeath } from './damage';
import { applyFire, resolveEffects } from './effects/apply';
import type { Cause } from './effects/cause';
import { afterPerDie, damageTaken, isHarmedBy, isStopped, perDieChange } from './effects/defenses';
import { spendCharge } from './effects/gear';
import { reportImmunity } from './effects/inflict';
import { fits, matches } from './effects/match';
import { doomToRise } from './effects/undeath';
import { circumstanceHolds } from './figures';
import { locationMode, rollLocation, type HitLocation } from './location/roll';
import { woundPart } from './location/wounds';
import type { AttackTurn } from './situation';
import { readyShield, splinter, wouldSplinter } from './splinter';
import { hasCondition, isDead, traitsOf, weaponTraits } from './status';
import { damageDealt, isArmed, namesStrike, type StrikeFigures } from './strike-figures';

/** An attack that has hit. */
export interface Hit {
  readonly turn: AttackTurn;
  readonly target: Creature;
  readonly strike: Strike;
  readonly figures: StrikeFigures;
  /** Null when it needed no roll. */
  readonly natural: number | null;
}

/** What the attack deals before the target's defenses, but for those that work on each die. */
export function rollStrikeDamage({ fight, attacker }: AttackTurn, figures: StrikeFigures, target?: Creature): number {
  const notation = figures.dice;
  if (notation === undefined) return 0;
  const change = target === undefined ? 0 : perDieChange(target, figures.natures);
  if (figures.critical === 'MAXIMUM_DAMAGE') return damageDealt(highestRoll(notation, change), figures);
  const rolled =
    change === 0
      ? fight.dice.roll('damage', notation, attacker.key)
      : afterPerDie(fight.dice.rollInFull('damage', notation, attacker.key), change);
  return damageDealt(rolled, figures);
}

// ruling: location-scope
function locate({ turn, target, strike, natural }: Hit): HitLocation | undefined {
  const mode = locationMode(turn.fight.options, turn.situation.hitLocation);
  if (mode === 'OFF' || (mode === 'NATURAL_20' && natural !== 20) || target.hitPoints <= 0) return undefined;
  return rollLocation(turn, target, strike);
}

/** The one place where the damage of a hit reaches a body. */
function applyHitDamage(hit: Hit, amount: number): HitLocation | undefined {
  const { turn, target, strike, figures } = hit;
  const { fight, attacker, situation } = turn;
  if (situation.subduing && strike.range === undefined) return void dealSubduingDamage(hit, amount);
  const from = { name: strike.name, user: attacker };
  const location = locate(hit);
  if (location === undefined) return void dealDamage(fight, target, amount, figures.natures, from);
  reportDamage(fight, target, amount, from);
  woundPart(fight, target, location, amount, figures.natures);
  return location;
}

function dealSubduingDamage({ turn: { fight, attacker }, target }: Hit, amount: number): void {
  const text = `${target.name} takes ${amount} subduing damage.`;
  fight.events?.push({ kind: 'DAMAGE', text, actor: attacker.key, target: target.key, amount });
  const battered = changeAmount(fight, target, { kind: 'BATTERED', amount });
  if (battered >= target.hitPoints && !hasCondition(target, 'SUBDUED'))
    addCondition(fight, target, { kind: 'SUBDUED' });
}

function infect({ turn: { fight, attacker }, target, strike }: Hit, amount: number): void {
  const { tags } = target.profile;
  if (isArmed(strike) || !traitsOf(attacker).lycanthropy.some((trait) => namesStrike(trait.with, strike))) return;
  const kind = tags.has('HUMAN') ? 'LYCANTHROPY' : tags.has('DEMIHUMAN') ? 'DISEASED' : undefined;
  if (kind === undefined || isDead(target) || hasCondition(target, kind)) return;
  if (changeAmount(fight, target, { kind: 'MAULED', amount }) * 2 <= target.maxHitPoints) return;
  const rounds = rollRounds('2d12 days', 0, fight.dice, target.key);
  addCondition(fight, target, { kind, rounds, cause: attacker.monster?.name });
}

/** Such damage meets the target's defenses by itself, as a burning fist's does. */
function isExtraDamage({ effects }: OnHitTrait): boolean {
  return effects.every(({ kind }) => kind === 'damage');
}

/** The traits that this hit sets off. It is already among `landed`. */
export function triggeredBy({ turn, target, strike, figures, natural }: Hit): (OnHitTrait & TraitSource)[] {
  const { fight, attacker, situation, landed } = turn;
  return [...traitsOf(attacker).onHit, ...weaponTraits(strike).onHit].filter((trait) => {
    if (!isExtraDamage(trait) && (figures.times === 0 || isStopped(target, figures.natures))) return false;
    if (!namesStrike(trait.with, strike) || !fits(trait.against, target, attacker)) return false;
    if (!circumstanceHolds(fight, attacker, trait.when, situation)) return false;
    if (trait.hits !== undefined && landed.filter((name) => name === strike.name).length !== trait.hits) return false;
    if ((trait.natural ?? trait.margin) === undefined) return true;
    // ruling: monk-stun-kill
    if (natural === null || !isHarmedBy(target, figures.natures)) return false;
    const margin = natural + figures.hit.total - (figures.needed ?? 0);
    return natural >= (trait.natural ?? Infinity) || margin >= (trait.margin ?? Infinity);
  });
}

/** Plain extra damage shares the blow's natures, so that what stops the blow stops it too. A hold bears its attack's name. */
export function causeOfHit({ turn, strike, figures }: Hit, trait: OnHitTrait & TraitSource): Cause {
  const isHold = !isExtraDamage(trait);
  return {
    name: isHold ? strike.name : trait.source,
    user: turn.attacker,
    natures: isHold ? undefined : figures.natures,
  };
}

export function slaysSleeper(target: Creature, natures: readonly Nature[]): boolean {
  return hasCondition(target, 'ASLEEP') && natures.includes('EDGED') && natures.includes('MELEE');
}

function retaliate({ turn: { fight, attacker }, target, strike, figures }: Hit, amount: number): void {
  for (const trait of traitsOf(target).retaliate) {
    // What it does to itself needs no foe in reach, as when wolfsbane is thrown.
    const isOutOfReach = strike.range !== undefined && trait.effects.some(({ kind }) => kind !== 'self');
    if (isOutOfReach || !matches(trait, figures.natures) || (trait.wounded && amount === 0)) continue;
    const cause = { name: trait.source, user: target, weaponKey: strike.wielded?.key ?? null };
    resolveEffects(fight, attacker, trait.effects, cause);
    reportDeath(fight, attacker);
  }
}

/** Whether the target gives up its shield, which then takes the whole hit and all that would come with it. */
export function isTurnedAside({ turn, target, figures }: Hit, dealt: number): boolean {
  const shield = readyShield(turn, target);
  if (shield === undefined) return false;
  const damage = damageTaken(target, dealt, figures.natures);
  if (!wouldSplinter(target, damage)) return false;
  splinter(turn.fight, target, shield, damage);
  return true;
}

/** Everything that follows a hit: damage, the attack's powers, and the target's answer. Gives where it landed. */
export function applyHit(hit: Hit, dealt: number): HitLocation | undefined {
  const { turn, target, figures } = hit;
  const { fight, attacker } = turn;
  const stood = !isDead(target);
  const slain = slaysSleeper(target, figures.natures) && !turn.situation.subduing;
  const amount = damageTaken(target, dealt, figures.natures);
  target.struck = true;
  target.disturbed = true;
  // It dies without waking, so the end of its sleep is no event.
  if (slain && amount > 0) removeCondition({ ...fight, events: null }, target, 'ASLEEP');
  const location = amount > 0 ? applyHitDamage(hit, amount) : undefined;
  if (amount > 0) {
    if (slain) kill(fight, target);
    infect(hit, amount);
  } else if (dealt > 0 || isStopped(target, figures.natures)) reportImmunity(fight, target, figures.natures);

  if (figures.natures.includes('FIRE')) applyFire(fight, target, amount, attacker);
  for (const trait of triggeredBy(hit)) {
    if (!spendCharge(fight, attacker, trait.chargesKey)) continue;
    resolveEffects(fight, target, trait.effects, causeOfHit(hit, trait));
  }
  if (stood && isDead(target)) doomToRise(fight, target, attacker, false);
  retaliate(hit, amount);
  return location;
}
