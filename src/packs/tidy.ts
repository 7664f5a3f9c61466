import { z } from 'zod';
import type { Problem } from '../core/errors';
import { isRecord } from '../core/is-record';
import { memoized } from '../core/memo';
import { rangeAsDice } from '../dice/notation/range';
import { spelledAs } from '../shapes/coerce';
import { branchOf, fieldsOf, outline, valuesOf, type Outline } from '../shapes/outline';
import { problemsIn } from '../shapes/problems';
import { idFor } from './pack';
import { SHORTHANDS, spelledOut } from './shorthands';

const LEADING_RANGE = /^\d+ ?[-–—] ?\d+(?= |$)/;
const NUMBER = /^\s*[+-]?\d+(\.\d+)?\s*$/;

function accepts({ bare }: Outline, text: string): boolean {
  return z.safeParse(bare, text).success;
}

const textKindOf = memoized((type: Outline): 'ID' | 'FIGURE' | 'PROSE' => {
  if (accepts(type, 'Any words')) return 'PROSE';
  return accepts(type, 'an-id') ? 'ID' : 'FIGURE';
});

function tidyText(type: Outline, text: string): string {
  const kind = textKindOf(type);
  if (kind === 'PROSE') return text.trim();
  if (kind === 'ID') return text.trim() === '' ? text : idFor(text);
  const asDice = text.trim().replace(LEADING_RANGE, rangeAsDice);
  return asDice !== text && accepts(type, asDice) ? asDice : text;
}

function tidyObject(type: Outline, value: Readonly<Record<string, unknown>>): unknown {
  const fields = fieldsOf(type);
  const entries = Object.entries(value).flatMap(([name, part]) => {
    const field = fields.get(name);
    if (field === undefined) return [[name, part]];
    // In YAML a key with nothing after it is null, and a flag has no other way to be off than to be left out.
    const isOff = part === false && valuesOf(field).includes(true);
    if ((part === null && !field.nullable) || isOff) return [];
    const inFull = typeof part === 'string' ? SHORTHANDS.get(name)?.(part.trim()) : undefined;
    return [[name, tidy(field, inFull ?? part)]];
  });
  return Object.fromEntries(entries);
}

/** Reads what people write in a pack as what they mean: `2` for dice, `2-8` for `2d4`, a name for an id, any case. */
export function tidy(given: Outline, value: unknown): unknown {
  if (value === null) return value;
  const asNumber = typeof value === 'string' && NUMBER.test(value) ? branchOf(given, 0) : undefined;
  const type = asNumber?.bare._zod.def.type === 'number' ? asNumber : branchOf(given, value);
  const def = type.bare._zod.def;
  switch (def.type) {
    case 'union':
      return typeof value === 'number' && branchOf(type, '') !== type ? tidy(type, String(value)) : value;
    case 'array':
      return (Array.isArray(value) ? value : [value]).map((each) => tidy(outline(def.element), each));
    case 'tuple':
      return Array.isArray(value) ? value.map((each, index) => tidyAs(def.items[index] ?? def.rest, each)) : value;
    case 'record':
      if (!isRecord(value)) return value;
      return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, tidyAs(def.valueType, each)]));
    case 'object':
      return isRecord(value) ? tidyObject(type, value) : value;
    case 'string':
      return typeof value === 'string' || typeof value === 'number' ? tidyText(type, String(value)) : value;
    case 'number':
      return typeof value === 'string' && NUMBER.test(value) ? Number(value) : value;
    case 'enum':
    case 'literal':
      return typeof value === 'string' ? spelledAs(type, spelledOut(value)) : value;
    default:
      return value;
  }
}

function tidyAs(schema: z.core.$ZodType | null, value: unknown): unknown {
  return schema === null ? value : tidy(outline(schema), value);
}

export interface Checked<Value> {
  /** Without the fields that are at fault, so that the rest can still be checked. */
  readonly value: Value | undefined;
  readonly problems: readonly Problem[];
}

/** Tidies one object of a pack, which stands at `path`, and holds it to its schema. */
export function checked<Schema extends z.ZodType>(
  schema: Schema,
  written: unknown,
  path: string,
): Checked<z.output<Schema>> {
  const given = tidy(outline(schema), written);
  const { data, error } = schema.safeParse(given);
  if (error === undefined) return { value: data, problems: [] };
  const faulty = new Set(error.issues.flatMap((issue) => issue.path[0] ?? ('keys' in issue ? issue.keys : [])));
  const rest = isRecord(given)
    ? Object.fromEntries(Object.entries(given).filter(([name]) => !faulty.has(name)))
    : given;
  return { value: schema.safeParse(rest).data, problems: problemsIn(error.issues, outline(schema), given, path) };
}
