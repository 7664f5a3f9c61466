import { LIMITS } from '../../src/core/limits';
import { grouped } from '../../src/core/words';
import type { Sent } from '../support/wire';
import type { Answered, Logged } from './target';

/** As docs/api.md and docs/running.md give them. */
const MOST_WORK = 300_000 + 10 * LIMITS.cost;
const WORK_PER_POINT = 2_000;
const BYTES_PER_UNIT = 1_000;
const MOST_HELD_MS = 100;
const MOST_MEMORY = 2 ** 30;

export interface Finding extends Omit<Answered, 'bytes'>, Logged {
  readonly name: string;
  readonly sent: Sent;
  readonly size: number;
}

/** What is wrong with an answer. Only a timed run judges by the clock and by memory, which vary from run to run. */
export function faultsOf(finding: Finding, timed: boolean, peakBefore: number): string[] {
  const { status, code, err, work = 0, pooled, size, points, heldMs, peakBytes } = finding;
  // An answer is sized before it is written, with its numbers taken to be short and without its errors.
  const mostBytes = 2 * BYTES_PER_UNIT * Math.max(work, LIMITS.inlineWork);
  const faults = [
    (status === 500 || code === 'INTERNAL') && `failed: ${err?.stack}`,
    work > (pooled ? MOST_WORK : LIMITS.inlineWork) &&
      `did ${grouped(work)} units of work ${pooled ? 'in the pool' : 'inline'}`,
    size > Math.min(mostBytes, 1.1 * LIMITS.answerBytes) && `got ${grouped(size)} bytes for ${grouped(work)} units`,
    points < work / WORK_PER_POINT && `paid ${points} points for ${grouped(work)} units`,
    timed && !(heldMs <= MOST_HELD_MS) && `held the event loop for ${grouped(heldMs)} ms`,
    timed && peakBytes > Math.max(MOST_MEMORY, peakBefore) && `took the process to ${grouped(peakBytes)} bytes`,
  ];
  return faults.filter((fault) => fault !== false);
}

/** What the search climbs toward, and reports the worst of. */
export const SCORES = {
  'counted work': ({ work = 0 }: Finding) => work,
  'counted work on the event loop': ({ work = 0, pooled }: Finding) => (pooled ? 0 : work),
  'bytes of answer': ({ size }: Finding) => size,
};
export const TIMED_SCORES = {
  ...SCORES,
  'ms of CPU in one turn of the event loop': ({ heldMs }: Finding) => heldMs,
  'ms for each point paid': ({ ms, points }: Finding) => ms / points,
  'bytes of resident memory': ({ peakBytes }: Finding) => peakBytes,
};
