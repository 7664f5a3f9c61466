/** A list of items as people type it, read into the form that a state keeps. No ruleset is needed for that. */
import { z } from 'zod';
import { isRecord } from '../../core/is-record';
import { LIMITS } from '../../core/limits';
import { slug } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { alsoWritten } from '../../core/written';
import { freeKey } from '../model/state';
import { carriedItemSchema, type CarriedItem } from './carried';

/** A name alone will do, or `name` in place of `itemId`. A key follows from either. */
type WrittenItem = string | Partial<z.input<typeof carriedItemSchema>>;

function isComplete(item: unknown): boolean {
  return isRecord(item) && item.key !== undefined && item.itemId !== undefined;
}

function completed(written: unknown, taken: Set<unknown>): unknown {
  const item = typeof written === 'string' ? { name: written } : written;
  if (!isRecord(item) || isComplete(item)) return item;
  const { name, ...unnamed } = item;
  const named = item.itemId === undefined ? { ...unnamed, itemId: name } : item;
  if (typeof named.itemId !== 'string' || item.key !== undefined) return named;
  spend(taken.size * WORK.field);
  const key = freeKey(slug(named.itemId.slice(0, LIMITS.nameLength)) || 'item', taken);
  taken.add(key);
  return { key, ...named };
}

export function itemsSchema(most: number): z.ZodDefault<z.ZodType<CarriedItem[], WrittenItem[]>> {
  return alsoWritten(z.array(carriedItemSchema).max(most), (items: WrittenItem[]) => {
    if (!Array.isArray(items) || items.length > most || items.every(isComplete)) return items;
    const taken = new Set<unknown>(items.map((item: unknown) => (isRecord(item) ? item.key : undefined)));
    return items.map((item) => completed(item, taken));
  }).default([]);
}
