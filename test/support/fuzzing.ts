/** `npm run fuzz` makes ten times as many. For a long run: `FUZZ_RUNS=5000 FUZZ_SEED=anything npm run fuzz`. */
export const RUNS = Number(process.env.FUZZ_RUNS ?? 10);
export const SEED = process.env.FUZZ_SEED ?? 'fuzz';
/** For a test whose length `RUNS` decides. */
export const FUZZ_TIMEOUT_MS = Math.max(60_000, RUNS * 1_000);
