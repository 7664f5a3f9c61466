/** What follows from a character's class, level, scores and armor. The powers of magic items are kept apart. */
import { sum } from '../../core/math';
import { signed } from '../../core/words';
import { bandFor } from '../../dice/dice';
import { equipmentOf, plusOf } from '../items/item';
import { ABILITIES, type Abilities, type CharacterClass, type Saves } from '../model/basics';
import type { AbilityBand } from '../model/edition/characters';
import { modifier, power } from '../model/effects/build';
import { classLevel, bookClass, classOf, type Classed } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { ClassLevel, ClassRecord } from '../model/schemas/class';
import type { Power } from '../model/schemas/power';
import { powersAt, savesAt, thac0At } from './class';
import { wornArmor } from './load';
import type { CharacterState } from './state';

export const UNARMORED = 9;

export type Rank = Pick<CharacterState, 'class' | 'classId' | 'level'>;

export function abilityBand(ruleset: Ruleset, score: number): AbilityBand {
  return bandFor(ruleset.characters.abilities, score);
}

export function abilityModifier(ruleset: Ruleset, score: number): number {
  return abilityBand(ruleset, score).modifier;
}

/** The character's row of its class table: title, XP, spell slots, skills and martial arts. */
export function levelRowOf(ruleset: Ruleset, rank: Rank): ClassLevel {
  return classLevel(classOf(ruleset, rank), rank.level);
}

/** A monster names a book's class to fight or save as, and a character may have a pack's. */
function recordOf(ruleset: Ruleset, named: CharacterClass | Classed): ClassRecord {
  return typeof named === 'string' ? bookClass(ruleset, named) : classOf(ruleset, named);
}

/** For any level: 0 is a normal man, and past the table its last row holds. */
export function classThac0(ruleset: Ruleset, named: CharacterClass | Classed, level: number): number {
  return level < 1 ? ruleset.characters.normalMan.thac0 : thac0At(recordOf(ruleset, named), level);
}

/** For any level, as `classThac0`. Wisdom adds to the roll, so it is not in these. */
export function classSaves(ruleset: Ruleset, named: CharacterClass | Classed, level: number): Saves {
  return level < 1 ? ruleset.characters.normalMan.saves : savesAt(recordOf(ruleset, named), level);
}

export function maxHitPoints(character: CharacterState): number {
  return sum(character.hitPointsByLevel);
}

export function meetsScores(abilities: Abilities, least: Partial<Abilities>): boolean {
  return ABILITIES.every((ability) => abilities[ability] >= (least[ability] ?? 0));
}

export function xpBonusPercent(ruleset: Ruleset, record: ClassRecord, abilities: Abilities): number {
  if (record.xpCases === undefined) {
    return abilityBand(ruleset, Math.min(...record.primeRequisites.map((ability) => abilities[ability]))).xpPercent;
  }
  const fitting = record.xpCases.find(
    ({ atLeast = {}, atMost = {} }) =>
      meetsScores(abilities, atLeast) &&
      ABILITIES.every((ability) => abilities[ability] <= (atMost[ability] ?? Infinity)),
  );
  return fitting?.percent ?? 0;
}

/** From armor, shield, their pluses and Dexterity (ruling: dex-ac-sign). */
export function baseArmorClass(ruleset: Ruleset, character: CharacterState): number {
  const armor = wornArmor(ruleset, character, 'ARMOR');
  const shield = wornArmor(ruleset, character, 'SHIELD');
  const body =
    armor === undefined
      ? (levelRowOf(ruleset, character).martialArts?.armorClass ?? UNARMORED)
      : (equipmentOf(ruleset, armor)?.armorClass ?? UNARMORED) - plusOf(ruleset, armor);
  const guard = shield === undefined ? 0 : 1 + plusOf(ruleset, shield);
  return body - guard - abilityModifier(ruleset, character.abilities.dexterity);
}

export function classPowers(ruleset: Ruleset, rank: Rank): Power[] {
  const powers = powersAt(classOf(ruleset, rank), rank.level);
  const damage = levelRowOf(ruleset, rank).martialArts?.weaponDamageBonus ?? 0;
  if (damage === 0) return powers;
  return [
    ...powers,
    power('Weapon mastery', `${signed(damage)} damage with any weapon.`, modifier({ damage, with: 'weapon' })),
  ];
}
