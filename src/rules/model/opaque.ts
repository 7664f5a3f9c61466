import { z } from 'zod';

/**
 * Checked by `schema`, but any JSON to GraphQL and OpenAPI. It keeps every state and input from spelling out the
 * vocabulary of powers, which the pack's JSON Schema has. A pipe would cost the fields around it their defaults there.
 */
export function opaque<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.unknown().check((payload) => {
    const { data, error } = schema.safeParse(payload.value);
    if (error === undefined) payload.value = data;
    // Finished issues have all that raw ones need.
    else payload.issues.push(...(error.issues as z.core.$ZodRawIssue[]));
  }) as z.ZodType<z.output<Schema>>;
}
