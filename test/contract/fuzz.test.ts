import { characterSheet } from '../../src/operations/characters';
import { OPERATIONS } from '../../src/operations/list';
import { call } from '../support/call';
import { hero } from '../support/characters';
import { FUZZ_TIMEOUT_MS, RUNS, SEED } from '../support/fuzzing';
import { Fuzzer } from './fuzzer';

const fuzzer = new Fuzzer();

// The examples' answers give the fuzzer its first states and keys.
beforeAll(() => OPERATIONS.forEach((operation) => fuzzer.fault(operation, operation.example)));

test.each(OPERATIONS.map((operation) => [operation.name, operation] as const))(
  '%s answers or refuses whatever it is sent',
  (_name, operation) => {
    for (let run = 0; run < RUNS; run++) {
      const input = fuzzer.input(operation, `${SEED}-${run}`);
      const fault = fuzzer.fault(operation, input);
      expect(fault === undefined ? undefined : { fault, input: JSON.stringify(input) }).toBeUndefined();
    }
  },
  FUZZ_TIMEOUT_MS,
);

test.each([
  ['a level that its class lacks', hero({ class: 'DWARF', level: 16 })],
  ['more coins than GraphQL’s Int can count', hero({ coins: { cp: 1e9, sp: 1e9, gp: 1e9 } })],
])('a sheet can be made, in every format, for %s', (_name, character) => {
  expect(call(characterSheet, { character }).legal).toBe(false);
  expect(fuzzer.fault(characterSheet, { character })).toBeUndefined();
});
