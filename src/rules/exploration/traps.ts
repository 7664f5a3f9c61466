import { ruleViolation } from '../../core/errors';
import type { Labels } from '../../dice/dice';
import type { Creature } from '../combat/creature';
import { applyEffects } from '../combat/effects/apply';
import type { Cause } from '../combat/effects/cause';
import { COMBAT_LABELS, type Fight } from '../combat/fight';
import { armorClassOf } from '../combat/figures';
import { inFight, isPresent } from '../combat/status';
import { hits, neededToHit } from '../combat/strike-figures';
import type { RulesContext } from '../model/context';
import type { Trap } from '../model/schemas/encounter';

export const TRAP_LABELS = {
  attack: COMBAT_LABELS.attack,
  damage: COMBAT_LABELS.damage,
  save: COMBAT_LABELS.save,
  duration: COMBAT_LABELS.duration,
  figure: COMBAT_LABELS.figure,
  number: 'How many darts fly',
  springs: 'd6 for each who passes a trap that may not spring',
} as const satisfies Labels;

/** Each who passes may set it off, in marching order. Gives the first who does. */
function firstToSpring(fight: Fight, passing: readonly Creature[]): Creature | undefined {
  const { trapSpringsOn } = fight.ruleset.dungeon;
  return passing.find(
    ({ key }) => trapSpringsOn === undefined || fight.dice.secretly().die('springs', 6, key) <= trapSpringsOn,
  );
}

function strikes(fight: Fight, { name, thac0 }: Trap, target: Creature): boolean {
  const armorClass = armorClassOf(target);
  if (thac0 === undefined || armorClass === null) return true;
  const [amount, needed] = [fight.dice.die('attack', 20), neededToHit(thac0, armorClass)];
  const success = hits(amount, 0, needed);
  const text = `The ${name.toLowerCase()} ${success ? 'hits' : 'misses'} ${target.name} (${amount}, needing ${needed}).`;
  fight.events?.push({ kind: 'ATTACK', text, target: target.key, amount, success });
  return success;
}

/** The trap goes off on its victim, or on everyone there if it fills the place. */
export function springTrap(fight: Fight, trap: Trap, victim: Creature): void {
  const caught = trap.area === true ? fight.creatures.filter(isPresent) : [victim];
  const isExposed = trap.area === true ? isPresent : inFight;
  const cause: Cause = { name: trap.name, ...(trap.area === true && { rolls: new Map() }) };
  for (const target of caught) {
    for (let left = fight.dice.roll('number', trap.volley ?? '1'); left > 0 && isExposed(target); left--) {
      if (strikes(fight, trap, target)) applyEffects(fight, target, trap.effects, cause);
    }
  }
}

export function rollTrap({ ruleset, dice }: RulesContext): Trap {
  return dice.secretly().stream('trap').pick('trap', ruleset.dungeon.traps);
}

/** Gives whether it went off. With `sprung` it does for certain, on the first who passes. */
export function passTrap(fight: Fight, trap: Trap, marchingOrder: readonly Creature[], sprung: boolean): boolean {
  const passing = marchingOrder.filter(inFight);
  if (passing.length === 0)
    throw ruleViolation('None of the targets is alive and present, and on its feet. Send one who is.', 'targets');
  const victim = sprung ? passing[0] : firstToSpring(fight, passing);
  if (victim !== undefined) springTrap(fight, trap, victim);
  return victim !== undefined;
}
