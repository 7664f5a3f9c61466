import fc from 'fast-check';
import { getOperationAST, getVariableValues, parse } from 'graphql';
import { createSchema } from '../../src/server/graphql/schema';
import { coercedVariables, declaredIn } from '../../src/server/graphql/variables';

const schema = createSchema();

const anything = fc.constantFrom<unknown>(null, 0, 2.5, 2 ** 31, '3d6', 'BX', 'bx', true, [], [null], [[1]], {});
const usually = (...values: unknown[]): fc.Arbitrary<unknown> => mostly(fc.constantFrom(...values));
const mostly = (fitting: fc.Arbitrary<unknown>): fc.Arbitrary<unknown> =>
  fc.oneof({ arbitrary: fitting, weight: 8 }, { arbitrary: anything, weight: 1 });

const faces = mostly(fc.record({ label: usually('roll'), faces: usually(4, [1, 2]) }));
const input = fc.record(
  {
    notation: usually('3d6'),
    repeat: usually(2),
    seed: usually(7, 'crypt'),
    ruleset: usually('BX'),
    dice: fc.oneof(faces, fc.array(faces, { maxLength: 2 })),
  },
  { requiredKeys: ['notation'] },
);

const CASES: [declaration: string, values: fc.Arbitrary<unknown>][] = [
  ['$x: RollDiceInput!', mostly(input)],
  ['$x: RollDiceInput = { notation: "1d4" }', mostly(input)],
  ['$x: RollDiceInput', fc.constantFrom({ notation: '1d4' }, { notation: '1d4', typo: 1 }, { repeat: 1 })],
  ['$x: Int! = 5', usually(1)],
  ['$x: [[Int!]]', usually(1, [1, 2], [[1], null])],
  ['$x: Ruleset!, $constructor: String, $__proto__: Int = 1', usually('BX')],
];

test.each(CASES)('%s is coerced and refused as graphql-js does it', (declaration, values) => {
  const operation = getOperationAST(parse(`query (${declaration}) { __typename }`))!;
  const fitted = new Set<boolean>();
  fc.assert(
    fc.property(fc.record({ x: values, unused: anything }, { requiredKeys: [] }), (generated) => {
      const given = JSON.parse(JSON.stringify(generated));
      const { coerced } = getVariableValues(schema, operation.variableDefinitions!, given);
      expect(JSON.stringify(coercedVariables(declaredIn(schema, operation), given))).toBe(JSON.stringify(coerced));
      fitted.add(coerced !== undefined);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(fitted.size).toBe(2);
});
