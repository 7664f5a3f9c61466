import { z } from 'zod';
import { isRecord } from '../../src/core/is-record';
import { packSchema } from '../../src/packs/pack';
import { SHORTHANDS } from '../../src/packs/shorthands';
import type { JsonSchema } from './json-schema';

/** A shorter schema than this is written out wherever it is used. */
const WORTH_SHARING = 250;

type Node = z.core.JSONSchema.BaseSchema;

function takesText(schema: unknown): boolean {
  const { type, anyOf = [] } = schema as Node;
  return [type].flat().includes('string') || anyOf.some(takesText);
}

/** The reader takes a number for a text, a name for an id, one text for a list, and shorthands. So should an editor. */
function loosened({ readOnly: _readOnly, ...schema }: Node, field: string): object {
  if (SHORTHANDS.has(field) && !takesText(schema)) return { ...schema, type: [schema.type, 'string'] };
  if (schema.type === 'array' && takesText(schema.items ?? {})) return { ...schema, type: ['array', 'string'] };
  const isText = schema.type === 'string' && schema.maxLength !== undefined;
  return isText ? { ...schema, type: ['string', 'number'], pattern: undefined } : schema;
}

export function packJsonSchema(): JsonSchema {
  const { $defs: recursive = {}, ...root } = z.toJSONSchema(packSchema, { io: 'input' });
  const names = new Map<string, string>();
  const shared: Record<string, unknown> = {};

  /** The same parts are written once, under the name of the first field that has them. */
  function tidied(node: unknown, field: string): unknown {
    if (Array.isArray(node)) return node.map((each) => tidied(each, field));
    if (!isRecord(node)) return node;
    const { description, ...schema } = withTidyParts(loosened(node, field), field);
    const text = JSON.stringify(schema);
    if (text.length < WORTH_SHARING) return { description, ...schema };
    const name = names.get(text) ?? `${field}-${names.size}`;
    names.set(text, name);
    shared[name] = schema;
    return { description, $ref: `#/$defs/${name}` };
  }

  function tidiedFields(fields: object): Record<string, unknown> {
    return Object.fromEntries(Object.entries(fields).map(([name, each]) => [name, tidied(each, name)]));
  }

  function withTidyParts(schema: object, field: string): Record<string, unknown> {
    const parts = Object.entries(schema).map(([key, part]) => [
      key,
      key === 'properties' ? tidiedFields(part) : tidied(part, field),
    ]);
    return Object.fromEntries(parts);
  }

  return {
    ...withTidyParts(root, 'pack'),
    title: 'Pack',
    description: 'A table’s own monsters, spells, items, classes, tables and options.',
    $defs: { ...tidiedFields(recursive), ...shared } as JsonSchema['$defs'],
  };
}
