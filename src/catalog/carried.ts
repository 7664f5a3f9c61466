/** Whatever people say that they carry: a record by id or by name, or else a thing of their own. */
import { badInput } from '../core/errors';
import { definedFields } from '../core/fields';
import { LIMITS } from '../core/limits';
import { capitalized, slug } from '../core/words';
import { spend, WORK } from '../core/work';
import { LARGEST_STACK, type CarriedItem, type ItemChoice } from '../rules/items/carried';
import { apparentName, isListed } from '../rules/items/item';
import type { Ruleset } from '../rules/model/ruleset';
import { freeKey } from '../rules/model/state';
import { ITEMS } from './catalogs';
import { findItem } from './find';

function matchItem(
  ruleset: Ruleset,
  text: string,
): { choice: ItemChoice; quantity?: string; ignored: string[] } | undefined {
  if (ITEMS.match(ruleset, text).length === 0 && !/[+\-−–]\s*\d/.test(text)) return undefined;
  try {
    return { choice: findItem(ruleset, text), ignored: [] };
  } catch {
    return undefined;
  }
}

const COUNT_LAST = /^(?<name>.*\S) (?:[x×] ?(?<count>\d+)|\((?<bracketed>\d+)\))$/i;
/** The number in `10 foot chain` or `2 of cups` counts nothing. */
const COUNT_FIRST =
  /^(?<count>\d+) ?(?:[x×] | (?!(?:of|ft|foot|feet|inch|yards?|lbs?|pounds?|[cseg]p|pp)\b))(?<name>\p{L}.*)$/iu;

/** `Chalk x3`, `Chalk (3)` or `3 candles`. */
function readCount(text: string): { name: string; quantity: number } {
  const { name = text, count, bracketed } = (COUNT_LAST.exec(text) ?? COUNT_FIRST.exec(text))?.groups ?? {};
  const quantity = Number(count ?? bracketed);
  return quantity >= 1 && quantity <= LARGEST_STACK ? { name, quantity } : { name: text, quantity: 1 };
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
  const count = Number(match.quantity);
  const quantity = item.quantity === 1 && count >= 1 && count <= LARGEST_STACK ? count : item.quantity;
  const notes = item.notes ?? (match.ignored.join(', ') || undefined);
  return { ...match.choice, ...item, itemId: match.choice.itemId, quantity, ...definedFields({ notes }) };
}

/** Only a weight of its own says that a name which fits several records means none of them. */
function checkUnambiguous(ruleset: Ruleset, item: CarriedItem, text: string): void {
  const matches = item.weight === undefined ? ITEMS.match(ruleset, text) : [];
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
  const counted = item.quantity === 1 ? readCount(text) : { name: text, quantity: item.quantity };
  const own = nameFrom(counted.name);
  return { ...item, itemId: ownId(ruleset, own), name: own, quantity: counted.quantity };
}

export type ItemRequest = { readonly [Field in keyof CarriedItem]?: CarriedItem[Field] | undefined };

/** Typed text or an input, as an item to carry. Its key gives nothing away, and may clash: `addItem` sees to that. */
export function carriedFrom(ruleset: Ruleset, request: string | ItemRequest): CarriedItem {
  const { name, itemId, key, quantity = 1, ...rest } = typeof request === 'string' ? { name: request } : request;
  const text = itemId ?? name ?? '';
  if (text.length > LIMITS.nameLength) throw badInput(`An item’s name has at most ${LIMITS.nameLength} characters.`);
  const own = definedFields({ ...rest, name: itemId === undefined ? undefined : name });
  const item = settleItem(ruleset, { key: text, itemId: text, quantity, ...own });
  return { ...item, key: key ?? (slug(apparentName(ruleset, item)).slice(0, LIMITS.keyLength) || 'item') };
}
