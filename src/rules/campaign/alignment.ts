import { ruleViolation } from '../../core/errors';
import type { Dice } from '../../dice/dice';
import { allowsAlignment, whyNotAlignment } from '../characters/class';
import type { CharacterState } from '../characters/state';
import { levelRowOf } from '../characters/statistics';
import { ALIGNMENTS, type Alignment } from '../model/basics';
import { classOf, classWithArticle } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';

/** One of the others that its class allows, under the label `alignment`. */
export function rollOtherAlignment(ruleset: Ruleset, dice: Dice, character: CharacterState): Alignment {
  const record = classOf(ruleset, character);
  const others = ALIGNMENTS.filter((each) => each !== character.alignment && allowsAlignment(record, each));
  if (others.length === 0) throw ruleViolation(`${classWithArticle(record)} can have no other alignment.`, 'alignment');
  return dice.pick('alignment', others, character.key);
}

// ruling: alignment-change
export function realigned(
  ruleset: Ruleset,
  character: CharacterState,
  alignment: Alignment,
  xpPenalty: number,
): CharacterState {
  const refusal = whyNotAlignment(classOf(ruleset, character), alignment);
  if (refusal !== undefined) throw ruleViolation(refusal, 'alignment');
  const floor = Math.min(character.xp, levelRowOf(ruleset, character).xp);
  return { ...character, alignment, xp: Math.max(floor, character.xp - xpPenalty) };
}
