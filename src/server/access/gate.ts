import { TenfootError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { counted } from '../../core/words';
import type { Exchange } from '../http/exchange';
import type { Settings } from '../settings';
import { clientAddress } from './client';
import { WINDOW_SECONDS, type Counter } from './counters';
import { Keys } from './keys';

const COST_PER_POINT = 2_000;

/** Decides who may call, and how often. A request is one point, and costly work adds more once it is priced. */
export class Gate {
  readonly keys: Keys;

  constructor(
    private readonly settings: Settings,
    private readonly counter: Counter,
  ) {
    this.keys = new Keys(settings.API_KEYS);
  }

  /** A request with a bad key is counted against its address, which limits guessing. */
  async admit(exchange: Exchange): Promise<void> {
    const { request, path, search } = exchange;
    const holder = this.keys.required ? this.keys.holder(request.headers.authorization) : undefined;
    await this.admitAs(exchange, holder ?? clientAddress(request, this.settings.TRUST_PROXY));
    if (!this.keys.required || holder !== undefined || (exchange.reads && this.keys.signed(path, search))) return;
    exchange.headers['www-authenticate'] = 'Bearer';
    throw new TenfootError(
      'UNAUTHORIZED',
      'This service needs a valid API key. Send it as "Authorization: Bearer KEY".',
    );
  }

  /** For a route that knows its caller by other means than a key. */
  admitAs(exchange: Exchange, client: string): Promise<void> {
    exchange.client = client;
    return this.spend(exchange, 1);
  }

  /** Charges an admitted request for its work. No request weighs more than a whole minute's allowance. */
  async charge(exchange: Exchange, cost: number): Promise<void> {
    const points = Math.min(Math.ceil(cost / COST_PER_POINT), this.settings.RATE_LIMIT_PER_MINUTE - 1);
    if (cost > LIMITS.inlineCost && points > 0) await this.spend(exchange, points);
  }

  private async spend({ client, headers }: Exchange, points: number): Promise<void> {
    const limit = this.settings.RATE_LIMIT_PER_MINUTE;
    if (limit === 0) return;
    const usage = await this.counter.add(client, points);
    const seconds = Math.max(1, Math.ceil(usage.msLeft / 1000));
    const refused = usage.points > limit;
    headers['ratelimit-policy'] = `${limit};w=${WINDOW_SECONDS}`;
    headers['ratelimit-limit'] = String(limit);
    headers['ratelimit-remaining'] = String(Math.max(0, limit - usage.points + (refused ? points : 0)));
    headers['ratelimit-reset'] = String(seconds);
    if (!refused) return;
    // Work that is refused is not paid for, so lighter requests still get through.
    if (points > 1) await this.counter.add(client, -points);
    headers['retry-after'] = String(seconds);
    throw new TenfootError(
      'RATE_LIMITED',
      `This request needs ${counted(points, 'more point')}, and too few of this minute’s ${limit} are left. ` +
        `Try again in ${counted(seconds, 'second')}.`,
    );
  }
}
