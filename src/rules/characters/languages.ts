import { capitalized, spoken } from '../../core/words';
import type { Dice } from '../../dice/dice';
import { ALIGNMENTS } from '../model/basics';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';
import type { CharacterState } from './state';
import { abilityBand } from './statistics';

/** Common, the alignment tongues and the class's own. */
export function nativeLanguages(ruleset: Ruleset, character: CharacterState): string[] {
  const { alignmentTonguesAt = [], languages } = classOf(ruleset, character);
  const learned = alignmentTonguesAt.filter((score) => character.abilities.intelligence >= score).length;
  const others = ALIGNMENTS.filter((alignment) => alignment !== character.alignment).slice(0, learned);
  return ['Common', ...[character.alignment, ...others].map((each) => capitalized(spoken(each))), ...languages];
}

export function languagesOf(ruleset: Ruleset, character: CharacterState): string[] {
  return [...new Set([...nativeLanguages(ruleset, character), ...character.extraLanguages])];
}

export function rollExtraLanguages(
  ruleset: Ruleset,
  dice: Dice,
  record: ClassRecord,
  intelligence: number,
  actor?: string,
): string[] {
  const chosen: string[] = [];
  while (chosen.length < abilityBand(ruleset, intelligence).extraLanguages) {
    const unknown = ruleset.characters.languages.filter(
      (each) => !record.languages.includes(each) && !chosen.includes(each),
    );
    chosen.push(dice.pick('language', unknown, actor));
  }
  return chosen;
}
