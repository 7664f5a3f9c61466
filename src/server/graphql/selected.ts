import type { GraphQLResolveInfo, GraphQLSchema } from 'graphql';
import type { Budget } from '../work/budget';
import type { RootField } from './root-fields';

/** In the units of `LIMITS.cost`: what graphql-js takes over one field or list entry, and the least for a format. */
const PRICES = { field: 0.12, format: 10 };
const EVERYTHING = { includeDeprecated: true };

/** Links and introspection have resolvers. Both are cheap, and want no more than the schema. */
function read(schema: GraphQLSchema, parent: object, { field }: RootField): unknown {
  if (field.resolve === undefined) return Reflect.get(parent, field.name);
  return field.resolve(parent, EVERYTHING, {}, { schema } as GraphQLResolveInfo);
}

/** Counts what `step` will select from `value`, before it is selected: aliases, links and formats multiply it. */
export function countSelected(schema: GraphQLSchema, budget: Budget, value: unknown, step: RootField): void {
  if (Array.isArray(value)) {
    budget.spend(value.length * PRICES.field);
    for (const entry of value) countSelected(schema, budget, entry, step);
    return;
  }
  if (step.width === 0 || typeof value !== 'object' || value === null) return budget.writeValue(value);
  budget.spend(step.width * PRICES.field);
  budget.writeBytes(step.keyBytes);
  for (const child of step.children) {
    if (child.field.extensions.isFormat !== true) countSelected(schema, budget, read(schema, value, child), child);
    else {
      budget.spend(PRICES.format);
      budget.writeValue(value, true);
    }
  }
}
