import { ruleViolation } from '../../core/errors';
import type { Filter } from '../model/schemas/filter';
import type { Creature } from './creature';
import { fits } from './effects/match';
import type { Fight } from './fight';
import { hasTrait } from './status';

export const WITLESS: Filter = { any: ['ANIMAL', 'CONSTRUCT', 'PLANT', 'MINDLESS'] };

export function isSubduable({ ruleset }: Fight, target: Creature): boolean {
  return hasTrait(target, 'subduable') || (ruleset.combat.subdues === 'INTELLIGENT' && !fits(WITLESS, target));
}

/** Refuses a subduing blow at a creature that would never yield to it. */
export function checkSubduable(fight: Fight, attacker: Creature, target: Creature, path: string): void {
  if (isSubduable(fight, target)) return;
  const who = fight.ruleset.combat.subdues === 'INTELLIGENT' ? 'an intelligent foe' : 'a dragon';
  throw ruleViolation(
    `${attacker.name} cannot subdue ${target.name}: only ${who} yields to the flat of the blade.`,
    path,
  );
}
