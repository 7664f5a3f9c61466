import { z } from 'zod';
import { packSchema } from '../../src/packs/pack';
import type { JsonSchema } from './json-schema';

/** The reader takes a number for any text and a name for any id, and an editor should mark neither as wrong. */
export function packJsonSchema(): JsonSchema {
  const schema = z.toJSONSchema(packSchema, {
    io: 'input',
    reused: 'ref',
    override({ jsonSchema }) {
      delete jsonSchema.readOnly;
      if (jsonSchema.type !== 'string' || jsonSchema.maxLength === undefined) return;
      delete jsonSchema.pattern;
      Object.assign(jsonSchema, { type: ['string', 'number'] });
    },
  });
  return {
    ...schema,
    title: 'Pack',
    description: 'A table’s own monsters, spells, items, classes, tables and options.',
  };
}
