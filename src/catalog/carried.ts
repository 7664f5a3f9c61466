/** Whatever people say that they carry: a record by id or by name, or else a thing of their own. */
import { badInput } from '../core/errors';
import { definedFields } from '../core/fields';
import { LIMITS } from '../core/limits';
import { capitalized, quoted, slug } from '../core/words';
import { spend, WORK } from '../core/work';
import type { CarriedItem, ItemChoice } from '../rules/items/carried';
import { apparentName, equipmentOf, isListed, isMagic } from '../rules/items/item';
import type { Ruleset } from '../rules/model/ruleset';
import { freeKey } from '../rules/model/state';
import { ITEMS } from './catalogs';
import { matchItem, type NamedItem } from './find';
import { counted, partsOf } from './name-parts';

/** The number in `5 lb cheese` or `2 of cups` counts nothing. */
const MEASURE = /^(?:of|inch|yards?|lbs?|pounds?|[csegp]p)\b/i;

const PLURAL = /s\b|quiver|case|food/i;

/** `Chalk x3`, `Chalk (3)` or `3 candles`. */
export function readCount(text: string): { name: string; quantity?: number } {
  const parts = partsOf(text);
  const { stem = '', tags = [], count } = parts === undefined ? {} : counted(parts);
  const quantity = Number(count);
  if (!Number.isInteger(quantity) || stem === '' || MEASURE.test(stem)) return { name: text };
  return { name: tags.length === 0 ? stem : `${stem} (${tags.join(', ')})`, quantity };
}

/** The pieces that a name gives, as in `Torches (6)`. Nothing is rolled for what is simply owned or bought. */
export function piecesIn({ quantity }: NamedItem): number | undefined {
  if (quantity === undefined) return undefined;
  if (Number.isInteger(Number(quantity))) return Number(quantity);
  throw badInput(`Give the number of pieces as a figure, not as ${quoted(quantity)}.`);
}

/** `Torches` or `quiver` alone is a bundle, though of magic it is one piece. Nothing for `torch`, which is plainly one. */
export function bundleMeant(ruleset: Ruleset, name: string, choice: ItemChoice): number | undefined {
  const { bundle = 1 } = equipmentOf(ruleset, choice) ?? {};
  if (bundle === 1 || !PLURAL.test(name)) return undefined;
  return isMagic(ruleset, choice) ? 1 : bundle;
}

/** The same, for a text that may give a number after all. */
export function bundleIn(ruleset: Ruleset, text: string): number | undefined {
  const match = matchItem(ruleset, text);
  return match === undefined || match.quantity !== undefined ? undefined : bundleMeant(ruleset, text, match.choice);
}

export function uncounted(name: string, pieces: number): string {
  return `${quoted(name)} has no number, and is taken as ${pieces === 1 ? '1 piece' : `${pieces} pieces`}.`;
}

function ownId(ruleset: Ruleset, name: string): string {
  return freeKey(slug(name) || 'item', { has: (itemId) => isListed(ruleset, { itemId }) });
}

/** An id reads as words: `lucky-coin` is a Lucky coin. */
function nameFrom(text: string): string {
  return capitalized(text === slug(text) ? text.replaceAll('-', ' ') : text).slice(0, LIMITS.nameLength);
}

function asListed(ruleset: Ruleset, item: CarriedItem, text: string): CarriedItem | undefined {
  const match = matchItem(ruleset, text);
  if (match === undefined) return undefined;
  const quantity = item.quantity === 1 ? (piecesIn(match) ?? 1) : item.quantity;
  const charges = item.charges ?? match.charges;
  const notes = item.notes ?? (match.ignored.join(', ') || undefined);
  return { ...match.choice, ...item, itemId: match.choice.itemId, quantity, ...definedFields({ charges, notes }) };
}

/** Only a weight of its own says that a name which fits several records means none of them. */
function checkUnambiguous(ruleset: Ruleset, item: CarriedItem, text: string): void {
  const matches = item.weight === undefined ? ITEMS.exact(ruleset, text) : [];
  if (matches.length > 1) throw ITEMS.refusal(ruleset, text, matches);
}

/** With the id of the record that it names, or else with a name of its own. One that has either is given back. */
export function settleItem(ruleset: Ruleset, item: CarriedItem): CarriedItem {
  if (isListed(ruleset, item)) return item;
  spend(WORK.profile);
  const { name, ...unnamed } = item;
  const isOwn = name !== undefined && item.itemId === ownId(ruleset, name);
  const text = isOwn ? name : item.itemId.trim();
  if (text === '') throw badInput('An item needs a "name" or an "itemId".');
  const listed =
    (isOwn ? undefined : asListed(ruleset, item, text)) ??
    (name === undefined ? undefined : asListed(ruleset, unnamed, name));
  if (listed !== undefined) return listed;
  checkUnambiguous(ruleset, item, text);
  if (name !== undefined) return item;
  const read = item.quantity === 1 ? readCount(text) : { name: text, quantity: item.quantity };
  const own = nameFrom(read.name);
  return { ...item, itemId: ownId(ruleset, own), name: own, quantity: read.quantity ?? 1 };
}

export type ItemRequest = { readonly [Field in keyof CarriedItem]?: CarriedItem[Field] | undefined };

/** Typed text or an input, as an item to carry. Its key gives nothing away, and may clash: `addItem` sees to that. */
export function carriedFrom(ruleset: Ruleset, request: string | ItemRequest): CarriedItem {
  const { name, itemId, key, quantity: given, ...rest } = typeof request === 'string' ? { name: request } : request;
  const text = itemId ?? name ?? '';
  if (text.length > LIMITS.nameLength) throw badInput(`An item’s name has at most ${LIMITS.nameLength} characters.`);
  const quantity = given ?? bundleIn(ruleset, text) ?? 1;
  const own = definedFields({ ...rest, name: itemId === undefined ? undefined : name });
  const item = settleItem(ruleset, { key: text, itemId: text, quantity, ...own });
  return { ...item, key: key ?? (slug(apparentName(ruleset, item)).slice(0, LIMITS.keyLength) || 'item') };
}
