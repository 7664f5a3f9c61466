import { z } from 'zod';
import { packSchema } from '../../src/packs/pack';
import { SHORTHANDS } from '../../src/packs/shorthands';
import type { JsonSchema } from './json-schema';

/** A shared schema that is shorter than this is written out where it is used. */
const WORTH_SHARING = 100;

type Node = z.core.JSONSchema.BaseSchema;

/** The reader takes a number for any text, a name for any id, and some shorthands. An editor should mark none as wrong. */
function loosen(schema: Node): void {
  delete schema.readOnly;
  if (schema.minItems === 0) delete schema.minItems;
  if (schema.type === 'string' && schema.maxLength !== undefined) {
    delete schema.pattern;
    Object.assign(schema, { type: ['string', 'number'] });
  }
}

function withShorthands(properties: Record<string, unknown>): Record<string, unknown> {
  const widened = Object.entries(properties).map(([name, field]) => [
    name,
    SHORTHANDS.has(name) ? { anyOf: [field, { type: 'string' }] } : field,
  ]);
  return Object.fromEntries(widened);
}

export function packJsonSchema(): JsonSchema {
  const { $defs = {}, ...root } = z.toJSONSchema(packSchema, { io: 'input', reused: 'ref' });
  const shared = new Map<string, unknown>();
  const written = (given: unknown): unknown => {
    if (Array.isArray(given)) return given.map(written);
    if (typeof given !== 'object' || given === null) return given;
    const { $ref, properties, ...own } = given as Node;
    const name = $ref?.split('/').at(-1) ?? '';
    const target = $defs[name];
    if (target !== undefined && JSON.stringify(target).length < WORTH_SHARING) return written({ ...target, ...own });
    if (target !== undefined && !shared.has(name)) shared.set(name, undefined).set(name, written(target));
    loosen(own);
    const parts = (object: object): Record<string, unknown> =>
      Object.fromEntries(Object.entries(object).map(([key, part]) => [key, written(part)]));
    return { ...parts(own), $ref, properties: properties && withShorthands(parts(properties)) };
  };
  return {
    title: 'Pack',
    description: 'A table’s own monsters, spells, items, classes, tables and options.',
    ...(written(root) as JsonSchema),
    $defs: Object.fromEntries(shared),
  };
}
