import { parse, type GraphQLSchema } from 'graphql';
import { compileQuery, isCompiledQuery, type CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import type { Plan } from './plan';

/** Sizes are counted in selected fields and characters, which is what plans and compiled code grow with. */
const ACCEPTED = { max: 500, maxSize: 4_000_000, maxEntrySize: 400_000 };
const PERSISTED = { max: 2_000, maxSize: 8_000_000, maxEntrySize: 100_000 };
const SIZE_OF_A_FIELD = 200;

export interface Known {
  /** Stands for the document in the keys of other caches. */
  readonly serial: number;
  readonly plan: Plan;
  readonly compiled: CompiledQuery;
}

interface Accepted {
  readonly plan: Plan;
  /** Null when graphql-jit cannot compile it. */
  known?: Known | null;
}

function keyOf(source: string, operationName: string | undefined): string {
  return operationName === undefined ? ` ${source}` : `${JSON.stringify(operationName)} ${source}`;
}

function fieldCount(steps: Plan['roots']): number {
  return steps.reduce((count, step) => count + step.width + fieldCount(step.children), 0);
}

/** The documents that Apollo has accepted. One is compiled when it is seen again, as most are sent only once or often. */
export class Documents {
  /** Persisted queries, under the keys that Apollo gives them. */
  readonly persisted = new LRUCache<string, string>({ ...PERSISTED, sizeCalculation: (source) => source.length + 1 });
  private readonly accepted = new LRUCache<string, Accepted>({
    ...ACCEPTED,
    sizeCalculation: ({ plan }, key) => key.length + fieldCount(plan.roots) * SIZE_OF_A_FIELD,
  });
  private serial = 0;

  constructor(private readonly schema: GraphQLSchema) {}

  accept(source: string, operationName: string | undefined, plan: Plan): void {
    const key = keyOf(source, operationName);
    if (!this.accepted.has(key)) this.accepted.set(key, { plan });
  }

  compiled(source: string, operationName: string | undefined): Known | undefined {
    const entry = this.accepted.get(keyOf(source, operationName));
    if (entry === undefined) return undefined;
    if (entry.known === undefined) {
      const compiled = compileQuery(this.schema, parse(source), operationName);
      entry.known = isCompiledQuery(compiled) ? { serial: this.serial++, plan: entry.plan, compiled } : null;
    }
    return entry.known ?? undefined;
  }
}
