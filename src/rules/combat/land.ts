import { locationMode, rollLocation, type Location } from '../blackmoor/location';
import { woundPart } from '../blackmoor/wounds';
import { afterPerDie, damageTaken, isHarmedBy, perDieChange } from '../effects/defenses';
import { resolveEffects } from '../effects/apply';
import type { Cause } from '../effects/cause';
import { rollRounds } from '../effects/duration';
import { spendCharge } from '../effects/gear';
import { shrugOff } from '../effects/inflict';
import { fits, matches } from '../effects/match';
import type { Nature } from '../effects/terms';
import type { OnHitTrait } from '../effects/trait';
import { addCondition, count, removeCondition } from './afflict';
import type { Creature, Provenance, Strike } from './creature';
import type { Fight } from './fight';
import { holds } from './figures';
import { kill, settle, tellDamage, wound } from './harm';
import { damageDealt, isArmed, isMeant, type Assault, type StrikePlan } from './hit-roll';
import { hasCondition, traitsOf, weaponTraits } from './status';
import { BURNING_OIL } from './weapons';

/** An attack that has hit. */
export interface Hit {
  readonly assault: Assault;
  readonly target: Creature;
  readonly strike: Strike;
  readonly plan: StrikePlan;
  /** Null when it needed no roll. */
  readonly natural: number | null;
}

export function damageNotationOf(fight: Fight, strike: Strike): string | undefined {
  return fight.options.d6Damage && isArmed(strike) && strike.damage !== undefined ? '1d6' : strike.damage;
}

/** What the attack deals before the target's defenses, but for those that work on each die. */
export function rollStrikeDamage(
  { fight, attacker }: Assault,
  strike: Strike,
  plan: StrikePlan,
  target?: Creature,
): number {
  const notation = damageNotationOf(fight, strike);
  if (notation === undefined) return 0;
  const change = target === undefined ? 0 : perDieChange(target, plan.natures);
  const rolled =
    change === 0
      ? fight.dice.roll('damage', notation, attacker.key)
      : afterPerDie(fight.dice.rollInFull('damage', notation, attacker.key), change);
  return damageDealt(rolled, plan);
}

// ruling: location-scope
function locate({ assault, target, strike, natural }: Hit): Location | undefined {
  const mode = locationMode(assault.fight.options, assault.situation.hitLocation);
  if (mode === 'OFF' || (mode === 'NATURAL_20' && natural !== 20) || target.hitPoints === 0) return undefined;
  return rollLocation(assault, target, strike);
}

/** The one place where the damage of a hit reaches a body. */
function landDamage(hit: Hit, amount: number): Location | undefined {
  const { assault, target, strike, plan } = hit;
  const { fight, attacker, situation } = assault;
  if (situation.subduing && strike.range === undefined) return void batter(hit, amount);
  const from = { name: strike.name, user: attacker };
  const location = locate(hit);
  if (location === undefined) return void wound(fight, target, amount, plan.natures, from);
  tellDamage(fight, target, amount, from);
  woundPart(fight, target, location, amount, plan.natures);
  return location;
}

function batter({ assault: { fight, attacker }, target }: Hit, amount: number): void {
  const text = `${target.name} takes ${amount} subduing damage.`;
  fight.events?.push({ kind: 'DAMAGE', text, actor: attacker.key, target: target.key, amount });
  const battered = count(fight, target, { kind: 'BATTERED', amount });
  if (battered >= target.hitPoints && !hasCondition(target, 'SUBDUED'))
    addCondition(fight, target, { kind: 'SUBDUED' });
}

function infect({ assault: { fight, attacker }, target, strike }: Hit, amount: number): void {
  const { tags } = target.profile;
  if (isArmed(strike) || !traitsOf(attacker).lycanthropy.some((trait) => isMeant(trait.with, strike))) return;
  const kind = tags.has('HUMAN') ? 'LYCANTHROPY' : tags.has('DEMIHUMAN') ? 'DISEASED' : undefined;
  if (kind === undefined || target.hitPoints === 0 || hasCondition(target, kind)) return;
  if (count(fight, target, { kind: 'MAULED', amount }) * 2 <= target.maxHitPoints) return;
  const rounds = rollRounds('2d12 days', 0, fight.dice, target.key);
  addCondition(fight, target, { kind, rounds, cause: attacker.monster?.name });
}

/** The traits that this hit sets off. It is already among `landed`. */
export function triggeredBy({ assault, target, strike, plan, natural }: Hit): (OnHitTrait & Provenance)[] {
  const { fight, attacker, situation, landed } = assault;
  return [...traitsOf(attacker).onHit, ...weaponTraits(strike).onHit].filter((trait) => {
    if (!isMeant(trait.with, strike) || !fits(trait.against, target, attacker)) return false;
    if (!holds(fight, attacker, trait.when, situation)) return false;
    if (trait.hits !== undefined && landed.filter((name) => name === strike.name).length !== trait.hits) return false;
    if ((trait.natural ?? trait.margin) === undefined) return true;
    // ruling: monk-stun-kill
    if (natural === null || !isHarmedBy(target, plan.natures)) return false;
    const margin = natural + plan.hit.total - (plan.needed ?? 0);
    return natural >= (trait.natural ?? Infinity) || margin >= (trait.margin ?? Infinity);
  });
}

/** Plain extra damage shares the blow's natures, so that what stops the blow stops it too. A hold bears its attack's name. */
export function causeOf({ assault, strike, plan }: Hit, trait: OnHitTrait & Provenance): Cause {
  const isHold = trait.effects.some((effect) => effect.kind !== 'damage');
  return {
    name: isHold ? strike.name : trait.source,
    user: assault.attacker,
    natures: isHold ? undefined : plan.natures,
  };
}

export function slaysSleeper(target: Creature, natures: readonly Nature[]): boolean {
  return hasCondition(target, 'ASLEEP') && natures.includes('EDGED') && natures.includes('MELEE');
}

function retaliate({ assault: { fight, attacker }, target, strike, plan }: Hit): void {
  if (strike.range !== undefined) return;
  for (const trait of traitsOf(target).retaliate) {
    if (!matches(trait, plan.natures)) continue;
    const cause = { name: trait.source, user: target, weaponKey: strike.wielded?.key ?? null };
    resolveEffects(fight, attacker, trait.effects, cause);
    settle(fight, attacker);
  }
}

/** Everything that follows a hit: damage, the attack's powers, and the target's answer. Gives where it landed. */
export function land(hit: Hit): Location | undefined {
  const { assault, target, strike, plan } = hit;
  const { fight, attacker } = assault;
  const slain = slaysSleeper(target, plan.natures) && !assault.situation.subduing;
  const dealt = rollStrikeDamage(assault, strike, plan, target);
  const amount = damageTaken(target, dealt, plan.natures);
  target.struck = true;
  // It dies without waking, so the end of its sleep is no event.
  if (slain && amount > 0) removeCondition({ ...fight, events: null }, target, 'ASLEEP');
  const location = amount > 0 ? landDamage(hit, amount) : undefined;
  if (amount > 0) {
    if (slain) kill(fight, target);
    infect(hit, amount);
  } else if (dealt > 0) shrugOff(fight, target, plan.natures);

  if (plan.natures.includes('FIRE') && removeCondition(fight, target, 'OILED')) {
    resolveEffects(fight, target, BURNING_OIL, { name: 'burning oil', user: attacker });
  }
  for (const trait of triggeredBy(hit)) {
    if (!spendCharge(fight, attacker, trait.chargesKey)) continue;
    resolveEffects(fight, target, trait.effects, causeOf(hit, trait));
  }
  retaliate(hit);
  return location;
}
