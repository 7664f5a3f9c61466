import { required } from '../../dist/core/errors';

/** How long each contender runs. */
export interface Pace {
  readonly warmUpMs: number;
  readonly roundMs: number;
  readonly rounds: number;
  /** Scales the work that is counted rather than timed. */
  readonly share: number;
}

export const FULL: Pace = { warmUpMs: 4_000, roundMs: 1_000, rounds: 5, share: 1 };
export const QUICK: Pace = { warmUpMs: 1_000, roundMs: 300, rounds: 3, share: 0.1 };

/** Works for about `ms`, and gives its figure. */
export type Contender = (ms: number) => number | Promise<number>;

/** One contender's figure in each round. */
export type Figures = readonly number[];

export function percentile(figures: Figures, percent: number): number {
  return required(figures.toSorted((a, b) => a - b)[Math.ceil((figures.length * percent) / 100) - 1], 'figures');
}

export function median(figures: Figures): number {
  return percentile(figures, 50);
}

/** Warms every contender up, then has them take turns, so that the machine's moods fall on all alike. */
export async function interleaved<Name extends string>(
  { warmUpMs, roundMs, rounds }: Pace,
  contenders: Readonly<Record<Name, Contender>>,
): Promise<Record<Name, Figures>> {
  const entries = Object.entries<Contender>(contenders).map(([name, run]) => ({ name, run, figures: [] as number[] }));
  for (const { run } of entries) await run(warmUpMs);
  for (let round = 0; round < rounds; round++) {
    for (const { run, figures } of round % 2 === 0 ? entries : entries.toReversed()) figures.push(await run(roundMs));
  }
  return Object.fromEntries<Figures>(entries.map(({ name, figures }) => [name, figures])) as Record<Name, Figures>;
}

let serials = 0;

/** A number that this run has not used before. */
export function serial(): number {
  return serials++;
}

/** Gives the mean nanoseconds of `work`. The clock is read once for each `batch` of calls. */
export function timed(work: () => unknown, batch = 1): Contender {
  return (ms) => {
    const start = performance.now();
    let calls = 0;
    do {
      for (let left = batch; left > 0; left--) if (work() === undefined) throw new Error('The work gave nothing');
      calls += batch;
    } while (performance.now() - start < ms);
    return ((performance.now() - start) * 1e6) / calls;
  };
}

export function collectGarbage(): void {
  required(globalThis.gc, 'gc (run node with --expose-gc)')();
}
