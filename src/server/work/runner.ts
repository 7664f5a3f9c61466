import { type Registry } from '../../packs/registry';
import type { Gate } from '../access/gate';
import type { Exchange } from '../http/exchange';
import { HttpError } from '../http/problem';
import type { Reply } from '../http/reply';
import type { JobResult, Task } from '../pool/job';
import type { Caller, Pool } from '../pool/pool';
import { Progress } from '../pool/progress';
import { Attempt, type Carried, type LinkBase } from './attempt';
import { InlineBudget } from './budget';

/** A request that is too large to price on the event loop may do this much before its client is asked to pay. */
const UNPAID_CREDIT = 50_000;

/** Called when a request has paid for the pool and goes there. It gives whom the pool then works for. */
export type HandOver = () => Caller;

function note(exchange: Exchange, { operations, code, fault }: JobResult['notes']): void {
  if (operations.length > 0) exchange.operations = operations;
  exchange.code = code;
  exchange.fault = fault;
}

/**
 * Every request starts on the event loop. One that proves costly, by its price or by its counted work, starts again in
 * the pool. An answer depends on the request and its seeds alone, so it is the same in both places.
 */
export class Runner {
  constructor(
    private readonly linkBase: LinkBase,
    private readonly registry: Registry,
    private readonly gate: Gate,
    private readonly pool: Pool,
  ) {}

  /** `inline` does here what a thread does with `task`. */
  async run(
    exchange: Exchange,
    task: Task,
    inline: (attempt: Attempt) => Reply | Promise<Reply>,
    handOver?: HandOver,
  ): Promise<Reply> {
    const budget = new InlineBudget();
    const carried: Carried = { mountPath: exchange.mountPath, seeds: [] };
    const attempt = new Attempt(budget, this.linkBase, this.registry, carried);
    try {
      const reply = await inline(attempt);
      if (!budget.outgrown) return reply;
    } catch (error) {
      if (!budget.outgrown) throw error;
    } finally {
      if (!budget.outgrown) {
        note(exchange, attempt);
        exchange.work = budget.work;
        if (attempt.points >= 1) await this.gate.owe(exchange, attempt.points);
      }
    }
    if (attempt.operations.length > 0) exchange.operations = attempt.operations;
    return this.inPool(exchange, task, carried, budget.price, handOver);
  }

  /** For a request that is too large even to begin here. */
  runInPool(exchange: Exchange, task: Task): Promise<Reply> {
    return this.inPool(exchange, task, { mountPath: exchange.mountPath, seeds: [] }, 0);
  }

  private async inPool(
    exchange: Exchange,
    task: Task,
    carried: Carried,
    price: number,
    handOver?: HandOver,
  ): Promise<Reply> {
    await this.gate.charge(exchange, price);
    exchange.pooled = true;
    const progress = new Progress();
    const job = { task, carried, credit: Math.max(price, UNPAID_CREDIT), progress: progress.memory };
    let outcome: JobResult;
    try {
      outcome = await this.pool.run(job, handOver?.() ?? exchange);
    } finally {
      exchange.work = progress.work;
      await this.gate.settle(exchange, progress.work);
    }
    note(exchange, outcome.notes);
    if (outcome.kind === 'unpaid') return this.inPool(exchange, task, carried, outcome.price, handOver);
    await this.gate.settle(exchange, outcome.price);
    await this.gate.owe(exchange, outcome.notes.points);
    if (outcome.kind === 'reply') return outcome.reply;
    const { status, code, message, errors, suggestions } = outcome.refusal;
    throw new HttpError(status, code, message, errors, suggestions);
  }
}
