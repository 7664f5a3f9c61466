import { getNamedType, isLeafType } from 'graphql';
import { TenfootError } from '../../src/core/errors';
import type { Operation } from '../../src/operations/define';
import { isLookUp } from '../../src/operations/define/input';
import { OPERATIONS } from '../../src/operations/list';
import { createSchema } from '../../src/server/graphql/schema';
import { Pool } from '../../src/server/pool/pool';
import { useService } from '../support/service';
import { overRest, type Sent } from '../support/wire';
import { FUZZ_TIMEOUT_MS, RUNS, SEED } from '../support/fuzzing';
import { Fuzzer } from './fuzzer';

const WIRE_RUNS = Math.ceil(RUNS / 12);

const schema = createSchema();
const service = useService();
const fuzzer = new Fuzzer();

// This is about the reading of requests. The rules have their own fuzzing, so costly work is not done.
beforeAll(() => {
  jest.spyOn(Pool.prototype, 'run').mockRejectedValue(new TenfootError('LIMIT_EXCEEDED', 'Not done.'));
});

function overGraphql(operation: Operation, input: object, spoil: (text: string) => string): Sent[] {
  const root = operation.kind === 'query' ? schema.getQueryType()! : schema.getMutationType()!;
  const field = root.getFields()[operation.name];
  if (field === undefined) return [];
  const declared = field.args.map(({ name, type }) => `$${name}: ${type}`);
  const passed = field.args.map(({ name }) => `${name}: $${name}`);
  const selection = isLeafType(getNamedType(field.type)) ? '' : '{ __typename }';
  const query = spoil(`${root.name.toLowerCase()} (${declared}) { ${operation.name}(${passed}) ${selection} }`);
  return [{ path: '/graphql', body: JSON.stringify({ query, variables: isLookUp(operation) ? input : { input } }) }];
}

/** What is wrong with the answer, if it is neither a result nor a proper refusal. */
async function faultOf({ path, body }: Sent): Promise<object | undefined> {
  const post = { method: 'POST', body, headers: { 'content-type': 'application/json' } };
  const response = await fetch(service.url + path, body === undefined ? {} : post);
  const text = await response.text();
  const proper =
    response.status < 500 && !text.includes('"code":"INTERNAL') && (response.ok || text.includes('"code":'));
  if (proper) return undefined;
  return { path, body, status: response.status, text, logged: service.lines.findLast(({ err }) => err)?.err };
}

test.each(OPERATIONS.map((operation) => [operation.name, operation] as const))(
  '%s answers or refuses whatever is sent to it over HTTP, whole or spoiled',
  async (_name, operation) => {
    for (let run = 0; run < WIRE_RUNS; run++) {
      const input = fuzzer.input(operation, `${SEED}-wire-${run}`);
      for (const spoil of [String, (text: string): string => fuzzer.spoiled(text)]) {
        for (const sent of [overRest(operation, input, spoil), ...overGraphql(operation, input, spoil)])
          expect(await faultOf(sent)).toBeUndefined();
      }
    }
  },
  FUZZ_TIMEOUT_MS,
);
