import type { GraphQLResolveInfo, GraphQLSchema } from 'graphql';
import type { Budget } from '../work/budget';
import type { SelectedField } from './root-fields';
import type { Resolving } from './schema';

/** In the units of `LIMITS.cost`: what graphql-js takes over one field or list entry, and the least for a computed field. */
const PRICES = { field: 0.12, computed: 10 };
const EVERYTHING = { includeDeprecated: true };

/** Counts what `root` will select from `value`, before it is selected: aliases, links and formats multiply it. */
export function countSelected(
  schema: GraphQLSchema,
  resolving: Resolving,
  budget: Budget,
  value: unknown,
  root: SelectedField,
): void {
  // Links and introspection have resolvers. Both are cheap, and want no more than the schema and the root's key.
  const info = { schema, path: { key: root.key } } as GraphQLResolveInfo;
  const read = (parent: object, { field }: SelectedField): unknown =>
    field.resolve === undefined ? Reflect.get(parent, field.name) : field.resolve(parent, EVERYTHING, resolving, info);

  function count(part: unknown, selected: SelectedField): void {
    if (Array.isArray(part)) {
      budget.spend(part.length * PRICES.field);
      for (const entry of part) count(entry, selected);
      return;
    }
    if (selected.width === 0 || typeof part !== 'object' || part === null) return budget.writeValue(part);
    budget.spend(selected.width * PRICES.field);
    budget.writeBytes(selected.keyBytes);
    for (const child of selected.children) {
      if (child.field.extensions.isComputed !== true) count(read(part, child), child);
      else {
        budget.spend(PRICES.computed);
        budget.writeValue(part, true);
      }
    }
  }
  count(value, root);
}
