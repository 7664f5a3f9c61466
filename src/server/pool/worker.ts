import { getHeapStatistics } from 'node:v8';
import { move, transferableSymbol, valueSymbol, workerData } from 'piscina';
import { TenfootError } from '../../core/errors';
import { Registry } from '../../packs/registry';
import { answerDiscord } from '../discord/answer';
import { Apollo } from '../graphql/apollo';
import { readRequest } from '../graphql/request';
import { createSchema } from '../graphql/schema';
import { statusOf } from '../http/problem';
import type { Reply } from '../http/reply';
import { answerRest } from '../rest/answer';
import { Attempt, LinkBase } from '../work/attempt';
import { PoolBudget } from '../work/budget';
import { collectGarbage } from './garbage';
import type { Ending, Job, JobResult, Task, ThreadSettings } from './job';
import { Progress } from './progress';

/** Half a second of work, beside which a collection takes little. */
const LARGE_JOB = 50_000;
/** Smaller jobs leave garbage too, which adds up. */
const LARGE_HEAP_BYTES = 128 * 1024 * 1024;

const settings: ThreadSettings = workerData;
const linkBase = new LinkBase(settings);
const registry = new Registry(settings.registry);
/** Started by the first GraphQL request, so that a thread is ready sooner. */
let apollo: Promise<Apollo> | undefined;

async function perform(task: Task, attempt: Attempt): Promise<Reply> {
  if (task.kind === 'rest') return answerRest(task, attempt);
  if (task.kind === 'discord') return answerDiscord(task, attempt);
  apollo ??= Apollo.start(createSchema());
  attempt.budget.readBody(task.incoming.body);
  return (await apollo).answer(task, readRequest(task.incoming), attempt);
}

async function endingOf(task: Task, attempt: Attempt): Promise<Ending> {
  try {
    const { body, ...reply } = await perform(task, attempt);
    if (attempt.budget.outgrown) return { kind: 'unpaid' };
    // Bytes of their own, since a Buffer's may be shared and cannot be moved.
    const bytes = typeof body === 'string' ? new TextEncoder().encode(body) : new Uint8Array(body);
    return { kind: 'reply', reply: { ...reply, body: bytes } };
  } catch (error) {
    if (attempt.budget.outgrown) return { kind: 'unpaid' };
    if (!(error instanceof TenfootError)) throw error;
    const { code, message, errors, suggestions } = error;
    return { kind: 'refusal', refusal: { status: statusOf(error), code, message, errors, suggestions } };
  }
}

/** Runs in a pool thread, and gives an `Outcome`. Its bytes are moved to the event loop, not copied. */
export async function work({ task, carried, credit, progress }: Job): Promise<unknown> {
  const attempt = new Attempt(new PoolBudget(credit, new Progress(progress)), linkBase, registry, carried);
  const ending = await endingOf(task, attempt);
  const { operations, code, fault, points, budget } = attempt;
  const isLarge = Math.max(budget.price, budget.work) >= LARGE_JOB;
  if (isLarge || getHeapStatistics().used_heap_size > LARGE_HEAP_BYTES) setImmediate(collectGarbage);
  const outcome: JobResult = { ...ending, price: budget.price, notes: { operations, code, fault, points } };
  if (ending.kind !== 'reply' || typeof ending.reply.body === 'string') return outcome;
  return move({ [transferableSymbol]: ending.reply.body.buffer, [valueSymbol]: outcome });
}

/** Answers once the thread has loaded the rules. */
export function ready(): void {}
