import { z } from 'zod';
import { isRecord } from '../core/is-record';
import { memoized } from '../core/memo';
import { typeInfo, type TypeInfo } from './types';

type Schema = z.core.$ZodType;

/** What a zod schema says, with its wrappers taken off. Every adapter reads schemas through this. */
export interface Outline {
  /** The schema inside the wrappers. */
  readonly bare: z.core.$ZodTypes;
  readonly info: TypeInfo | undefined;
  readonly description: string | undefined;
  readonly optional: boolean;
  readonly nullable: boolean;
  /** The value that stands in when this one is omitted. */
  readonly fallback: unknown;
}

function wrapped(schema: z.core.$ZodTypes): Schema | undefined {
  const def = schema._zod.def;
  if (def.type === 'lazy') return def.getter();
  if (def.type === 'pipe') return def.in._zod.def.type === 'transform' ? def.out : def.in;
  return 'innerType' in def ? def.innerType : undefined;
}

export const outline: (schema: Schema) => Outline = memoized((schema: Schema): Outline => {
  const bare = schema as z.core.$ZodTypes;
  const def = bare._zod.def;
  const innerSchema = wrapped(bare);
  const inner = innerSchema === undefined ? undefined : outline(innerSchema);
  return {
    bare: inner?.bare ?? bare,
    info: typeInfo(schema) ?? inner?.info,
    description: z.globalRegistry.get(schema)?.description ?? inner?.description,
    optional: schema._zod.optin !== undefined,
    nullable: def.type === 'nullable' || (inner?.nullable ?? false),
    fallback: def.type === 'default' || def.type === 'prefault' ? def.defaultValue : inner?.fallback,
  };
});

const shapeOf = memoized((bare: z.core.$ZodTypes): ReadonlyMap<string, Outline> => {
  const def = bare._zod.def;
  const shape = def.type === 'object' ? Object.entries(def.shape) : [];
  return new Map(shape.map(([name, field]) => [name, outline(field)]));
});

/** An object's fields, in order; none for anything else. */
export function fieldsOf(type: Outline): ReadonlyMap<string, Outline> {
  return shapeOf(type.bare);
}

/** What a list holds. */
export function itemOf(type: Outline): Outline | undefined {
  const def = type.bare._zod.def;
  return def.type === 'array' ? outline(def.element) : undefined;
}

/** The values of an enum or a literal; none for anything else. */
export function valuesOf(type: Outline): readonly unknown[] {
  const def = type.bare._zod.def;
  if (def.type === 'enum') return Object.values(def.entries);
  return def.type === 'literal' ? def.values : [];
}

/** The most entries that a list may have. */
export function mostItems(type: Outline): number {
  const defs = (type.bare._zod.def.checks ?? []).map((check) => (check as z.core.$ZodChecks)._zod.def);
  return Math.min(...defs.map((def) => (def.check === 'max_length' ? def.maximum : Infinity)));
}

export function isInteger(type: Outline): boolean {
  return type.bare instanceof z.ZodNumber && type.bare.isInt;
}

/** True for scalars and states: values that GraphQL carries whole, and that a result hands over untouched. */
export function isWhole(type: Outline): boolean {
  return type.info?.kind === 'scalar' || type.info?.kind === 'state';
}

function takes(option: Outline, value: unknown): boolean {
  const kind = option.bare._zod.def.type;
  if (Array.isArray(value)) return kind === 'array' || kind === 'tuple';
  if (isRecord(value)) return kind === 'object' || kind === 'record';
  return typeof value === 'string' ? ['string', 'enum', 'literal'].includes(kind) : kind === typeof value;
}

/** The branch of a union that a value is meant for, by its `kind` or else its type. Any other type is its own. */
export function branchOf(type: Outline, value: unknown): Outline {
  const def = type.bare._zod.def;
  if (def.type !== 'union') return type;
  const options = def.options.map(outline);
  if (!('discriminator' in def)) return options.find((option) => takes(option, value)) ?? type;
  const kind = isRecord(value) && typeof value.kind === 'string' ? value.kind.toLowerCase() : undefined;
  const isMeant = (option: Outline): boolean =>
    valuesOf(fieldsOf(option).get('kind') ?? option).some((each) => String(each).toLowerCase() === kind);
  return options.find(isMeant) ?? type;
}
