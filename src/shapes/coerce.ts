import { isRecord } from '../core/is-record';
import { memoized } from '../core/memo';
import { branchOf, fieldsOf, itemOf, mostItems, valuesOf, type Outline } from './outline';

/**
 * Where a value was written. A query string has nothing but text. A state is sent back as it was handed out, so inside
 * one only the spelling of enums is forgiven. `around-states` is JSON whose states are not looked into.
 */
type Place = 'json' | 'around-states' | 'query' | 'state';

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;
const LIKE_JSON = /^\s*[[{]/;
const BOOLEANS = new Map([
  ...['', 'true', '1', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', '0', 'no', 'off'].map((word) => [word, false] as const),
]);

function letters(text: string): string {
  return text.replace(/[\s_/-]+/g, '').toUpperCase();
}

const spellings = memoized(
  (type: Outline): ReadonlyMap<string, unknown> => new Map(valuesOf(type).map((each) => [letters(String(each)), each])),
);
/** An enum's value, however its case and spacing were written. */
export function spelledAs(type: Outline, text: string): unknown {
  return spellings(type).get(letters(text)) ?? text;
}

const longest = memoized(mostItems);

/** The one field that an object needs, if it is text: `{ item }` can then be written as the item's name alone. */
const namingField = memoized((type: Outline): { readonly name?: string } => {
  if (type.info?.bare !== undefined) return { name: type.info.bare };
  const [first, second] = [...fieldsOf(type)].filter(([, field]) => !field.optional);
  return first?.[1].bare._zod.def.type === 'string' && second === undefined ? { name: first[0] } : {};
});

function coerceObject(type: Outline, value: Readonly<Record<string, unknown>>, place: Place): unknown {
  const fields = fieldsOf(type);
  const coerced = { ...value };
  for (const name of Object.keys(coerced)) {
    const field = fields.get(name);
    if (field === undefined) continue;
    if (value[name] !== null) coerced[name] = coerce(field, value[name], place);
    else if (!field.nullable && place !== 'state') Reflect.deleteProperty(coerced, name);
  }
  return coerced;
}

function asList(value: unknown, place: Place): unknown {
  if (place === 'state') return value;
  const list: unknown[] = Array.isArray(value) ? value : [value];
  if (place !== 'query') return list;
  return list.flatMap((each) => (typeof each === 'string' ? each.split(',').map((part) => part.trim()) : [each]));
}

function coerceList(type: Outline, item: Outline, value: unknown, place: Place): unknown {
  const list = asList(value, place);
  if (!Array.isArray(list)) return list;
  // One entry too many is enough to be refused, and the rest need not be checked.
  return list.slice(0, longest(type) + 1).map((each) => coerce(item, each, place));
}

function embeddedJson(text: string): unknown {
  try {
    return LIKE_JSON.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

function fromQuery(type: Outline, text: string): unknown {
  const kind = type.bare._zod.def.type;
  if (kind === 'number') return NUMBER.test(text.trim()) ? Number(text) : text;
  if (kind === 'boolean') return BOOLEANS.get(text.trim().toLowerCase()) ?? text;
  return text;
}

/**
 * Reads what people write as what they mean: enums in any case, null for an omitted field, one value for a list of
 * one, a name for the object that needs only that and, in a query string, numbers, booleans, `1,2` and JSON. Whatever
 * it cannot read it leaves for the schema to refuse.
 */
export function coerce(type: Outline, value: unknown, from: Place): unknown {
  if (value === undefined || value === null) return value;
  const place = type.info?.kind === 'state' ? 'state' : from;
  if (place === 'state' && from === 'around-states') return value;
  const kind = type.bare._zod.def.type;
  if (from === 'query' && typeof value === 'string' && (kind === 'object' || kind === 'array')) {
    const embedded = embeddedJson(value);
    if (embedded !== undefined) return coerce(type, embedded, 'json');
  }
  const item = itemOf(type);
  if (item !== undefined) return coerceList(type, item, value, place);
  if (kind === 'object' && isRecord(value)) return coerceObject(type, value, place);
  if (kind === 'union' && type.info?.kind === 'scalar' && isRecord(value) && branchOf(type, value) !== type) {
    return coerce(branchOf(type, value), value, place);
  }
  if (typeof value !== 'string') return value;
  const { name } = namingField(type);
  if (name !== undefined && place !== 'state' && !LIKE_JSON.test(value)) return { [name]: value };
  if (kind === 'enum' || kind === 'literal') return spelledAs(type, value);
  return place === 'query' ? fromQuery(type, value) : value;
}
