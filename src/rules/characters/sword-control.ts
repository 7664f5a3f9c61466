import type { Dice } from '../../dice/dice';
import type { SentienceRules } from '../model/edition/treasure';
import { swordPowers, type Sentience } from '../treasure/sentience';
import type { CharacterState } from './state';
import { maxHitPoints } from './statistics';

export const CONTROL_LABELS = {
  swordWill: 'the die that a sword of another alignment adds to its will',
  wielderWill: 'the dice that wounds take from the wielder’s will',
} as const;

/** The two wills in a contest for control. The sword rules its wielder when its own is higher. */
export function rollWills(
  rules: SentienceRules,
  dice: Dice,
  sword: Sentience,
  wielder: CharacterState,
): { swordWill: number; wielderWill: number } {
  const extraordinary = swordPowers(rules.extraordinary).filter((power) => sword.powers.includes(power.name));
  const opposed = sword.alignment === wielder.alignment ? 0 : dice.roll('swordWill', rules.will.opposed);
  const full = maxHitPoints(wielder);
  const wounds = wielder.hitPoints < full / 2 ? rules.will.badlyWounded : rules.will.wounded;
  const weakened = wielder.hitPoints < full ? dice.roll('wielderWill', wounds, wielder.key) : 0;
  return {
    swordWill: sword.intelligence + sword.ego + extraordinary.length + opposed,
    wielderWill: wielder.abilities.strength + wielder.abilities.wisdom - weakened,
  };
}
