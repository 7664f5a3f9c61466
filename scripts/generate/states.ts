import { slug } from '../../src/core/words';
import { outputOf } from '../../src/operations/define/envelope';
import { inputOf } from '../../src/operations/define/input';
import { fieldsOf, isWhole, itemOf, outline, type Outline } from '../../src/shapes/outline';
import { OPERATIONS } from '../../src/operations/list';
import { jsonSchemaOf, type JsonSchema } from './json-schema';

function collect(type: Outline, seen: Set<unknown>, states: Map<string, Outline>): void {
  if (type.info?.kind === 'state') states.set(type.info.name, type);
  if (isWhole(type) || seen.has(type.bare)) return;
  seen.add(type.bare);
  const item = itemOf(type);
  for (const part of item === undefined ? fieldsOf(type).values() : [item]) collect(part, seen, states);
}

/** The JSON Schema of each kind of state, by a name such as `character-state`. */
export function stateSchemas(): [string, JsonSchema][] {
  const states = new Map<string, Outline>();
  const seen = new Set();
  for (const operation of OPERATIONS) {
    collect(outline(inputOf(operation)), seen, states);
    if (operation.kind !== 'download') collect(outline(outputOf(operation)), seen, states);
  }
  return [...states].map(([name, { bare, info }]) => [
    slug(name.replace(/\B[A-Z]/g, '-$&')),
    { ...jsonSchemaOf(bare), title: name, description: info?.description },
  ]);
}
