import { CLASS_RECORDS, EQUIPMENT, MAGIC_ITEMS, MONSTERS, SPELLS, TREASURE_TYPES } from '../../catalog/catalogs';
import { isIncluded, search } from '../../catalog/search';
import { spoken } from '../../core/words';
import { clipped } from '../../formats/plain';
import { SUPPLEMENTS } from '../../rules/model/basics';
import { classedAs, type Classed } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import type { CatalogRecord } from '../../rules/model/schemas/fields';
import type { Choice, Suggester } from './option';

const MOST_CHOICES = 25;
const CHOICE_LENGTH = 100;
const WEAPON_CATEGORIES: readonly unknown[] = ['WEAPON', 'SWORD'];
/** `fighter 3`, `level 3 fighter`, `3rd-level fighter`. */
const LEVEL = /(?:\b(?:level|lvl)[\s-]*)?(\d+)(?:st|nd|rd|th)?(?:[\s-]*level\b)?/i;

const OFFERED = {
  MONSTER: MONSTERS,
  SPELL: SPELLS,
  CLASS: CLASS_RECORDS,
  EQUIPMENT,
  MAGIC_ITEM: MAGIC_ITEMS,
  TREASURE_TYPE: TREASURE_TYPES,
};
type Kind = keyof typeof OFFERED;

/** Before anything is typed, the ruleset's own records as they are listed. */
function matching(ruleset: Ruleset, typed: string, kinds: readonly Kind[]): readonly CatalogRecord[] {
  if (typed.trim() !== '') return search(ruleset, typed, { kinds, supplements: SUPPLEMENTS }).map((hit) => hit.record);
  return kinds
    .flatMap<CatalogRecord>((kind) => OFFERED[kind].records(ruleset).all)
    .filter((record) => isIncluded(record, []));
}

/** Records that share a name show what tells them apart: a spell's class, or else the id. */
function choicesOf(records: readonly CatalogRecord[]): Choice[] {
  const shown = records.slice(0, MOST_CHOICES);
  return shown.map((record) => {
    const { id, name } = record;
    const mark = 'class' in record ? spoken(String(record.class)) : id;
    const shared = shown.some((other) => other.name === name && other.id !== id);
    return { name: clipped(shared ? `${name} (${mark})` : name, CHOICE_LENGTH), value: id };
  });
}

export function suggesting(...kinds: Kind[]): Suggester {
  return (ruleset, typed) => choicesOf(matching(ruleset, typed, kinds));
}

export function suggestWeapons(ruleset: Ruleset, typed: string): Choice[] {
  const items = matching(ruleset, typed, ['EQUIPMENT', 'MAGIC_ITEM']);
  return choicesOf(items.filter((item) => 'category' in item && WEAPON_CATEGORIES.includes(item.category)));
}

function withoutLevel(typed: string): { name: string; level: number | undefined } {
  const digits = LEVEL.exec(typed)?.[1];
  return { name: typed.replace(LEVEL, ' ').trim(), level: digits === undefined ? undefined : Number(digits) };
}

export function suggestCombatants(ruleset: Ruleset, typed: string): Choice[] {
  const { name, level = 1 } = withoutLevel(typed);
  const classes = matching(ruleset, name, ['CLASS'])
    .filter((record) => record.name.toLowerCase().startsWith(name.slice(0, 2).toLowerCase()))
    .map((record) => ({ name: `${record.name}, level ${level}`, value: `${record.id} ${level}` }));
  return [...classes, ...choicesOf(matching(ruleset, typed, ['MONSTER']))].slice(0, MOST_CHOICES);
}

/** A class with its level, or a monster. A bare `dwarf` is the monster, since it is that monster's id. */
export function combatantNamed(ruleset: Ruleset, typed: string): { monster: string } | (Classed & { level?: number }) {
  const { name, level } = withoutLevel(typed);
  const [record] = CLASS_RECORDS.match(ruleset, name);
  if (record === undefined || MONSTERS.records(ruleset).find(typed.toLowerCase()) !== undefined)
    return { monster: typed };
  return { ...classedAs(record), level };
}
