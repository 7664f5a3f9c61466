import { ruleViolation } from '../../core/errors';
import type { Power, Use } from '../model/schemas/power';
import { applyAura } from './auras';
import type { Creature } from './creature';
import { checkReach, useOf, usePower, usesLeft, type UseResult } from './effects/use';
import type { Fight } from './fight';
import { powerCalled } from './power-names';
import { rangeScale } from './scale';
import { isDead, traitsOf } from './status';

function isUsable({ use, casts, traits = [] }: Power): boolean {
  return (use ?? casts) !== undefined || traits.some((trait) => trait.kind === 'aura');
}

export function findPower(user: Creature, name: string): Power {
  return powerCalled(user.name, user.profile.powers.filter(isUsable), name);
}

/** Uses a power or works an aura outside a battle, or refuses. `distance` is in feet. */
export function applyPower(
  fight: Fight,
  user: Creature,
  power: Power,
  targets: readonly Creature[],
  distance?: number,
): UseResult {
  const { name } = power;
  if (usesLeft(user, power) === 0) throw ruleViolation(`${user.name} has no use of ${name} left for now.`, 'power');
  const aura = traitsOf(user).aura.find((trait) => trait.source === name);
  if (aura === undefined && (power.use ?? power.casts) === undefined)
    throw ruleViolation(`${user.name} is silenced, and its ${name.toLowerCase()} is not heard.`, 'power');
  const use: Use | undefined = aura ? { target: 'FOE', reach: aura.range, effects: [] } : useOf(fight.ruleset, power);
  checkReach(name, use, user.profile.level, distance, rangeScale(fight));
  if (aura === undefined) return usePower(fight, user, power, targets);
  const living = targets.filter((each) => !isDead(each));
  return { rounds: undefined, reached: applyAura(fight, user, aura, living), missed: false };
}
