import { ruleViolation } from '../../core/errors';
import type { Filter } from '../model/schemas/filter';
import type { Creature } from './creature';
import { fits } from './effects/match';
import type { Fight } from './fight';
import { hasTrait } from './status';

export const WITLESS: Filter = { any: ['ANIMAL', 'CONSTRUCT', 'PLANT', 'MINDLESS'] };

/** Refuses a subduing blow at a creature that would never yield to it. */
export function checkSubduable({ ruleset }: Fight, attacker: Creature, target: Creature, path: string): void {
  const anyWithWits = ruleset.combat.subdues === 'INTELLIGENT';
  if (hasTrait(target, 'subduable') || (anyWithWits && !fits(WITLESS, target))) return;
  const who = anyWithWits ? 'an intelligent foe' : 'a dragon';
  throw ruleViolation(
    `${attacker.name} cannot subdue ${target.name}: only ${who} yields to the flat of the blade.`,
    path,
  );
}
