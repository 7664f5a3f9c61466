import { ruleViolation } from '../../core/errors';
import type { Dice } from '../../dice/dice';
import { ALIGNMENTS, type Alignment } from '../basics';
import { aMember, allowsAlignment, classOf, whyNotAlignment } from '../characters/class';
import type { CharacterState } from '../characters/state';
import { rowOf } from '../characters/statistics';
import type { Ruleset } from '../ruleset';

/** One of the others that its class allows, under the label `alignment`. */
export function rollOtherAlignment(ruleset: Ruleset, dice: Dice, character: CharacterState): Alignment {
  const record = classOf(ruleset, character.class);
  const others = ALIGNMENTS.filter((each) => each !== character.alignment && allowsAlignment(record, each));
  if (others.length === 0) throw ruleViolation(`${aMember(record)} can have no other alignment.`, 'alignment');
  return dice.pick('alignment', others, character.key);
}

// ruling: alignment-change
export function realigned(
  ruleset: Ruleset,
  character: CharacterState,
  alignment: Alignment,
  xpPenalty: number,
): CharacterState {
  const refusal = whyNotAlignment(classOf(ruleset, character.class), alignment);
  if (refusal !== undefined) throw ruleViolation(refusal, 'alignment');
  const floor = Math.min(character.xp, rowOf(ruleset, character).xp);
  return { ...character, alignment, xp: Math.max(floor, character.xp - xpPenalty) };
}
