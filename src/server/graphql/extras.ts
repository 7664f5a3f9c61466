import { memoized } from '../../core/memo';
import { computedFieldsOf } from '../../operations/computed';
import type { Call } from '../../operations/define/prepare';
import { projection } from '../../operations/define/project';
import { fieldsOf, outline, type Outline } from '../../shapes/outline';

/** A field that is not in its parent's JSON, and is worked out from that when it is selected. */
interface Extra {
  readonly kind: 'link' | 'computed';
  readonly type: Outline;
  resolve(parent: unknown, call: Call): unknown;
}

/** A type's links and computed fields. A field of its own keeps its name. */
export const extrasOf = memoized((owner: Outline): ReadonlyMap<string, Extra> => {
  const extras = new Map<string, Extra>();
  for (const [name, link] of Object.entries(owner.info?.links ?? {})) {
    if (fieldsOf(owner).has(name)) continue;
    const type = outline(link.type().describe(link.description));
    const project = projection(type);
    extras.set(name, { kind: 'link', type, resolve: (parent, call) => project(link.resolve(parent, call)) });
  }
  for (const [name, { schema, compute }] of computedFieldsOf(owner)) {
    extras.set(name, { kind: 'computed', type: outline(schema), resolve: compute });
  }
  return extras;
});
