import { z } from 'zod';
import { required } from '../../src/core/errors';
import { TOPICS, type Operation } from '../../src/operations/define';
import { outputOf } from '../../src/operations/define/envelope';
import { inputOf } from '../../src/operations/define/input';
import { fieldsOf, itemOf, outline, type Outline } from '../../src/shapes/outline';
import { OPERATIONS } from '../../src/operations/list';
import { packageVersion } from '../../src/server/package';
import { includable } from '../../src/server/rest/include';
import { BESIDE_A_BODY, formatsFor, queryFields } from '../../src/server/rest/input';
import { methodsOf, pathParameters, type Method } from '../../src/server/rest/routes';
import { exampleAnswer, exampleInput, titleOf } from './examples';
import { jsonSchemaOf, type JsonSchema } from './json-schema';
import {
  INCLUDE_DESCRIPTION,
  INTRODUCTION,
  ProblemType,
  REFUSAL_RESPONSES,
  refusalsExcept,
  TOPIC_DESCRIPTIONS,
} from './openapi-parts';

const COMPONENTS = '#/components/schemas/';
const TEXT = { schema: { type: 'string' } };

/** What `?include=` can add to an operation's answer. */
function includedType(operation: Operation): z.ZodType {
  const fields = [...includable(operation)].map(([name, { schema }]) => [
    name,
    schema.describe(`${schema.description} Only with \`include=${name}\`, at the top of an answer.`),
  ]);
  return z.object(Object.fromEntries(fields));
}

/** The JSON Schemas of every input and answer, and the named types that they refer to. */
class Schemas {
  private readonly all: JsonSchema;

  constructor() {
    const roots = OPERATIONS.flatMap((operation) => [
      [`${operation.name} input`, inputOf(operation)],
      ...(operation.kind === 'download'
        ? []
        : [
            [`${operation.name} answer`, outputOf(operation)],
            [`${operation.name} included`, includedType(operation)],
          ]),
    ]);
    const converted = jsonSchemaOf(z.object({ problem: ProblemType, ...Object.fromEntries(roots) }));
    this.all = JSON.parse(JSON.stringify(converted).replaceAll('#/$defs/', COMPONENTS));
    for (const operation of OPERATIONS.filter(({ kind }) => kind !== 'download')) {
      Object.assign(this.propertiesOf(operation, 'answer'), this.root(operation, 'included').properties);
    }
  }

  root({ name }: Operation, side: 'input' | 'answer' | 'included'): JsonSchema {
    return required(this.all.properties?.[`${name} ${side}`], `${side} of ${name}`) as JsonSchema;
  }

  field(operation: Operation, name: string): JsonSchema {
    return required(this.propertiesOf(operation, 'input')[name], `${operation.name}.${name}`) as JsonSchema;
  }

  private propertiesOf(operation: Operation, side: 'input' | 'answer'): Record<string, unknown> {
    const type = this.all.$defs?.[this.root(operation, side).$ref?.slice(COMPONENTS.length) ?? ''];
    return required(type?.properties, `fields of the ${side} of ${operation.name}`);
  }

  /** The named types that `user` refers to, directly or not. */
  usedBy(user: unknown, found = new Map<string, unknown>()): Map<string, unknown> {
    for (const [, name = ''] of JSON.stringify(user).matchAll(/"#\/components\/schemas\/(\w+)"/g)) {
      if (!found.has(name)) this.usedBy(found.set(name, this.all.$defs?.[name]).get(name), found);
    }
    return found;
  }
}

function isNested(type: Outline): boolean {
  return fieldsOf(itemOf(type) ?? type).size > 0;
}

/** Told of an object, Swagger UI makes one up, and generated clients spell it in brackets that are not read. */
function asJsonText({ default: _, ...contentSchema }: JsonSchema, example: unknown): object {
  const schema = { type: 'string', contentMediaType: 'application/json', contentSchema };
  return { schema, example: JSON.stringify(example) };
}

function parameter(schemas: Schemas, operation: Operation, name: string, method: Method): object {
  const field = required(fieldsOf(outline(inputOf(operation))).get(name), name);
  const inPath = pathParameters(operation).includes(name);
  const { description: _, ...declared } = schemas.field(operation, name);
  // Swagger UI sends every default, which beside a body would contradict what the body says.
  const schema = method === 'GET' ? declared : { ...declared, default: undefined };
  const example = method === 'GET' || inPath ? exampleInput(operation)[name] : undefined;
  return {
    name,
    in: inPath ? 'path' : 'query',
    description: isNested(field) ? `${field.description} As JSON text.` : field.description,
    required: inPath || (method === 'GET' && !field.optional),
    ...(isNested(field) ? asJsonText(schema, example) : { schema, example }),
  };
}

function parameters(schemas: Schemas, operation: Operation, method: Method): object[] {
  const inQuery = queryFields(operation, method).filter((name) => method === 'GET' || BESIDE_A_BODY.includes(name));
  const fields = [...pathParameters(operation), ...inQuery].map((name) => parameter(schemas, operation, name, method));
  const formats = formatsFor(operation);
  const description =
    'The form of the answer, if not the one that `Accept` asks for. `discord` and `foundry` are JSON of those programs’ own shapes.';
  const format = {
    name: 'format',
    in: 'query',
    description,
    schema: { type: 'string', enum: formats },
  };
  const include = {
    name: 'include',
    in: 'query',
    description: INCLUDE_DESCRIPTION,
    explode: false,
    schema: { type: 'array', items: { type: 'string', enum: [...includable(operation).keys()] } },
  };
  return formats.length === 0 ? fields : [...fields, format, include];
}

function success(schemas: Schemas, operation: Operation): object {
  if (operation.kind === 'download') {
    const type = operation.contentType.replace(/;.*/, '');
    const schema = type === 'application/json' ? { type: 'object' } : { type: 'string', contentMediaType: type };
    const seed = { description: 'The seed, percent-encoded, if anything was rolled.', ...TEXT };
    return { description: 'The file.', headers: { 'X-Seed': seed }, content: { [type]: { schema } } };
  }
  const json = { schema: schemas.root(operation, 'answer'), example: exampleAnswer(operation) };
  const readable = formatsFor(operation).includes('text') ? { 'text/plain': TEXT, 'text/markdown': TEXT } : {};
  return {
    description: outputOf(operation).description ?? 'The answer.',
    content: { 'application/json': json, ...readable },
  };
}

function requestBody(schemas: Schemas, operation: Operation): object {
  return {
    required: [...fieldsOf(outline(inputOf(operation))).values()].some((field) => !field.optional),
    content: { 'application/json': { schema: schemas.root(operation, 'input'), example: exampleInput(operation) } },
  };
}

function describe(schemas: Schemas, operation: Operation, method: Method): object {
  const impossible = [...(pathParameters(operation).length === 0 ? [404] : []), ...(method === 'GET' ? [413] : [])];
  return {
    operationId: method === methodsOf(operation)[0] ? operation.name : `${operation.name}ByLink`,
    tags: [operation.topic],
    summary: titleOf(operation),
    description: operation.description,
    parameters: parameters(schemas, operation, method),
    requestBody: method === 'POST' ? requestBody(schemas, operation) : undefined,
    responses: { 200: success(schemas, operation), ...refusalsExcept(impossible) },
  };
}

export function openApiDocument(): object {
  const schemas = new Schemas();
  const paths: Record<string, Record<string, object>> = {};
  for (const operation of OPERATIONS) {
    for (const method of methodsOf(operation))
      (paths[operation.route] ??= {})[method.toLowerCase()] = describe(schemas, operation, method);
  }
  const topics = TOPICS.filter((topic) => OPERATIONS.some((operation) => operation.topic === topic));
  const used = [...schemas.usedBy([paths, REFUSAL_RESPONSES])].sort(([a], [b]) => (a < b ? -1 : 1));
  const apiKey = {
    type: 'http',
    scheme: 'bearer',
    description: 'Needed only if the service was started with API_KEYS.',
  };
  return {
    openapi: '3.1.0',
    info: {
      title: 'Tenfoot',
      version: packageVersion(),
      description: `${INTRODUCTION}\n- Lists in the example answers are cut to two entries.\n- The \`BX\` ruleset’s data is Open Game Content: see \`/v1/licenses\`.`,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '.', description: 'The service that this document came from.' }],
    security: [{}, { apiKey: [] }],
    tags: topics.map((name) => ({ name, description: TOPIC_DESCRIPTIONS[name] })),
    paths,
    components: { securitySchemes: { apiKey }, responses: REFUSAL_RESPONSES, schemas: Object.fromEntries(used) },
  };
}
