import { badInput } from '../core/errors';
import { slug } from '../core/words';
import type { ItemChoice } from '../rules/items/carried';
import type { CharacterClass } from '../rules/model/basics';
import type { SpellClass } from '../rules/model/kinds';
import { bookClass, type Classed } from '../rules/model/lookups';
import type { Ruleset } from '../rules/model/ruleset';
import type { Equipment } from '../rules/model/schemas/equipment';
import type { MagicItem } from '../rules/model/schemas/magic-item';
import type { Monster } from '../rules/model/schemas/monster';
import type { Spell } from '../rules/model/schemas/spell';
import type { Table } from '../rules/model/schemas/table';
import type { TreasureType } from '../rules/model/schemas/treasure';
import { bonusProblem, splitBonus } from './bonus';
import { EQUIPMENT, ITEMS, MAGIC_ITEMS, MONSTERS, SPELLS, TABLES, TREASURE_TYPES } from './catalogs';
import { choiceOf, readItem, type NamedItem } from './item-names';
import type { Reading } from './loose';
import { readMonster, type NamedMonster } from './monster-names';
import { isReversedName, readSpell, type SpellReading } from './spell-names';

export type { NamedItem, NamedMonster };

export function findMonster(ruleset: Ruleset, name: string): Monster {
  return MONSTERS.find(ruleset, name);
}

/** One monster or its sizes, with the leader and the number that the text names. Nothing if it is ambiguous. */
export function matchMonster(ruleset: Ruleset, text: string): NamedMonster | undefined {
  const sizes = MONSTERS.exact(ruleset, text);
  const named = sizes.length > 0 ? { sizes, ignored: [] } : readMonster(MONSTERS.names(ruleset), text);
  const [first, ...others] = named?.sizes ?? [];
  return others.every(({ sizeOf }) => sizeOf !== undefined && sizeOf === first?.sizeOf) ? named : undefined;
}

export function findNamedMonster(ruleset: Ruleset, text: string): NamedMonster {
  const named = matchMonster(ruleset, text);
  if (named === undefined) throw MONSTERS.refusal(ruleset, text, MONSTERS.match(ruleset, text));
  return named;
}

/** The monster of that name, or every size of it, as for `hydra`, for the caller to roll among. */
export function findMonsterSizes(ruleset: Ruleset, name: string): readonly Monster[] {
  return findNamedMonster(ruleset, name).sizes;
}

interface FoundSpell {
  readonly spell: Spell;
  readonly reversed: boolean;
}

/** The list that a class casts from, or else that it can read on scrolls. */
export function spellListOf(ruleset: Ruleset, caster: Classed): SpellClass | undefined {
  const record = ruleset.classes.find(caster.classId ?? '') ?? bookClass(ruleset, caster.class);
  return (record.spellcasting ?? record.scrollUse)?.list;
}

/** A name that both lists use finds the spell of the caster's list, or of the text's, or else the magic-user's. */
function spellsMeant(ruleset: Ruleset, text: string, casterList: SpellClass | undefined): SpellReading | undefined {
  const exact = SPELLS.exact(ruleset, text);
  const reading: SpellReading | undefined =
    exact.length > 0 ? { spells: exact, name: text, ignored: [] } : readSpell(SPELLS.names(ruleset), text);
  if (reading === undefined) return undefined;
  const matches = reading.spells.flatMap((spell) =>
    spell.id === slug(spell.name) ? ruleset.spells.all.filter((other) => other.name === spell.name) : [spell],
  );
  const preferred = matches.filter((spell) => spell.class === (casterList ?? reading.list ?? 'MAGIC_USER'));
  return { ...reading, spells: [...new Set(preferred.length > 0 ? preferred : matches)] };
}

export function matchSpell(ruleset: Ruleset, text: string, list?: SpellClass): Reading<FoundSpell> | undefined {
  const reading = spellsMeant(ruleset, text, list);
  const [spell, ...others] = reading?.spells ?? [];
  if (reading === undefined || spell === undefined || others.length > 0) return undefined;
  return {
    spell,
    reversed: reading.reversed === true || isReversedName(spell, reading.name),
    ignored: reading.ignored,
  };
}

export function findSpell(ruleset: Ruleset, name: string, caster?: SpellClass | CharacterClass): FoundSpell {
  const list = caster && (caster === 'CLERIC' ? 'CLERIC' : 'MAGIC_USER');
  const found = matchSpell(ruleset, name, list);
  if (found === undefined) throw SPELLS.refusal(ruleset, name, spellsMeant(ruleset, name, list)?.spells ?? []);
  return { spell: found.spell, reversed: found.reversed };
}

export function findEquipment(ruleset: Ruleset, name: string): Equipment {
  return EQUIPMENT.find(ruleset, name);
}

export function findMagicItem(ruleset: Ruleset, name: string): MagicItem {
  return MAGIC_ITEMS.find(ruleset, name);
}

/** Equipment, a magic item, or any weapon or armor with a bonus, and the quantity or charges that the text gives. */
export function matchItem(ruleset: Ruleset, text: string): NamedItem | undefined {
  return readItem(ITEMS.names(ruleset), ruleset, text);
}

export function findNamedItem(ruleset: Ruleset, text: string): NamedItem {
  const named = matchItem(ruleset, text);
  if (named !== undefined) return named;
  const bonus = splitBonus(text);
  const [base] = bonus === undefined ? [] : EQUIPMENT.exact(ruleset, bonus.base);
  const problem = bonus && base && bonusProblem(base, bonus.plus);
  if (problem !== undefined) throw badInput(problem);
  throw ITEMS.refusal(ruleset, text, ITEMS.exact(ruleset, text));
}

export function findItem(ruleset: Ruleset, name: string): ItemChoice {
  const item = ITEMS.records(ruleset).find(name);
  return item === undefined ? findNamedItem(ruleset, name).choice : choiceOf(item);
}

export function findTreasureType(ruleset: Ruleset, name: string): TreasureType {
  return TREASURE_TYPES.find(ruleset, name.replace(/^\s*(treasure[\s-]+)?(type[\s-]+)?/i, '').toLowerCase());
}

export function findTable(ruleset: Ruleset, name: string): Table {
  return TABLES.find(ruleset, name);
}
