import {
  getNamedType,
  isObjectType,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  type FieldNode,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import { sumBy } from '../../core/math';
import { isLookUp } from '../../operations/define/input';
import { KEY_PUNCTUATION, textBytes } from '../work/size';
import type { Selection } from './screen';
import { declaredIn, type Slot } from './variables';

/** A selection of a valid document, matched to the schema. */
export interface SelectedField {
  readonly key: string;
  readonly node: FieldNode;
  readonly field: GraphQLField<unknown, unknown>;
  readonly children: readonly SelectedField[];
  /** How many fields it selects, `__typename` among them. */
  readonly width: number;
  /** What their keys take up in one object of the answer, with the values of `__typename`. */
  readonly keyBytes: number;
  /** Whether what it selects can be larger than the value it selects from: by an alias, a link or a format. */
  readonly multiplies: boolean;
}

/** What is known of one GraphQL operation before its variables are. */
export interface RootFields {
  readonly definition: OperationDefinitionNode;
  readonly variables: readonly Slot[];
  readonly roots: readonly SelectedField[];
  /** The names of the service's operations that it calls. */
  readonly operations: readonly string[];
  /** Whether it does nothing but look things up, or introspect. */
  readonly looksUp: boolean;
}

const META_FIELDS = new Map([SchemaMetaFieldDef, TypeMetaFieldDef].map((field) => [field.name, field]));

function matchFields(selections: readonly Selection[], owner: GraphQLObjectType): SelectedField[] {
  return selections.flatMap(({ key, node, children: below }) => {
    const field = owner.getFields()[node.name.value] ?? META_FIELDS.get(node.name.value);
    // `__typename` has no field, and is weighed with its parent.
    if (field === undefined) return [];
    const type = getNamedType(field.type);
    const children = isObjectType(type) ? matchFields(below, type) : [];
    const multiplies =
      below.some((each) => each.node.alias !== undefined) ||
      children.some((child) => child.multiplies || child.field.resolve !== undefined);
    const keyBytes = sumBy(below, (each) => {
      const typeName = each.node.name.value === '__typename' ? textBytes(type.name) : 0;
      return each.key.length + KEY_PUNCTUATION + typeName;
    });
    return [{ key, node, field, children, multiplies, keyBytes, width: below.length }];
  });
}

export function rootFieldsOf(
  schema: GraphQLSchema,
  definition: OperationDefinitionNode,
  selections: readonly Selection[],
): RootFields {
  const root = schema.getRootType(definition.operation);
  const roots = root ? matchFields(selections, root) : [];
  const operations = new Set(roots.flatMap(({ field }) => field.extensions.operation?.name ?? []));
  const looksUp = roots.every(({ field: { extensions } }) => !extensions.operation || isLookUp(extensions.operation));
  return { definition, variables: declaredIn(schema, definition), roots, operations: [...operations], looksUp };
}
