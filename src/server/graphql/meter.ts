import type { GraphQLResolveInfo, GraphQLSchema } from 'graphql';
import { limitExceeded } from '../../core/errors';
import { grouped } from '../../core/words';
import type { Step } from './plan';

/** Reading inputs and building the answer happen on the event loop, so they have a budget of their own. */
const BUDGET = 60_000;

/** In the units of `LIMITS.cost`. */
const PRICES = { input: 0.1, field: 0.04, character: 0.001, formatted: 0.05, format: 10 };
const EVERYTHING = { includeDeprecated: true };

/** Prices what aliases, fragments, links and formats multiply, on the real values and before the work is done. */
export class Meter {
  spent = 0;

  constructor(private readonly schema: GraphQLSchema) {}

  /** One variable can stand in many places, so an input may be far larger than the request. */
  input(value: unknown): void {
    this.weigh(value, PRICES.input);
  }

  /** What `step` selects from `value`. */
  output(value: unknown, step: Step): void {
    if (step.width === 0) return this.weigh(value, PRICES.field);
    if (typeof value !== 'object' || value === null) return;
    if (Array.isArray(value)) return value.forEach((entry) => this.output(entry, step));
    this.spend(step.width * PRICES.field);
    for (const child of step.children) {
      this.spend(child.key.length * PRICES.character);
      if (child.field.extensions.isFormat !== true) this.output(this.read(value, child), child);
      else {
        this.spend(PRICES.format);
        this.weigh(value, PRICES.formatted);
      }
    }
  }

  /** Links and introspection have resolvers. Both are cheap, and want no more than the schema. */
  private read(parent: object, { field }: Step): unknown {
    const info = { schema: this.schema } as GraphQLResolveInfo;
    return field.resolve === undefined ? Reflect.get(parent, field.name) : field.resolve(parent, EVERYTHING, {}, info);
  }

  private weigh(value: unknown, price: number): void {
    if (typeof value === 'string') return this.spend(value.length * PRICES.character);
    if (typeof value !== 'object' || value === null) return;
    const parts = Object.values(value);
    this.spend(parts.length * price);
    for (const part of parts) this.weigh(part, price);
  }

  private spend(units: number): void {
    this.spent += units;
    if (this.spent <= BUDGET) return;
    throw limitExceeded(
      `The aliases, links and formats of this request add up to more than the limit of ${grouped(BUDGET)} units of work. ` +
        'Select less, or split it into several requests.',
    );
  }
}
