import { ruleViolation } from '../../core/errors';
import type { Creature } from '../combat/creature';
import { kill } from '../combat/damage';
import { fits } from '../combat/effects/match';
import { usePower, usesLeft } from '../combat/effects/use';
import type { Fight } from '../combat/fight';
import { checkAlive, checkCapacity, conditionOf, isDead } from '../combat/status';
import { ROUNDS_PER_TURN } from '../model/basics';
import type { ClassPower } from '../model/schemas/class';
function checkKnown(monk: Creature, { name, level }: ClassPower): void {
  if (!monk.profile.powers.some((power) => power.name === name)) {
    throw ruleViolation(`${monk.name} lacks the power “${name}”, which comes to a monk at level ${level}.`, 'monk');
  }
  checkCapacity(monk, 'ACT', 'use a power', 'monk');
}

function checkUnspent(monk: Creature, power: ClassPower): void {
  if (usesLeft(monk, power) > 0) return;
  throw ruleViolation(
    `${monk.name} has used “${power.name}” too lately: it comes back after ${power.limit?.per}.`,
    'monk',
  );
}

/** Gives the hit points regained. */
export function healSelf(fight: Fight, monk: Creature): number {
  const power = fight.ruleset.blackmoor.monk.selfHealing;
  checkKnown(monk, power);
  checkUnspent(monk, power);
  const before = monk.hitPoints;
  usePower(fight, monk, power, []);
  return monk.hitPoints - before;
}

/** Gives the turns that it lasts. */
export function feignDeath(fight: Fight, monk: Creature): number {
  const power = fight.ruleset.blackmoor.monk.feignDeath;
  checkKnown(monk, power);
  return (usePower(fight, monk, power, []).rounds ?? 0) / ROUNDS_PER_TURN;
}

/** Gives whether the touch landed. With `withhold`, the death waits for `commandDeath`. */
export function useQuiveringPalm(fight: Fight, monk: Creature, target: Creature, withhold: boolean): boolean {
  const power = fight.ruleset.blackmoor.monk[withhold ? 'withheldPalm' : 'quiveringPalm'];
  checkKnown(monk, power);
  checkCapacity(monk, 'ATTACK', 'attack', 'monk');
  checkUnspent(monk, power);
  checkAlive(target);
  if (!fits(power.use?.only, target, monk)) {
    throw ruleViolation(
      `${target.name} has ${target.profile.hitDice.text} Hit Dice, and the palm works on no more than ${monk.profile.level}.`,
      'target',
    );
  }
  usePower(fight, monk, power, [target]);
  return isDead(target) || (fight.events ?? []).some(({ condition }) => condition === 'QUIVERING');
}

export function commandDeath(fight: Fight, monk: Creature, target: Creature): void {
  checkKnown(monk, fight.ruleset.blackmoor.monk.withheldPalm);
  checkAlive(target);
  if (conditionOf(target, 'QUIVERING')?.source !== monk.key) {
    throw ruleViolation(
      `${target.name} bears no quivering palm of ${monk.name}’s, or its time has run out. Lay one with useQuiveringPalm.`,
      'target',
    );
  }
  fight.events?.push({ kind: 'POWER', text: `${monk.name} gives the command.`, actor: monk.key });
  kill(fight, target);
}
