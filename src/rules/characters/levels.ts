import { LIMITS } from '../../core/limits';
import type { Dice } from '../../dice/dice';
import { isDown } from '../model/dying';
import { classLevel, classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import { rollLevelHitPoints } from './hit-points';
import type { Rules } from './rules';
import type { CharacterState, PreparedSpell } from './state';
import { maxHitPoints } from './statistics';

/** One level up, with its hit points. The class must have that level; XP is the caller's business. */
export function gainLevel({ ruleset, options }: Rules, dice: Dice, character: CharacterState): CharacterState {
  const { abilities, key } = character;
  const record = classOf(ruleset, character);
  const level = character.level + 1;
  const rolled = rollLevelHitPoints(ruleset, dice, {
    record,
    level,
    constitution: abilities.constitution,
    options,
    actor: key,
  });
  const before = maxHitPoints(character);
  // ruling: normal-humans
  const gain = level === 1 ? Math.max(0, rolled - before) : Math.min(rolled, LIMITS.hitPoints - before);
  return {
    ...character,
    level,
    hitPointsByLevel: level === 1 ? [before + gain] : [...character.hitPointsByLevel, gain],
    hitPoints: isDown(character) ? character.hitPoints : character.hitPoints + gain,
    ...(classLevel(record, level).duel === 'TO_KEEP' && { provisional: true }),
  };
}

/** As many as the slots of each spell level hold, the first prepared first. */
function withinSlots(ruleset: Ruleset, spells: readonly PreparedSpell[], slots: readonly number[]): PreparedSpell[] {
  const free = [...slots];
  return spells.filter(({ spellId }) => {
    const index = ruleset.spells.get(spellId).level - 1;
    const left = free[index] ?? 0;
    free[index] = left - 1;
    return left > 0;
  });
}

/**
 * One level down, with the hit points and spells that it gave. XP falls to the middle of the new level, or to its
 * foot. Only the loss of the first level kills (ruling: energy-drain-hp).
 */
export function loseLevel(ruleset: Ruleset, character: CharacterState, toBottom = false): CharacterState {
  const { provisional: _provisional, ...kept } = character;
  if (character.level <= 1) return { ...kept, xp: 0, hitPoints: 0 };
  const record = classOf(ruleset, character);
  const level = character.level - 1;
  const { xp, spellSlots } = classLevel(record, level);
  const drained = { ...kept, level, hitPointsByLevel: character.hitPointsByLevel.slice(0, level) };
  const wounds = maxHitPoints(character) - character.hitPoints;
  return {
    ...drained,
    xp: toBottom ? xp : Math.floor((xp + classLevel(record, character.level).xp) / 2),
    hitPoints: isDown(character) ? character.hitPoints : Math.max(1, maxHitPoints(drained) - wounds),
    preparedSpells: withinSlots(ruleset, character.preparedSpells, spellSlots),
  };
}
