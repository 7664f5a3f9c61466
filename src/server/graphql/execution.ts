import { setImmediate } from 'node:timers/promises';
import type { GraphQLSchema } from 'graphql';
import { required } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import type { View } from '../../formats/card';
import { checkCost, prepare, type Call } from '../../operations/define/prepare';
import type { Exchange } from '../http/exchange';
import type { Parts } from '../parts';
import { Meter } from './meter';
import type { Plan, Step } from './plan';
import { inputFrom, type Resolving } from './schema';
import { argumentsOf, coercedVariables, type Variables } from './variables';

/** A call that is refused has no price, but finding its fault and the likely names takes time. */
const CALLS_PER_POINT = 10;

/** A root field's call, or why it will fail. One failed alias spares the others. */
type Root = { readonly step: Step; readonly call: Call; readonly given: unknown } | { readonly failure: unknown };

/** One GraphQL request. Apollo and the compiled documents both run through it, so they share its checks. */
export class Execution implements Resolving {
  private readonly roots = new Map<string, Root>();
  private readonly meter: Meter;
  private allowance: number = LIMITS.inlineCost;
  private queue: Promise<unknown> | undefined;

  constructor(
    private readonly parts: Parts,
    private readonly schema: GraphQLSchema,
    readonly exchange: Exchange,
  ) {
    this.meter = new Meter(schema);
  }

  /**
   * Checks and prices every root field before any is run, and charges the sum. Gives the variables with their
   * defaults, or nothing if they do not fit their types, which is for graphql-js to report.
   */
  async admit({ variables, roots, operations }: Plan, given: Variables): Promise<Variables | undefined> {
    this.exchange.operations = operations;
    const coerced = coercedVariables(variables, given);
    if (coerced === undefined) return undefined;
    if (roots.length >= CALLS_PER_POINT) await this.parts.gate.weigh(this.exchange, roots.length / CALLS_PER_POINT);
    let cost = 0;
    for (const step of roots) cost += this.price(step, coerced);
    checkCost(cost);
    await this.parts.gate.charge(this.exchange, cost + this.meter.spent);
    return coerced;
  }

  /** After the first few, calls take turns, so that many aliases hold neither the event loop nor the whole pool. */
  answer(key: string): unknown {
    const root = required(this.roots.get(key), `call for ${key}`);
    if ('failure' in root) throw root.failure;
    const { step, call, given } = root;
    const run = (): unknown => this.parts.runner.value(this.exchange, call, given);
    this.allowance -= call.cost;
    if (this.allowance >= 0 && this.roots.size === 1 && !step.multiplies) return run();
    const turn = this.allowance >= 0 ? this.queue : this.queue?.then(() => setImmediate());
    const value = Promise.resolve(turn)
      .then(run)
      .then((answered) => this.metered(answered, step));
    this.queue = value.catch(() => undefined);
    return value;
  }

  viewOf(key: string): View {
    const root = this.roots.get(key);
    return root === undefined || 'failure' in root ? 'REFEREE' : root.call.view;
  }

  private async metered(value: unknown, step: Step): Promise<unknown> {
    if (this.roots.size === 1 && !step.multiplies) return value;
    const before = this.meter.spent;
    this.meter.output(value, step);
    await this.parts.gate.charge(this.exchange, this.meter.spent - before);
    return value;
  }

  private price(step: Step, variables: Variables): number {
    const { key, field, node } = step;
    const args = this.attempt(key, () => argumentsOf(field, node, variables));
    if (args === undefined) return 0;
    this.meter.input(args);
    const { operation } = field.extensions;
    if (operation === undefined) {
      this.meter.output(field.name === '__schema' ? this.schema : this.schema.getType(String(args.name)), step);
      return 0;
    }
    const given = inputFrom(operation, args);
    const call = this.attempt(key, () => prepare(operation, given));
    if (call !== undefined) this.roots.set(key, { step, call, given });
    return call?.cost ?? 0;
  }

  private attempt<T>(key: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (failure) {
      this.roots.set(key, { failure });
      return undefined;
    }
  }
}
