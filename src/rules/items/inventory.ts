import { badInput, limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { grouped, listed, quoted, slug } from '../../core/words';
import type { Ruleset } from '../model/ruleset';
import { freeKey } from '../model/state';
import { LARGEST_STACK, type CarriedItem } from './carried';
import { apparentName, equipmentOf, isListed } from './item';

type Items = readonly CarriedItem[];

const MOST_KEYS_SHOWN = 12;

/** A plain slug drops the sign, and would take a sword -1 for a sword +1. */
function signedSlug(name: string): string {
  return slug(name.replace(/\+\s*(?=\d)/g, ' plus ').replace(/(?:^|[\s(])[-–−]\s*(?=\d)/g, ' minus '));
}

/** By a name of the equipment that it is made as, however spaced, and in the plural too. */
function answersTo(ruleset: Ruleset, item: CarriedItem, wanted: string): boolean {
  const { name = '', aliases = [] } = equipmentOf(ruleset, item) ?? {};
  const letters = (text: string): string => signedSlug(text).replaceAll('-', '');
  const names = [apparentName(ruleset, item), item.name ?? '', name, ...aliases]
    .filter((each) => each !== '')
    .map(letters);
  return names.some((each) => [each, `${each}s`, `${each}es`].includes(letters(wanted)));
}

/** By its key, or else by its id or the name on the sheet. */
export function itemsCalled(ruleset: Ruleset, items: Items, wanted: string): Items {
  const keyed = items.find((item) => item.key === wanted);
  if (keyed !== undefined) return [keyed];
  const name = signedSlug(wanted);
  const exact = items.filter((item) => [item.key, item.itemId, signedSlug(apparentName(ruleset, item))].includes(name));
  return exact.length > 0 ? exact : items.filter((item) => answersTo(ruleset, item, wanted));
}

/** The one item that is so called. */
export function findCarried(ruleset: Ruleset, items: Items, wanted: string): CarriedItem {
  const named = itemsCalled(ruleset, items, wanted);
  const [only, second] = named;
  if (only !== undefined && second === undefined) return only;
  const keys = (only === undefined ? items : named).slice(0, MOST_KEYS_SHOWN).map((item) => item.key);
  const problem =
    only === undefined ? `No item here has the key ${quoted(wanted)}.` : `${quoted(wanted)} fits several items.`;
  throw badInput(
    keys.length === 0 ? `${problem} There are no items.` : `${problem} Use a key such as ${listed(keys, 'or')}.`,
  );
}

const LIKENESS = ['itemId', 'name', 'weight', 'value'] as const;
const PLAIN_FIELDS: readonly string[] = ['key', 'quantity', ...LIKENESS];

/** Loose, plain supplies stack. Whatever has a history or holds something keeps its own line. */
function stacks(item: CarriedItem): boolean {
  return Object.entries(item).every(([field, value]) => value === undefined || PLAIN_FIELDS.includes(field));
}

function isSupply(ruleset: Ruleset, itemId: string): boolean {
  const made = ruleset.equipment.find(itemId);
  if (made === undefined) return !isListed(ruleset, { itemId });
  return made.capacity === undefined && ['GEAR', 'AMMUNITION', 'SIEGE'].includes(made.category);
}

/** On top of a stack of its like, or else under a free key. */
export function addItem(ruleset: Ruleset, items: Items, item: CarriedItem): CarriedItem[] {
  const fits = (other: CarriedItem): boolean =>
    LIKENESS.every((field) => other[field] === item[field]) &&
    stacks(other) &&
    other.quantity + item.quantity <= LARGEST_STACK;
  const stack = isSupply(ruleset, item.itemId) && stacks(item) ? items.find(fits) : undefined;
  if (stack !== undefined) return replaceItem(items, { ...stack, quantity: stack.quantity + item.quantity });
  if (items.length >= LIMITS.carriedItems) {
    throw limitExceeded(
      `A character carries at most ${grouped(LIMITS.carriedItems)} different items. Sell or drop some.`,
    );
  }
  return [...items, { ...item, key: freeKey(item.key, { has: (key) => items.some((other) => other.key === key) }) }];
}

/** In place of the item with the same key. */
export function replaceItem(items: Items, item: CarriedItem): CarriedItem[] {
  return items.map((other) => (other.key === item.key ? item : other));
}

/** Out of its container and out of hand. */
export function loosened({ container: _container, equipped: _equipped, ...item }: CarriedItem): CarriedItem {
  return item;
}

/** Some pieces, or the whole stack. What was packed in a container that goes is left loose. */
export function removeItem(items: Items, key: string, quantity = Infinity): CarriedItem[] {
  const item = items.find((each) => each.key === key);
  if (item !== undefined && quantity < item.quantity)
    return replaceItem(items, { ...item, quantity: item.quantity - quantity });
  return items.filter((each) => each !== item).map((each) => (each.container === key ? loosened(each) : each));
}

function checkItem(ruleset: Ruleset, item: CarriedItem, index: number): void {
  const unknown = (kind: string, id: string, field: string): Error =>
    badInput(
      `${ruleset.id} has no ${kind} with the id ${quoted(id)}. Look its id up, or leave it out.`,
      `${index}.${field}`,
    );
  const { itemId, baseId, spellIds = [] } = item;
  if (item.name === undefined && !isListed(ruleset, item)) throw unknown('item', itemId, 'itemId');
  if (baseId !== undefined && ruleset.equipment.find(baseId) === undefined)
    throw unknown('equipment', baseId, 'baseId');
  for (const [place, id] of spellIds.entries()) {
    if (ruleset.spells.find(id) === undefined) throw unknown('spell', id, `spellIds.${place}`);
  }
}

/** A sack in a pack on a mule on a raft is deep enough, and the limit also stops a container that is inside itself. */
export const DEEPEST_PACKING = 4;

function checkPacking(byKey: ReadonlyMap<string, CarriedItem>, item: CarriedItem, path: string): void {
  let inside = item.container;
  for (let depth = 0; inside !== undefined; depth++) {
    const container = byKey.get(inside);
    if (container === undefined)
      throw badInput(`No item has the key ${quoted(inside)}, so nothing can be in it.`, path);
    if (depth === DEEPEST_PACKING) {
      throw badInput(`Containers go at most ${DEEPEST_PACKING} deep, and never inside themselves.`, path);
    }
    inside = container.container;
  }
}

/** For a list whose containers have just been rearranged. */
export function checkNesting(items: Items): void {
  const byKey = new Map(items.map((item) => [item.key, item]));
  for (const item of items) checkPacking(byKey, item, '');
}

/** The ids, keys and containers of a list that a caller sent. Paths start at the index. */
export function checkItems(ruleset: Ruleset, items: Items): void {
  const byKey = new Map<string, CarriedItem>();
  for (const [index, item] of items.entries()) {
    checkItem(ruleset, item, index);
    if (byKey.has(item.key))
      throw badInput(`Two items have the key ${quoted(item.key)}. Give each its own.`, `${index}.key`);
    byKey.set(item.key, item);
  }
  for (const [index, item] of items.entries()) checkPacking(byKey, item, `${index}.container`);
}
