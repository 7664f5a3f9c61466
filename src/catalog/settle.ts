/**
 * A state as it was typed, made into one that the rules can take: names become ids, and a total of hit points is shared
 * among the levels. Each function gives back the same object when there is nothing to settle. Paths start inside it.
 */
import { at } from '../core/errors';
import { checkBase } from '../rules/characters/class';
import { spreadHitPoints } from '../rules/characters/hit-points';
import type { CharacterState, PreparedSpell } from '../rules/characters/state';
import { maxHitPoints } from '../rules/characters/statistics';
import type { CarriedItem } from '../rules/items/carried';
import { isListed } from '../rules/items/item';
import type { SpellClass } from '../rules/model/kinds';
import { classedAs, classOf } from '../rules/model/lookups';
import type { Ruleset } from '../rules/model/ruleset';
import { settleItem } from './carried';
import { CLASS_RECORDS } from './catalogs';
import { findEquipment, findSpell } from './find';

/** The owner, with one field settled if it has it. */
export function settleField<Owner extends object, Name extends keyof Owner & string>(
  owner: Owner,
  name: Name,
  settle: (value: NonNullable<Owner[Name]>) => Owner[Name],
): Owner {
  const value = owner[name];
  const settled = value === undefined || value === null ? value : at(name, () => settle(value));
  return settled === value ? owner : { ...owner, [name]: settled };
}

export function settleEach<T>(list: T[], settle: (entry: T) => T): T[] {
  const settled = list.map((entry, index) => at(String(index), () => settle(entry)));
  return settled.every((entry, index) => entry === list[index]) ? list : settled;
}

/** An id of the other list's spell of the same name is a name too: `light`, for a cleric. */
function spellMeant(ruleset: Ruleset, name: string, list: SpellClass | undefined): PreparedSpell {
  const known = ruleset.spells.find(name);
  if (known !== undefined && (list === undefined || known.class === list)) return { spellId: name };
  const { spell, reversed } = findSpell(ruleset, name, list);
  return reversed ? { spellId: spell.id, reversed } : { spellId: spell.id };
}

export function settleSpells(ruleset: Ruleset, spells: PreparedSpell[], list?: SpellClass): PreparedSpell[] {
  return settleEach(spells, (prepared) => {
    const meant = at('spellId', () => spellMeant(ruleset, prepared.spellId, list));
    return meant.spellId === prepared.spellId ? prepared : { ...prepared, ...meant };
  });
}

/** A scroll may hold anyone's spells, so an id on it stands. `list` says whose spell a name means. */
export function settleItems(ruleset: Ruleset, items: CarriedItem[], list?: SpellClass): CarriedItem[] {
  const isPlain = (item: CarriedItem): boolean =>
    isListed(ruleset, item) && (item.baseId ?? item.spellIds) === undefined;
  if (items.every(isPlain)) return items;
  const spellId = (name: string): string => (ruleset.spells.find(name) ?? findSpell(ruleset, name, list).spell).id;
  return settleEach(items, (sent) => {
    const item = at('itemId', () => settleItem(ruleset, sent));
    const made = settleField(item, 'baseId', (name) => findEquipment(ruleset, name).id);
    return settleField(made, 'spellIds', (names) => settleEach(names, spellId));
  });
}

function settleClass(ruleset: Ruleset, character: CharacterState): CharacterState {
  const { classId: name } = character;
  if (name === undefined) return character;
  const record = at('classId', () => CLASS_RECORDS.find(ruleset, name));
  checkBase(record, character.class);
  if (classedAs(record).classId === name) return character;
  const { classId: _name, ...rest } = character;
  return { ...rest, ...classedAs(record) };
}

function settleHitPoints(ruleset: Ruleset, character: CharacterState): CharacterState {
  const { level, hitPointsByLevel } = character;
  if (level <= 1 || hitPointsByLevel.length > 1) return character;
  return {
    ...character,
    hitPointsByLevel: spreadHitPoints(classOf(ruleset, character), level, maxHitPoints(character)),
  };
}

export function settleCharacter(ruleset: Ruleset, sent: CharacterState): CharacterState {
  let character = settleHitPoints(ruleset, settleClass(ruleset, sent));
  const list = classOf(ruleset, character).spellcasting?.list;
  character = settleField(character, 'equipment', (items) => settleItems(ruleset, items, list));
  character = settleField(character, 'preparedSpells', (spells) => settleSpells(ruleset, spells, list));
  return settleField(character, 'spellBook', (names) =>
    settleEach(names, (name) => spellMeant(ruleset, name, list).spellId),
  );
}
