import { ruleViolation } from '../../core/errors';
import { listed, quoted, slug } from '../../core/words';
import { spend, WORK } from '../../core/work';
import type { ItemChoice } from '../items/carried';
import { countsAs } from '../items/counts-as';
import { findCarried } from '../items/inventory';
import { apparentName, equipmentOf, trueName } from '../items/item';
import { whyUnusable } from '../items/usable';
import { classOf } from '../model/lookups';
import type { Options } from '../model/options';
import type { Ruleset } from '../model/ruleset';
import type { Routine } from '../model/schemas/monster';
import type { Power } from '../model/schemas/power';
import { isBinding, isSameItem } from './arsenal';
import type { Creature, Strike, StrikeRoutine } from './creature';
import { combatantOf } from './creatures';
import { isHarmedBy } from './effects/defenses';
import { carried } from './effects/gear';
import { MELEE_REACH, reachOf, useOf, usesLeft } from './effects/use';
import type { Fight } from './fight';
import { circumstanceHolds, sameKindAs } from './figures';
import { profileOf } from './profile';
import { amountOf, can, conditionOf, hasCondition, traitsOf } from './status';
import { isArmed, namesStrike, naturesOfBlow } from './strike-figures';
import { isWardedFrom } from './wards';
import { isWeapon, routinesWith, thrownObject } from './weapons';

/** Of one kind, however many hastes a pack's record piles up. */
const MOST_ATTACKS_A_ROUND = 200;

export function powerOf({ profile }: Creature, { power }: Strike): Power | undefined {
  return power === undefined ? undefined : profile.powers.find(({ name }) => name === power);
}

/** How many more it can make: by its uses, stock or ammunition, and none without the weapon. */
export function shotsLeft(creature: Creature, strike: Strike): number {
  const { stock, wielded } = strike;
  const power = powerOf(creature, strike);
  if (power !== undefined) return usesLeft(creature, power);
  if (stock !== undefined) return Math.max(0, stock - amountOf(creature, 'SPENT', strike.name));
  if (creature.conditions.length === 0)
    return wielded?.spends === undefined ? Infinity : (carried(creature, wielded.spends.key)?.quantity ?? 0);
  if (isArmed(strike) && hasCondition(creature, 'DISARMED')) return 0;
  if (wielded?.twoHanded && hasCondition(creature, 'USING_MIRROR')) return 0;
  const key = wielded?.spends?.key ?? wielded?.key;
  if (key === undefined) return Infinity;
  const left = Math.max(0, (carried(creature, key)?.quantity ?? 0) - amountOf(creature, 'THROWN', key));
  return wielded?.spends === undefined && left > 0 ? Infinity : left;
}

export function isReady(creature: Creature, strike: Strike): boolean {
  const neverRunsOut = (strike.power ?? strike.stock ?? strike.wielded?.spends) === undefined;
  return (neverRunsOut && creature.conditions.length === 0) || shotsLeft(creature, strike) > 0;
}

/** How far the attack carries, in feet. */
export function reachOfStrike(ruleset: Ruleset, creature: Creature, strike: Strike): number {
  const power = powerOf(creature, strike);
  const use = power && useOf(ruleset, power);
  if (use !== undefined) return use.target === 'FOE' ? reachOf(use, creature.profile.level) : Infinity;
  return typeof strike.range === 'object' ? strike.range[2] : (strike.range ?? MELEE_REACH);
}

/** A weapon cannot be shot at arm's length, but a flask can be thrown. */
export function isUsableAt(ruleset: Ruleset, creature: Creature, routine: StrikeRoutine, distance: number): boolean {
  const tooClose = distance <= MELEE_REACH && !routine.improvised;
  let reaches = false;
  for (const strike of routine.attacks) {
    if (strike.power !== undefined && routine !== creature.profile.routines[0] && !isReady(creature, strike))
      return false;
    if (tooClose && strike.wielded !== undefined && strike.range !== undefined) return false;
    reaches ||= distance <= reachOfStrike(ruleset, creature, strike) && isReady(creature, strike);
  }
  return reaches;
}

export function isTooBlind(fight: Fight, creature: Creature): boolean {
  return !fight.ruleset.combat.blindCanAttack && hasCondition(creature, 'BLINDED');
}

/** Of the routines that it could use on a foe so far away, the first that is wanted. The usual one comes first. */
export function findRoutine(
  fight: Fight,
  creature: Creature,
  distance: number,
  isWanted: (routine: StrikeRoutine) => boolean,
): StrikeRoutine | undefined {
  spend(WORK.choice);
  if (isTooBlind(fight, creature)) return undefined;
  return creature.profile.routines.find(
    (routine) =>
      circumstanceHolds(fight, creature, routine.when) &&
      isUsableAt(fight.ruleset, creature, routine, distance) &&
      isWanted(routine),
  );
}

function checkWielder(ruleset: Ruleset, creature: Creature, item: ItemChoice): void {
  if (!isWeapon(ruleset, item)) {
    throw ruleViolation(`${trueName(ruleset, item)} is no weapon. Name one, such as a sword or a short bow.`);
  }
  if (creature.character === null) return;
  const record = classOf(ruleset, creature.character);
  const limit = whyUnusable(ruleset, record, item, creature.character.level);
  if (limit === undefined) return;
  throw ruleViolation(
    `${creature.name} cannot wield the ${trueName(ruleset, item).toLowerCase()}: the ${record.name.toLowerCase()} class ${limit}.`,
  );
}

/** The ways to attack with a weapon, named by its key in the pack or by what it is. Refuses what the class may not use. */
export function weaponRoutines(
  ruleset: Ruleset,
  creature: Creature,
  weapon: string | ItemChoice,
  shot?: ItemChoice,
): StrikeRoutine[] {
  const pack = creature.character?.equipment ?? [];
  const inPack = (choice: ItemChoice): ItemChoice => pack.find((each) => isSameItem(ruleset, each, choice)) ?? choice;
  const item = typeof weapon === 'string' ? findCarried(ruleset, pack, weapon) : inPack(weapon);
  checkWielder(ruleset, creature, item);
  if (shot !== undefined) {
    if (!countsAs(ruleset, shot, ...(equipmentOf(ruleset, item)?.weapon?.ammunition ?? []))) {
      throw ruleViolation(
        `A ${trueName(ruleset, item).toLowerCase()} does not shoot ${quoted(trueName(ruleset, shot))}.`,
      );
    }
    return routinesWith(ruleset, item, [inPack(shot)]);
  }
  if (creature.character !== null) return routinesWith(ruleset, item, 'key' in item ? pack : undefined);
  const { routines } = profileOf(
    ruleset,
    { ...combatantOf(creature), weapon: item },
    creature.monster,
    creature.conditions,
  );
  return routines.filter((routine) => routine.attacks.some((strike) => strike.wielded));
}

/** The attack with that weapon at that distance, or a refusal that says why there is none. */
export function weaponRoutine(
  ruleset: Ruleset,
  creature: Creature,
  weapon: string | ItemChoice,
  distance?: number,
  shot?: ItemChoice,
): StrikeRoutine {
  const item = typeof weapon === 'string' ? findCarried(ruleset, creature.character?.equipment ?? [], weapon) : weapon;
  const made = equipmentOf(ruleset, item);
  const isOdd = made?.category === 'GEAR' && (distance ?? 0) > MELEE_REACH && made.weapon?.missile === undefined;
  const routines = isOdd ? [thrownObject(ruleset, made)] : weaponRoutines(ruleset, creature, weapon, shot);
  const routine = routines.find((each) =>
    distance === undefined
      ? each.attacks.some((strike) => isReady(creature, strike))
      : isUsableAt(ruleset, creature, each, distance),
  );
  if (routine === undefined) throw ruleViolation(whyUnusableAt(ruleset, creature, routines, distance ?? 0));
  checkUncursed(ruleset, creature, routine);
  return routine;
}

/** Refuses any attack but with the cursed weapon that it holds. */
export function checkUncursed(ruleset: Ruleset, { character, name }: Creature, routine: StrikeRoutine): void {
  const cursed = character?.equipment.find((item) => isBinding(ruleset, item));
  if (cursed === undefined || routine.attacks[0]?.wielded?.key === cursed.key) return;
  throw ruleViolation(
    `${name} will fight with nothing but the ${apparentName(ruleset, cursed).toLowerCase()} until its curse is lifted.`,
  );
}

/** Why none of these routines will do at that distance. */
export function whyUnusableAt(
  ruleset: Ruleset,
  creature: Creature,
  routines: readonly StrikeRoutine[],
  distance: number,
): string {
  const strikes = routines.flatMap((routine) => routine.attacks).filter((strike) => isReady(creature, strike));
  if (strikes.length === 0 && hasCondition(creature, 'DISARMED')) {
    return `${creature.name} is disarmed, and cannot use that weapon yet. Name no weapon, or do something else.`;
  }
  if (strikes.length === 0 && hasCondition(creature, 'USING_MIRROR')) {
    return `${creature.name} has one hand on a mirror, and cannot use that weapon. Look away instead, or choose another.`;
  }
  if (strikes.length === 0) return `${creature.name} has nothing left to make that attack with. Choose another.`;
  const reach = Math.max(...strikes.map((strike) => reachOfStrike(ruleset, creature, strike)));
  return distance > reach
    ? `${creature.name}'s attack reaches ${reach} feet, and the target is ${distance} feet away. Close in, or choose another.`
    : `${creature.name} cannot shoot at a target within ${MELEE_REACH} feet. Give a greater distance, or use a melee weapon.`;
}

/** The routine that has an attack or a power of that name, or else with that word in its name. */
export function namedRoutine(creature: Creature, name: string): StrikeRoutine {
  const wanted = slug(name);
  const { routines } = creature.profile;
  const having = (fits: (text: string) => boolean): StrikeRoutine | undefined =>
    routines.find(({ attacks }) =>
      attacks.some((each) => fits(slug(each.name)) || fits(slug(each.power ?? each.name))),
    );
  const routine =
    having((text) => [text, `${text}s`].includes(wanted)) ?? having((text) => text.split('-').includes(wanted));
  if (routine !== undefined) return routine;
  const names = [...new Set(routines.flatMap(({ attacks }) => attacks.map((each) => each.name)))];
  const choice = names.length === 0 ? 'It has none at all.' : `Choose ${listed(names, 'or')}.`;
  throw ruleViolation(`${creature.name} has no attack called ${quoted(name)}. ${choice}`);
}

export function bareRoutine({ profile }: Creature): StrikeRoutine | undefined {
  return profile.routines.findLast(({ attacks }) =>
    attacks.every(({ wielded, range }) => (wielded ?? range) === undefined),
  );
}

export function isMissile({ attacks }: Routine): boolean {
  return attacks.length > 0 && attacks.every((attack) => attack.range !== undefined);
}

export function isSlow({ attacks }: StrikeRoutine): boolean {
  return attacks.some((strike) => strike.wielded?.slow);
}

/** False where a charm, a ward or being swallowed stands between them. */
export function mayAttack({ ruleset }: Fight, attacker: Creature, target: Creature, routine: Routine): boolean {
  const isOpen = traitsOf(target).ward.length + traitsOf(attacker).shuns.length === 0;
  if (isOpen && attacker.conditions.length === 0 && target.conditions.length === 0) return true;
  if (conditionOf(attacker, 'CHARMED')?.source === target.key || hasCondition(target, 'SWALLOWED')) return false;
  if ((conditionOf(attacker, 'SWALLOWED')?.source ?? target.key) !== target.key) return false;
  return (
    !isWardedFrom(ruleset, target, attacker) ||
    routine.attacks.every((each) => (each.range ?? each.power) !== undefined)
  );
}

/** Whether some attack of the routine could get past the target's immunities. */
export function canHarm(attacker: Creature, target: Creature, { attacks }: StrikeRoutine, options: Options): boolean {
  return attacks.some(
    (strike) => strike.damage === undefined || isHarmedBy(target, naturesOfBlow(options, attacker, target, strike)),
  );
}

/** Whether it is the one of its pack that makes the pack's attack. */
export function leadsPack(fight: Fight, creature: Creature, strike: Strike): boolean {
  const pack = traitsOf(creature).pack[0];
  if (pack === undefined || !namesStrike(pack.with, strike)) return true;
  const kin = sameKindAs(fight, creature).filter((each) => each === creature || can(each, 'ATTACK'));
  const place = kin.indexOf(creature);
  return place % pack.size === 0 && (!pack.whole || place + pack.size <= kin.length);
}

/** How many of an attack it makes this round, out of the `count` that it usually does. */
export function attacksAtRate(fight: Fight, creature: Creature, strike: Strike, count: number): number {
  if (strike.power !== undefined) return count;
  let rate = count;
  for (const { hitPoints } of traitsOf(creature).heads) {
    rate = Math.max(1, rate - Math.floor((creature.maxHitPoints - creature.hitPoints) / hitPoints));
  }
  for (const { times, attacks } of traitsOf(creature).speed)
    if (attacks) rate = Math.min(rate * times, MOST_ATTACKS_A_ROUND);
  // ruling: monk-attack-rate
  const round = rate < 1 ? Math.ceil : Math.floor;
  return round(rate * fight.round) - round(rate * (fight.round - 1));
}

export function attacksThisRound(fight: Fight, creature: Creature, strike: Strike): number {
  const { count = 1 } = strike;
  return attacksAtRate(
    fight,
    creature,
    strike,
    typeof count === 'number' ? count : fight.dice.roll('number', count, creature.key),
  );
}
