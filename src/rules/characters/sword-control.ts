import { required, ruleViolation } from '../../core/errors';
import type { Dice, Notation } from '../../dice/dice';
import type { CarriedItem } from '../items/carried';
import type { RulesContext } from '../model/context';
import type { SentienceRules } from '../model/edition/treasure';
import { swordPowers, type Sentience } from '../treasure/sentience';
import type { CharacterState } from './state';
import { maxHitPoints } from './statistics';

export const CONTROL_LABELS = {
  swordWill: 'the die that a sword of another alignment adds to its will',
  wielderWill: 'the dice that wounds take from the wielder’s will',
} as const;

/** The two wills in a contest for control. The sword rules its wielder when its own is higher. */
function rollWills(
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

interface SwordContest {
  readonly swordWill: number;
  readonly wielderWill: number;
  /** The wielder keeps control. */
  readonly success: boolean;
  /** What holding it does each round to one of the wielder's alignment. */
  readonly touchDamage: Notation | null;
}

export function contestControl(
  { ruleset, dice }: RulesContext,
  wielder: CharacterState,
  { sentience }: CarriedItem,
): SwordContest {
  const rules = required(ruleset.treasure.sentience, 'rules for sentient swords');
  if (sentience === undefined) throw ruleViolation('That item has no mind, so it has no will to test.', 'item');
  const wills = rollWills(rules, dice.secretly(), sentience, wielder);
  const row = rules.alignments.find(({ alignment }) => alignment === sentience.alignment);
  return {
    ...wills,
    success: wills.wielderWill >= wills.swordWill,
    touchDamage: row?.damage[wielder.alignment] ?? null,
  };
}
