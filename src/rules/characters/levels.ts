import { LIMITS } from '../../core/limits';
import { sum, times } from '../../core/math';
import type { Dice } from '../../dice/dice';
import { isDown } from '../model/dying';
import { classLevel, classOf } from '../model/lookups';
import type { Options } from '../model/options';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';
import type { CharacterState, PreparedSpell } from './state';
import { abilityModifier, maxHitPoints } from './statistics';

interface HitDieRoll {
  readonly record: ClassRecord;
  readonly level: number;
  readonly constitution: number;
  readonly options: Options;
  readonly actor?: string | undefined;
}

function flatHitPoints({ lastHitDie }: ClassRecord, level: number): number | undefined {
  return lastHitDie !== undefined && level > lastHitDie.level ? lastHitDie.hitPoints : undefined;
}

/** The floor of 1 is for each die. */
function withConstitution(ruleset: Ruleset, face: number, constitution: number): number {
  return Math.max(1, face + abilityModifier(ruleset, constitution));
}

const HIGHEST_REROLLED = 2;

// ruling: first-hit-die
function hitDieFace(dice: Dice, { record: { hitDie }, level, options, actor }: HitDieRoll): number {
  if (level === 1 && options.fullHitPointsAtLevel1 === true) return hitDie;
  const tooLow = level === 1 && options.rerollFirstHitDie === true ? Math.min(HIGHEST_REROLLED, hitDie - 1) : 0;
  let face = dice.die('hitPoints', hitDie, actor);
  while (face <= tooLow) face = dice.die('hitPoints', hitDie, actor);
  return face;
}

/** What one level adds, under the label `hitPoints`. */
export function rollLevelHitPoints(ruleset: Ruleset, dice: Dice, roll: HitDieRoll): number {
  return flatHitPoints(roll.record, roll.level) ?? withConstitution(ruleset, hitDieFace(dice, roll), roll.constitution);
}

/** The least and the most that one level can add. */
export function hitPointRange(
  ruleset: Ruleset,
  record: ClassRecord,
  level: number,
  constitution: number,
): [number, number] {
  const gain = (face: number): number => flatHitPoints(record, level) ?? withConstitution(ruleset, face, constitution);
  return [gain(1), gain(record.hitDie)];
}

/** A total, shared evenly among the Hit Dice once the levels past the last one have theirs (ruling: energy-drain-hp). */
export function spreadHitPoints(record: ClassRecord, level: number, total: number): number[] {
  const flat = times(level, (index) => flatHitPoints(record, index + 1)).filter((gain) => gain !== undefined);
  const fixed = total - sum(flat) >= level - flat.length ? flat : [];
  const [dice, rolled] = [Math.max(1, level - fixed.length), total - sum(fixed)];
  return [...times(dice, (index) => Math.floor((rolled + dice - 1 - index) / dice)), ...fixed];
}

/** One level up, with its hit points. The class must have that level; XP is the caller's business. */
export function gainLevel(ruleset: Ruleset, dice: Dice, character: CharacterState): CharacterState {
  const { abilities, options, key } = character;
  const record = classOf(ruleset, character);
  const level = character.level + 1;
  const rolled = rollLevelHitPoints(ruleset, dice, {
    record,
    level,
    constitution: abilities.constitution,
    options,
    actor: key,
  });
  const gain = Math.min(rolled, LIMITS.hitPoints - maxHitPoints(character));
  return {
    ...character,
    level,
    hitPointsByLevel: [...character.hitPointsByLevel, gain],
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
  if (character.level === 1) return { ...kept, xp: 0, hitPoints: 0 };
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
