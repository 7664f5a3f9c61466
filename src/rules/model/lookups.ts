import { required } from '../../core/errors';
import { slug } from '../../core/words';
import { CLASSES, type CharacterClass } from './basics';
import type { SeaRules } from './edition/sea';
import type { StrongholdRules } from './edition/stronghold';
import type { TownRules } from './edition/town';
import type { WildernessRules } from './edition/wilderness';
import type { Ruleset } from './ruleset';
import type { ClassLevel, ClassRecord } from './schemas/class';
import type { Spell, SpellForm } from './schemas/spell';

const CLASS_IDS = new Map(CLASSES.map((name) => [name, slug(name)]));

/** One of the nine, with whatever a pack has changed in it. */
export function bookClass(ruleset: Ruleset, name: CharacterClass): ClassRecord {
  return ruleset.classes.get(required(CLASS_IDS.get(name), `class ${name}`));
}

/** A character, or whatever else says which class is meant. */
export interface Classed {
  readonly class: CharacterClass;
  readonly classId?: string | undefined;
}

/** For a `classId` that has been checked. */
export function classOf(ruleset: Ruleset, { class: name, classId }: Classed): ClassRecord {
  return classId === undefined ? bookClass(ruleset, name) : ruleset.classes.get(classId);
}

/** What a state says of its class. Only a pack's own class needs an id. */
export function classedAs(record: ClassRecord): Classed {
  return CLASS_IDS.get(record.class) === record.id
    ? { class: record.class }
    : { class: record.class, classId: record.id };
}

const NORMAL_HUMAN: ClassLevel = { title: 'Normal Human', xp: 0, spellSlots: [], skills: [] };

/** For a level that has been checked. Level 0 is a normal human, whatever class it may take up. */
export function classLevel(record: ClassRecord, level: number): ClassLevel {
  if (level === 0) return NORMAL_HUMAN;
  return record.levels[level - 1] ?? required<ClassLevel>(undefined, `level ${level} of ${record.id}`);
}

/** `A fighter`, `An elf`, to begin a sentence. */
export function classWithArticle({ name }: ClassRecord): string {
  return `${/^[AEIOU]/.test(name) ? 'An' : 'A'} ${name.toLowerCase()}`;
}

export function formOf(spell: Spell, reversed: boolean | undefined): SpellForm {
  return reversed === true ? (spell.reversed ?? spell) : spell;
}

export function hasWilderness(ruleset: Ruleset): boolean {
  return ruleset.wilderness !== undefined;
}

/** For a ruleset that `hasWilderness`. */
export function wildernessOf(ruleset: Ruleset): WildernessRules {
  return required(ruleset.wilderness, `wilderness rules in ${ruleset.id}`);
}

export function hasSea(ruleset: Ruleset): boolean {
  return ruleset.sea !== undefined;
}

export function seaOf(ruleset: Ruleset): SeaRules {
  return required(ruleset.sea, 'rules of the sea');
}

export function hasStrongholds(ruleset: Ruleset): boolean {
  return ruleset.strongholds !== undefined;
}

export function strongholdsOf(ruleset: Ruleset): StrongholdRules {
  return required(ruleset.strongholds, 'rules for strongholds');
}

export function hasTown(ruleset: Ruleset): boolean {
  return ruleset.town !== undefined;
}

export function townOf(ruleset: Ruleset): TownRules {
  return required(ruleset.town, 'town rules');
}

/** The level of the cleric that it turns undead as, or 0 if it cannot. */
export function turningLevelOf({ turnsUndead, turnsFromLevel = 1 }: ClassRecord, level: number): number {
  return turnsUndead === true ? Math.max(0, level - turnsFromLevel + 1) : 0;
}
