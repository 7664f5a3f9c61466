/** The fields that a type has only on request: selected in GraphQL, or named in REST's `include`. */
import { z } from 'zod';
import { memoized } from '../core/memo';
import { fieldsOf, type Outline } from '../shapes/outline';
import { CharacterStateType } from './characters/character-shape';
import { JsonType } from './common/basics';
import { scalarType } from './define';
import { changedStates } from './define/changed';
import { FORMAT_DESCRIPTIONS, formatsOf, render, type Format } from './define/formats';
import type { Call } from './define/prepare';
import { GroupStateType } from './monsters/group-shape';
import { HoardStateType } from './treasure/hoard';

export interface ComputedField {
  readonly schema: z.ZodType;
  compute(value: unknown, call: Call): unknown;
}

const FORMAT_TYPES: Readonly<Record<Format, z.ZodType>> = {
  text: z.string(),
  markdown: z.string(),
  discord: JsonType,
  foundry: JsonType.nullable(),
};

const ChangedStateType = scalarType(
  'ChangedState',
  'A CharacterState, a GroupState or a HoardState. Its `kind` says which.',
  z.union([CharacterStateType, GroupStateType, HoardStateType]),
);

const CHANGED: ComputedField = {
  schema: z
    .array(ChangedStateType)
    .describe('Every character, group and hoard state that the action made or changed, once each.'),
  compute: (envelope, call) => changedStates(call, envelope),
};

/** A field of the type's own keeps its name. */
export const computedFieldsOf = memoized((owner: Outline): ReadonlyMap<string, ComputedField> => {
  const fields = new Map<string, ComputedField>();
  for (const format of formatsOf(owner)) {
    const schema = FORMAT_TYPES[format].describe(FORMAT_DESCRIPTIONS[format]);
    fields.set(format, { schema, compute: (value, call) => render(owner, value, format, call) });
  }
  if (owner.info?.isEnvelope === true) fields.set('changed', CHANGED);
  for (const name of fieldsOf(owner).keys()) fields.delete(name);
  return fields;
});
