import { OPERATIONS } from '../../src/operations/list';
import { Fuzzer } from './fuzzer';

/** For a long run: `FUZZ_RUNS=5000 FUZZ_SEED=anything npx jest test/contract/fuzz`. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 25);
const SEED = process.env.FUZZ_SEED ?? 'fuzz';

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
  Math.max(60_000, RUNS * 200),
);
