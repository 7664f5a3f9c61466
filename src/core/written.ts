import { z } from 'zod';

/** Puts what was written into a schema's own form. What it cannot read it leaves for the schema to refuse. */
type Reader<Written> = (written: Written, refuse: (field: string, message: string) => void) => unknown;

/**
 * The schema, taking short forms too. `z.preprocess` would make it optional to GraphQL, and cost every list that holds
 * it its default in OpenAPI. This stays the object or list that it was.
 */
export function alsoWritten<Schema extends z.ZodType, Written>(
  schema: Schema,
  read: Reader<Written>,
): z.ZodType<z.output<Schema>, Written> {
  const Kind: z.core.$constructor<z.ZodType> = schema._zod.constr as z.core.$constructor<z.ZodType>;
  const Reading = z.core.$constructor<z.ZodType>('Reading', (instance, definition) => {
    Kind.init(instance, definition);
    const { parse } = instance._zod;
    instance._zod.parse = (payload, context) => {
      const input = payload.value as Written;
      payload.value = read(input, (field, message) =>
        payload.issues.push({ code: 'custom', path: [field], message, input }),
      );
      return parse(payload, context);
    };
  });
  return new Reading(schema._zod.def) as z.ZodType<z.output<Schema>, Written>;
}
