import { z } from 'zod';
import { typeInfo } from '../../src/operations/define';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Gives each named type its name as an id, which has zod write it once and refer to it elsewhere. */
class Names extends z.core.$ZodRegistry<z.core.GlobalMeta> {
  override get(schema: z.core.$ZodType): z.core.GlobalMeta | undefined {
    const { parent } = schema._zod;
    const info = typeInfo(schema);
    const isSource = info !== undefined && (parent === undefined || typeInfo(parent) !== info);
    return isSource ? { id: info.name, description: info.description } : z.globalRegistry.get(schema);
  }
}

/**
 * Results are described as inputs are. That leaves their objects open, since later releases may add fields, and makes
 * a state one schema in both directions.
 */
export function jsonSchemaOf(schema: z.core.$ZodType): JsonSchema {
  return z.toJSONSchema(schema, {
    io: 'input',
    metadata: new Names(),
    unrepresentable: 'any',
    override({ jsonSchema }) {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
}
