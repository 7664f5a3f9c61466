import { z } from 'zod';
import { memoized } from '../../core/memo';
import { JsonType } from '../../operations/common/basics';
import type { ViewContext } from '../../operations/define';
import { FORMAT_DESCRIPTIONS, formatsOf, render, type Format } from '../../operations/define/formats';
import { projection } from '../../operations/define/project';
import { fieldsOf, outline, type Outline } from '../../shapes/outline';

/** A field that only GraphQL has, computed from its parent when it is selected. */
interface Extra {
  readonly kind: 'link' | 'format';
  readonly type: Outline;
  resolve(parent: unknown, context: ViewContext): unknown;
}

const FORMAT_TYPES: Readonly<Record<Format, z.ZodType>> = {
  text: z.string(),
  markdown: z.string(),
  discord: JsonType,
  foundry: JsonType.nullable(),
};

/** A type's links and formats. A field of its own keeps its name. */
export const extrasOf = memoized((owner: Outline): ReadonlyMap<string, Extra> => {
  const extras = new Map<string, Extra>();
  for (const [name, link] of Object.entries(owner.info?.links ?? {})) {
    const type = outline(link.type().describe(link.description));
    const project = projection(type);
    extras.set(name, { kind: 'link', type, resolve: (parent, context) => project(link.resolve(parent, context)) });
  }
  for (const format of formatsOf(owner)) {
    const type = outline(FORMAT_TYPES[format].describe(FORMAT_DESCRIPTIONS[format]));
    extras.set(format, { kind: 'format', type, resolve: (parent, context) => render(owner, parent, format, context) });
  }
  for (const name of fieldsOf(owner).keys()) extras.delete(name);
  return extras;
});
