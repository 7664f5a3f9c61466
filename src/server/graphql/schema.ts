import 'reflect-metadata';
import { assertObjectType, type GraphQLField, type GraphQLResolveInfo, type GraphQLSchema } from 'graphql';
import { Arg, buildSchemaSync, getMetadataStorage, Mutation, Query, Resolver } from 'type-graphql';
import { required } from '../../core/errors';
import { capitalized } from '../../core/words';
import { outputOf, type Answering } from '../../operations/define/envelope';
import { inputOf, isLookUp } from '../../operations/define/input';
import type { Call } from '../../operations/define/prepare';
import { OPERATIONS } from '../../operations/list';
import { fieldsOf, outline, type Outline } from '../../shapes/outline';
import { extrasOf } from './extras';
import { fieldOptions, TypeMaker } from './types';

/** The context that the resolvers need. `key` is a root field's alias or name. */
export interface Resolving {
  answer(key: string, operation: Answering, given: unknown): unknown;
  callOf(key: string): Call;
}

declare module 'graphql' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- a merged declaration must repeat its parameters
  interface GraphQLFieldExtensions<_TSource, _TContext, _TArgs> {
    operation?: Answering;
    isComputed?: boolean;
  }
}

const ANSWERING = OPERATIONS.filter((operation) => operation.kind !== 'download');

/** A look-up's arguments are its input; anything else has its input under `input`. */
export function inputFrom(operation: Answering, args: Readonly<Record<string, unknown>>): unknown {
  return isLookUp(operation) ? args : args.input;
}

function argumentsOf(operation: Answering): [string, Outline][] {
  const input = inputOf(operation);
  const fields = [...fieldsOf(outline(input))];
  if (isLookUp(operation)) return fields;
  return [['input', outline(fields.every(([, field]) => field.optional) ? input.optional() : input)]];
}

function declareRoot(prototype: object, operation: Answering, types: TypeMaker): void {
  const { name, description } = operation;
  argumentsOf(operation).forEach(([argument, type], index) => {
    const declared = types.declare(type, 'input', capitalized(name) + capitalized(argument));
    Arg(argument, () => declared, fieldOptions(type))(prototype, name, index);
  });
  const output = types.declare(outline(outputOf(operation)), 'output', `${capitalized(name)}Result`);
  (operation.kind === 'query' ? Query : Mutation)(() => output, { nullable: true, description })(prototype, name, {});
}

function rootKey({ path }: Pick<GraphQLResolveInfo, 'path'>): string {
  return path.prev === undefined ? String(path.key) : rootKey({ path: path.prev });
}

/** type-graphql's own resolvers would copy every input and parent into class instances, which nothing here needs. */
function attachResolvers(schema: GraphQLSchema, types: TypeMaker): void {
  const field = (owner: string, name: string): GraphQLField<unknown, Resolving> =>
    required(assertObjectType(schema.getType(owner)).getFields()[name], `field ${owner}.${name}`);
  for (const operation of ANSWERING) {
    const root = field(operation.kind === 'query' ? 'Query' : 'Mutation', operation.name);
    root.extensions = { operation };
    root.resolve = (_, args, context, info) => context.answer(rootKey(info), operation, inputFrom(operation, args));
  }
  for (const [owner, type] of types.objects) {
    for (const [name, { kind, resolve }] of extrasOf(type)) {
      const extra = field(owner, name);
      extra.extensions = { isComputed: kind === 'computed' };
      extra.resolve = (parent, _, context, info) => resolve(parent, context.callOf(rootKey(info)));
    }
  }
}

/** The GraphQL schema of every operation but the downloads. */
export function createSchema(): GraphQLSchema {
  getMetadataStorage().clear();
  // eslint-disable-next-line @typescript-eslint/no-extraneous-class -- the decorators give it its fields
  const Root = class {};
  const types = new TypeMaker();
  for (const operation of ANSWERING) declareRoot(Root.prototype, operation, types);
  Resolver()(Root);
  const schema = buildSchemaSync({ resolvers: [Root], skipCheck: true, disableInferringDefaultValues: true });
  required(schema.getQueryType(), 'queries').description = 'Look-ups and calculations. They roll nothing.';
  required(schema.getMutationType(), 'actions').description =
    'Actions. They roll dice or change a state, and store nothing.';
  attachResolvers(schema, types);
  return schema;
}
