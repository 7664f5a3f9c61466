import { isEnumType, isInputObjectType, isObjectType, validateSchema } from 'graphql';
import { exampleInput, queryText } from '../../scripts/generate/examples';
import { jsonSchemaOf } from '../../scripts/generate/json-schema';
import * as library from '../../src';
import { capitalized } from '../../src/core/words';
import * as all from '../../src/operations/all';
import { computedFieldsOf } from '../../src/operations/computed';
import type { Operation } from '../../src/operations/define';
import { outputOf, type Answering } from '../../src/operations/define/envelope';
import { formatsOf } from '../../src/operations/define/formats';
import { inputOf, isLookUp } from '../../src/operations/define/input';
import { fieldsOf, isWhole, itemOf, outline, type Outline } from '../../src/shapes/outline';
import { OPERATIONS } from '../../src/operations/list';
import { createSchema } from '../../src/server/graphql/schema';
import { pathParameters } from '../../src/server/rest/routes';
import { call } from '../support/call';
import { useService } from '../support/service';

const ORIGIN = 'http://localhost:4000';

const schema = createSchema();
const service = useService({ PUBLIC_URL: ORIGIN });
const named = <O extends Operation>(operations: readonly O[]) => operations.map((each) => [each.name, each] as const);

/** Its example. A simulation is sent many times over, and needs few trials to show that the answers agree. */
function inputFor(operation: Operation): Record<string, unknown> {
  return { ...exampleInput(operation), ...('trials' in operation.input && { trials: 50 }) };
}

function address(operation: Operation, query: Record<string, unknown>): string {
  const texts = new URLSearchParams(
    Object.entries(query).map(([name, value]): [string, string] => [name, queryText(value)]),
  );
  const path = operation.route.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(texts.get(name)!));
  for (const name of pathParameters(operation)) texts.delete(name);
  return `${path}?${texts}`;
}

function overRest(operation: Operation, query: Record<string, string> = {}) {
  const input = inputFor(operation);
  return isLookUp(operation)
    ? service.http.get(address(operation, { ...input, ...query }))
    : service.post(address(operation, query), input);
}

function everyField(type: Outline): string {
  const item = itemOf(type);
  if (item !== undefined && !isWhole(type)) return everyField(item);
  const fields = isWhole(type) ? [] : [...fieldsOf(type)];
  return fields.length === 0 ? '' : `{ ${fields.map(([name, field]) => `${name} ${everyField(field)}`).join(' ')} }`;
}

async function overGraphql(operation: Answering, selection: string): Promise<unknown> {
  const root = operation.kind === 'query' ? 'query' : 'mutation';
  const { args } = assertRoot(root).getFields()[operation.name]!;
  const [declared, passed] = [
    args.map(({ name, type }) => `$${name}: ${type}`),
    args.map(({ name }) => `${name}: $${name}`),
  ];
  const input = inputFor(operation);
  const { body } = await service.graphql(
    `${root} (${declared}) { it: ${operation.name}(${passed}) ${selection} }`,
    isLookUp(operation) ? input : { input },
  );
  expect(body.errors).toBeUndefined();
  return body.data.it;
}

function assertRoot(root: string) {
  return (root === 'query' ? schema.getQueryType() : schema.getMutationType())!;
}

/** The places in a JSON Schema where a number, text or list has no maximum. */
function unbounded(node: unknown, path: string): string[] {
  if (typeof node !== 'object' || node === null) return [];
  const bounds = { string: 'maxLength', array: 'maxItems', number: 'maximum', integer: 'maximum' };
  const bound = Object.entries(bounds).find(([type]) => 'type' in node && node.type === type)?.[1];
  const open =
    bound !== undefined && ![bound, 'enum', 'const', 'exclusiveMaximum', 'prefixItems'].some((key) => key in node);
  // A seed may be any safe integer.
  const parts = Object.entries(node).filter(([key]) => key !== 'Seed');
  return [...(open ? [path] : []), ...parts.flatMap(([key, part]) => unbounded(part, `${path}.${key}`))];
}

describe('the list of operations', () => {
  test('exports each under its own name, on a route of its own', () => {
    expect(Object.entries(all).filter(([name, operation]) => operation.name !== name)).toEqual([]);
    const routes = OPERATIONS.map((operation) => `${isLookUp(operation)} ${operation.route}`);
    expect(routes.filter((route, index) => routes.indexOf(route) !== index)).toEqual([]);
  });

  test('makes a valid GraphQL schema in which every type, field and argument is described', () => {
    expect(validateSchema(schema)).toEqual([]);
    const types = Object.values(schema.getTypeMap()).filter(({ name }) => !name.startsWith('__'));
    const parts = types.flatMap((type) => {
      const fields = isObjectType(type) || isInputObjectType(type) ? Object.values(type.getFields()) : [];
      const inner = fields.flatMap((field) => [field, ...('args' in field ? field.args : [])]);
      return [type, ...inner.map(({ name, description }) => ({ name: `${type.name}.${name}`, description }))];
    });
    expect(parts.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
    const values = types
      .filter(isEnumType)
      .flatMap((type) => type.getValues().map(({ name }) => `${type.name}.${name}`));
    expect(values.filter((value) => !/\.[A-Z][A-Z0-9_]*$/.test(value))).toEqual([]);
  });

  test('gives `id` only to records that have `ruleset` beside it', () => {
    const objects = Object.values(schema.getTypeMap()).filter(isObjectType);
    expect(objects.filter((type) => 'id' in type.getFields() && !('ruleset' in type.getFields())).map(String)).toEqual(
      [],
    );
  });

  test('states a maximum for every number, text and list that is sent', () => {
    const open = OPERATIONS.flatMap((operation) =>
      unbounded(jsonSchemaOf(inputOf(operation)), capitalized(operation.name)),
    );
    expect([...new Set(open.map((path) => path.replace(/.*\$defs\./, '').replaceAll('.properties', '')))]).toEqual([]);
  });
});

describe.each(named(OPERATIONS.filter((operation) => operation.kind !== 'download')))('%s', (name, operation) => {
  const type = outline(outputOf(operation));

  test('gives one answer to its example: in the library, over REST, and over GraphQL both new and compiled', async () => {
    const expected = call(operation, inputFor(operation));
    expect(JSON.stringify(Reflect.get(library, name)(inputFor(operation)))).toBe(
      JSON.stringify(expected).replaceAll(ORIGIN, ''),
    );
    expect((await overRest(operation)).body).toEqual(expected);
    expect(await overGraphql(operation, everyField(type))).toEqual(expected);
    expect(await overGraphql(operation, everyField(type))).toEqual(expected);
  });

  test('has the readable formats, alike on both transports', async () => {
    expect(formatsOf(type)).toEqual(expect.arrayContaining(['text', 'markdown', 'discord']));
    const formats = formatsOf(type).filter((format) => !fieldsOf(type).has(format));
    const fields = await overGraphql(operation, `{ ${formats.join(' ')} }`);
    for (const format of formats) {
      const { type: media, body, text } = await overRest(operation, { format }).expect(200);
      expect(fields).toHaveProperty(format, media === 'application/json' ? body : text);
      expect(text).not.toMatch(/\bundefined\b|\bNaN\b|\[object Object\]/);
    }
  });

  test('includes over REST what GraphQL and the library give on request', async () => {
    const names = [...computedFieldsOf(type).keys()];
    const { body } = await overRest(operation, { include: names.join() }).expect(200);
    const answered = call(operation, inputFor(operation));
    expect(body).toEqual({
      ...(answered as object),
      ...((await overGraphql(operation, `{ ${names.join(' ')} }`)) as object),
    });
    expect(body.changed).toEqual(Reflect.get(library, name).changed?.(answered, inputFor(operation)));
    expect(Array.isArray(body.changed)).toBe(operation.kind !== 'query');
  });
});

test.each(named(OPERATIONS.filter((operation) => operation.kind === 'download')))(
  '%s gives one file to its example: in the library, by POST and by GET',
  async (_name, operation) => {
    const expected = Buffer.from(call(operation, inputFor(operation)).body);
    const posted = await overRest(operation)
      .responseType('blob')
      .expect(200)
      .expect('Content-Type', operation.contentType);
    expect(expected.equals(posted.body)).toBe(true);
    const link = address(operation, inputFor(operation));
    // Node takes 16 KB of address and headers, which a state may not fit in.
    if (link.length < 15_000) await service.http.get(link).set('If-None-Match', posted.headers.etag!).expect(304);
  },
);
