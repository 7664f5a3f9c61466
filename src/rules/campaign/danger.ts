import { ruleViolation } from '../../core/errors';
import { hitDiceOf, type HitDice } from '../model/hit-dice';
import type { Ruleset } from '../model/ruleset';
import { monsterXp } from '../monsters/statistics';

/** The next on the ladder 1/2, 1, 1+1, 2, 2+1 and so on. */
function stepUp({ count, modifier, specials }: HitDice): HitDice {
  if (count < 1) return hitDiceOf(1, 0, specials);
  return modifier > 0 ? hitDiceOf(count + 1, 0, specials) : hitDiceOf(count, modifier < 0 ? 0 : 1, specials);
}

/** The least Hit Dice of the next row of the experience table, with the same asterisks. */
// ruling: xp-unusual-danger
export function inUnusualDanger(ruleset: Ruleset, hitDice: HitDice): HitDice {
  if (!ruleset.campaign.experience.rewardsDanger) {
    throw ruleViolation(`${ruleset.id} gives nothing more for unusual danger. Award any bonus as plain XP.`);
  }
  const usual = monsterXp(ruleset, hitDice);
  let higher = stepUp(hitDice);
  while (monsterXp(ruleset, higher) === usual) higher = stepUp(higher);
  return higher;
}
