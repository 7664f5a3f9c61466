import { TenfootError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { counted } from '../../core/words';
import type { Exchange } from '../http/exchange';
import type { Settings } from '../settings';
import { clientAddress } from './client';
import { WINDOW_SECONDS, type Counter } from './usage';
import { Keys } from './keys';

const COST_PER_POINT = 2_000;
/** A body is parsed and checked on the event loop, before its work can be priced and even if it is then refused. */
export const BYTES_PER_POINT = 8_192;

/** Decides who may call, and how often. A request is one point, and costly work adds more once it is priced. */
export class Gate {
  readonly keys: Keys;

  constructor(
    private readonly settings: Settings,
    private readonly counter: Counter,
  ) {
    this.keys = new Keys(settings.API_KEYS);
  }

  /** A request without a good key is counted against its address. */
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
    const declared = Number(exchange.request.headers['content-length'] ?? 0);
    return this.spend(exchange, 1 + this.added(exchange, declared > LIMITS.bodyBytes ? 0 : declared / BYTES_PER_POINT));
  }

  /** Charges for what a body turned out to hold beyond its declared length: it came in chunks, or compressed. */
  async chargeBody(exchange: Exchange, length: number): Promise<void> {
    const declared = Number(exchange.request.headers['content-length'] ?? 0);
    await this.weigh(exchange, (length - declared) / BYTES_PER_POINT);
  }

  /** Charges an admitted request for its work. */
  async charge(exchange: Exchange, cost: number): Promise<void> {
    if (cost > LIMITS.inlineCost) await this.weigh(exchange, Math.ceil(cost / COST_PER_POINT));
  }

  /** Adds whole points to an admitted request. */
  async weigh(exchange: Exchange, points: number): Promise<void> {
    const added = this.added(exchange, points);
    if (added > 0) await this.spend(exchange, added);
  }

  /** No request weighs more than a whole minute's allowance, or it could never be answered. */
  private added(exchange: Exchange, points: number): number {
    const room = this.settings.RATE_LIMIT_PER_MINUTE - 1 - exchange.addedPoints;
    const added = Math.max(0, Math.min(Math.floor(points), room));
    exchange.addedPoints += added;
    return added;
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
