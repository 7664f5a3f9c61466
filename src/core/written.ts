import { z } from 'zod';

/**
 * Puts what was written into a schema's own form. What it cannot read it leaves for the schema to refuse, and what is in
 * that form already it gives back as the same object. It must not depend on the absence of a field that has a default.
 */
type Reader<Written> = (written: Written, refuse: (field: string, message: string) => void) => unknown;

/** The parses that went through their reader. */
const wereRead = new WeakSet<object>();

/** `z.compile` knows nothing of readers. This fails its fast path wherever one has work to do, and zod then falls back. */
function needsNoReading<Written>(read: Reader<Written>): z.core.$ZodCheck<unknown> {
  return z.check((payload) => {
    if (wereRead.has(payload)) return;
    const fail = (): void => void payload.issues.push({ code: 'custom', input: payload.value });
    if (read(payload.value as Written, fail) !== payload.value) fail();
  });
}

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
      wereRead.add(payload);
      return parse(payload, context);
    };
  });
  const { def } = schema._zod;
  const checks = [needsNoReading(read), ...(def.checks ?? [])];
  return new Reading(z.util.mergeDefs(def, { checks })) as z.ZodType<z.output<Schema>, Written>;
}
