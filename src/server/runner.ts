import { TenfootError } from '../core/errors';
import { LIMITS } from '../core/limits';
import { answer, type Host } from '../operations/define/perform';
import type { Call } from '../operations/define/prepare';
import type { Exchange } from './http/exchange';
import { produce, type Product, type Wanted } from './pool/job';
import type { Pool } from './pool/pool';

/** Runs a cheap call at once, and a costly one in the pool. `given` is the input that the call was prepared from. */
export class Runner {
  constructor(
    private readonly host: Host,
    private readonly pool: Pool,
  ) {}

  /** The answer as bytes or text. */
  product(exchange: Exchange, call: Call, given: unknown, wanted: Wanted): Product | Promise<Product> {
    if (call.cost <= LIMITS.inlineCost) return produce(call, this.host, wanted);
    return this.pool.run({ operation: call.operation.name, given, wanted }, call.cost, exchange);
  }

  /** The answer as a value, or the promise of one. */
  value(exchange: Exchange, call: Call, given: unknown): unknown {
    // A GraphQL request may have hundreds of calls still to come.
    if (exchange.request.socket.destroyed) throw new TenfootError('TIMEOUT', 'The client hung up.');
    if (call.cost <= LIMITS.inlineCost) return answer(call, this.host);
    return Promise.resolve(this.product(exchange, call, given, 'json')).then(({ body }) =>
      JSON.parse(Buffer.from(body).toString()),
    );
  }
}
