import { at, badInput, type Problem } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { grouped, quoted } from '../../core/words';
import { checkItems } from '../items/inventory';
import { classOf } from '../model/lookups';
import type { Options } from '../model/options';
import type { Ruleset } from '../model/ruleset';
import { checkLevel } from './class';
import type { CharacterState } from './state';
import { maxHitPoints } from './statistics';

function checkSpellId(ruleset: Ruleset, id: string, path: string): void {
  if (ruleset.spells.find(id) !== undefined) return;
  throw badInput(`${ruleset.id} has no spell with the id ${quoted(id)}. Look its id up, or leave it out.`, path);
}

/** What must hold before anything can be worked out from a state that was sent. It may still break rules of the game. */
export function checkReadable(ruleset: Ruleset, character: CharacterState): void {
  at('equipment', () => checkItems(ruleset, character.equipment));
  for (const [index, id] of character.spellBook.entries()) checkSpellId(ruleset, id, `spellBook.${index}`);
  for (const [index, { spellId }] of character.preparedSpells.entries()) {
    checkSpellId(ruleset, spellId, `preparedSpells.${index}.spellId`);
  }
  if (maxHitPoints(character) > LIMITS.hitPoints) {
    throw badInput(`Hit points add up to at most ${grouped(LIMITS.hitPoints)}.`, 'hitPointsByLevel');
  }
}

export function hitPointProblems(character: CharacterState): Problem[] {
  const { level, hitPointsByLevel, hitPoints } = character;
  const problems: Problem[] = [];
  if (hitPointsByLevel.length !== Math.max(1, level)) {
    const entries = level <= 1 ? 'one entry' : `${level} entries, one for each level, or else just its total`;
    const message = `In hitPointsByLevel, a level ${level} character needs ${entries}.`;
    problems.push({ path: 'hitPointsByLevel', message });
  }
  if (hitPoints > maxHitPoints(character)) {
    const message = `${hitPoints} hit points is more than the ${maxHitPoints(character)} that hitPointsByLevel adds up to.`;
    problems.push({ path: 'hitPoints', message });
  }
  return problems;
}

export function checkAboveZero({ deathAt }: Options, { hitPoints }: CharacterState): void {
  if (hitPoints >= 0 || deathAt !== undefined) return;
  throw badInput('Hit points below 0 need the option "deathAt". Give it, or set them to 0.', 'hitPoints');
}

/** For every state that a caller sends. Paths start inside the state. */
export function checkCharacter(ruleset: Ruleset, character: CharacterState): void {
  checkLevel(ruleset, classOf(ruleset, character), character.level);
  checkReadable(ruleset, character);
  const [problem] = hitPointProblems(character);
  if (problem !== undefined) throw badInput(problem.message, problem.path);
}

/** A list that a caller sent. Paths start at the index. */
export function checkCharacters(ruleset: Ruleset, characters: readonly CharacterState[]): void {
  for (const [index, character] of characters.entries()) at(String(index), () => checkCharacter(ruleset, character));
}

/** As `checkCharacters`, for those who are told apart by their keys. */
export function checkParty(ruleset: Ruleset, characters: readonly CharacterState[]): void {
  checkCharacters(ruleset, characters);
  for (const [index, { key }] of characters.entries()) {
    if (characters.findIndex((other) => other.key === key) === index) continue;
    throw badInput(`Two characters have the key ${quoted(key)}. Give each its own.`, `${index}.key`);
  }
}
