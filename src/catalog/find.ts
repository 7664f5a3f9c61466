import { badInput } from '../core/errors';
import { slug } from '../core/words';
import type { ItemChoice } from '../rules/items/carried';
import type { CharacterClass } from '../rules/model/basics';
import type { Ruleset } from '../rules/model/ruleset';
import type { Equipment } from '../rules/model/schemas/equipment';
import type { MagicItem } from '../rules/model/schemas/magic-item';
import type { Monster } from '../rules/model/schemas/monster';
import type { Spell } from '../rules/model/schemas/spell';
import type { Table } from '../rules/model/schemas/table';
import type { TreasureType } from '../rules/model/schemas/treasure';
import { EQUIPMENT, ITEMS, MAGIC_ITEMS, MONSTERS, SPELLS, TABLES, TREASURE_TYPES } from './catalogs';
import { NameIndex } from './name-index';
import { reversedNamesOf } from './ranking';

export function findMonster(ruleset: Ruleset, name: string): Monster {
  return MONSTERS.find(ruleset, name);
}

/** The monster of that name, or every size of it, as for `hydra`, for the caller to roll among. */
export function findMonsterSizes(ruleset: Ruleset, name: string): readonly Monster[] {
  const matches = MONSTERS.match(ruleset, name);
  const kind = matches[0]?.sizeOf;
  if (kind !== undefined && matches.every((monster) => monster.sizeOf === kind)) return matches;
  return [MONSTERS.only(ruleset, name, matches)];
}

/** A name that both classes use finds the caster's own spell, or else the magic-user's. */
export function findSpell(
  ruleset: Ruleset,
  name: string,
  casterClass?: CharacterClass,
): { readonly spell: Spell; readonly reversed: boolean } {
  const list = casterClass === 'CLERIC' ? 'CLERIC' : 'MAGIC_USER';
  const matches = SPELLS.match(ruleset, name).flatMap((spell) =>
    spell.id === slug(spell.name) ? ruleset.spells.all.filter((other) => other.name === spell.name) : [spell],
  );
  const preferred = matches.filter((spell) => spell.class === list);
  const spell = SPELLS.only(ruleset, name, [...new Set(preferred.length > 0 ? preferred : matches)]);
  return { spell, reversed: new NameIndex([spell], reversedNamesOf).match(name).length > 0 };
}

export function findEquipment(ruleset: Ruleset, name: string): Equipment {
  return EQUIPMENT.find(ruleset, name);
}

export function findMagicItem(ruleset: Ruleset, name: string): MagicItem {
  return MAGIC_ITEMS.find(ruleset, name);
}

const BONUS = /^([+\-−–])\s*(\d+)\s*(\D+)$|^(\D+?)[\s,(]*([+\-−–])\s*(\d+)\)?$/;
const GREATEST_BONUS = 5;
const ENCHANTABLE: ReadonlySet<Equipment['category']> = new Set(['WEAPON', 'AMMUNITION', 'ARMOR', 'SHIELD']);

/** Equipment, a magic item, or any weapon or armor with a bonus that no table lists: `+2 long bow`. */
export function findItem(ruleset: Ruleset, name: string): ItemChoice {
  const matches = ITEMS.match(ruleset, name);
  const bonus = matches.length === 0 ? BONUS.exec(name.trim()) : null;
  if (bonus === null) {
    const item = ITEMS.only(ruleset, name, matches);
    return 'cursed' in item && item.cursed === true ? { itemId: item.id, cursed: true } : { itemId: item.id };
  }
  const base = findEquipment(ruleset, bonus[3] ?? bonus[4] ?? '');
  const size = Number(bonus[2] ?? bonus[6]);
  if (!ENCHANTABLE.has(base.category)) throw badInput(`${base.name} takes no bonus: only weapons and armor do.`);
  if (size > GREATEST_BONUS) throw badInput(`A bonus runs from -${GREATEST_BONUS} to +${GREATEST_BONUS}.`);
  if (size === 0) return { itemId: base.id };
  return (bonus[1] ?? bonus[5]) === '+'
    ? { itemId: base.id, plus: size }
    : { itemId: base.id, plus: -size, cursed: true };
}

export function findTreasureType(ruleset: Ruleset, name: string): TreasureType {
  return TREASURE_TYPES.find(ruleset, name.replace(/^\s*(treasure[\s-]+)?(type[\s-]+)?/i, '').toLowerCase());
}

export function findTable(ruleset: Ruleset, name: string): Table {
  return TABLES.find(ruleset, name);
}
