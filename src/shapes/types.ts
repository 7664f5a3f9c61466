import { z } from 'zod';
import type { Card, View } from '../formats/card';
import type { RulesContext } from '../rules/model/context';
import type { Ruleset } from '../rules/model/ruleset';

/** A GraphQL-only field that leads from a result to catalog records. */
export interface Link<Parent> {
  readonly description: string;
  readonly type: () => z.ZodType;
  resolve(parent: Parent, context: RulesContext): unknown;
}

/** What a type offers beyond its JSON. Each is computed from that JSON and the rules, and only when asked for. */
interface Extras<Value> {
  /** Gives the type its `text`, `markdown` and `discord` formats. */
  card?(value: Value, view: View, context: RulesContext): Card;
  /** Gives the type its `foundry` format: a document that Foundry VTT imports. */
  foundry?(value: Value, context: RulesContext): unknown;
  readonly links?: Readonly<Record<string, Link<Value>>>;
  /** Gives the type its `changed`. */
  readonly isEnvelope?: boolean;
  /** The fields whose states are for the caller to store, when those of the others only describe a part of them. */
  kept?(value: Value): Partial<Value>;
}

/** How an input type is read, beyond its schema. */
interface Reading<Value> {
  /** The field that a bare text fills, in place of the whole object. */
  readonly bare?: string;
  /** What was assumed about a value, or may have been misread. Every operation that takes one passes these on. */
  warnings?(value: Value, ruleset: Ruleset): readonly string[];
}

export interface TypeInfo extends Extras<unknown>, Reading<unknown> {
  readonly kind: 'object' | 'input' | 'enum' | 'scalar' | 'state';
  readonly name: string;
  readonly description: string;
}

const infos = new WeakMap<z.core.$ZodType, TypeInfo>();

/** The public name and extras of a schema. `describe()` makes a copy, so this follows copies back to their source. */
export function typeInfo(schema: z.core.$ZodType): TypeInfo | undefined {
  const parent = schema._zod.parent;
  return infos.get(schema) ?? (parent === undefined ? undefined : typeInfo(parent));
}

function named<Schema extends z.ZodType>(schema: Schema, info: TypeInfo): Schema {
  const described = schema.describe(info.description);
  infos.set(described, info);
  return described;
}

/** A result type. A field that may be missing is `nullable()`, never `optional()`, so both transports send it. */
export function objectType<Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  extras: Extras<z.output<z.ZodObject<Shape>>> = {},
): z.ZodObject<Shape> {
  return named(z.object(shape), { ...(extras as Extras<unknown>), kind: 'object', name, description });
}

/** An input type. Unknown fields are errors. */
export function inputType<Shape extends z.ZodRawShape>(
  name: `${string}Input`,
  description: string,
  shape: Shape,
  reading: Reading<z.output<z.ZodObject<Shape>>> = {},
): z.ZodObject<Shape, z.core.$strict> {
  return named(z.strictObject(shape), { ...(reading as Reading<unknown>), kind: 'input', name, description });
}

export function enumType<const Values extends readonly string[]>(
  name: string,
  description: string,
  values: Values,
): z.ZodEnum<{ [Value in Values[number]]: Value }> {
  return named(z.enum(values), { kind: 'enum', name, description });
}

/** A value that GraphQL carries whole, as one scalar. `schema` checks it on the way in. */
export function scalarType<Schema extends z.ZodType>(name: string, description: string, schema: Schema): Schema {
  return named(schema, { kind: 'scalar', name, description });
}

/** A scalar for something that lasts between calls. States sent with a request settle its ruleset and options. */
export function stateType<Schema extends z.ZodType>(
  name: `${string}State`,
  description: string,
  schema: Schema,
  reading: Pick<Reading<z.output<Schema>>, 'warnings'> = {},
): Schema {
  return named(schema, { ...(reading as Reading<unknown>), kind: 'state', name, description });
}
