import { TenfootError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { counted } from '../../core/words';
import { licenses } from '../../operations/lookups';
import type { Exchange } from '../http/exchange';
import type { Settings } from '../settings';
import { clientAddress } from './client';
import { SIGNATURE, type Keys } from './keys';
import { WINDOW_SECONDS, type Counter, type Usage } from './usage';

const COST_PER_POINT = 2_000;
/** A body is parsed and checked on the event loop, before its work can be priced and even if it is then refused. */
export const BYTES_PER_POINT = 8_192;

/** The points for `work` that the request has not been charged yet. They count as charged from now on. */
function unpaid(exchange: Exchange, work: number): number {
  const points = Math.max(0, Math.ceil(work / COST_PER_POINT) - exchange.workPoints);
  exchange.workPoints += points;
  return points;
}

const NO_KEY = 'This service needs a valid API key. Send it as "Authorization: Bearer KEY".';
const BAD_SIGNATURE =
  'This link’s signature does not match: it was cut short or changed, or its API key is gone. Get a new link.';

/** Decides who may call, and how often. A request is one point, and work in the pool adds more. */
export class Gate {
  constructor(
    private readonly settings: Settings,
    private readonly keys: Keys,
    private readonly counter: Counter,
  ) {}

  /** A request without a good key is counted against its address. */
  admit(exchange: Exchange): Promise<void> {
    const { request } = exchange;
    const holder = this.keys.required ? this.keys.holder(request.headers.authorization) : undefined;
    const admitted = this.admitAs(exchange, holder ?? clientAddress(request, this.settings.TRUST_PROXY));
    return !this.keys.required || holder !== undefined ? admitted : admitted.then(() => this.admitWithoutKey(exchange));
  }

  private admitWithoutKey(exchange: Exchange): void {
    const { path, search } = exchange;
    // The pages link to the licenses, which anyone may read.
    if (exchange.reads && (path === licenses.route || this.keys.signed(path, search))) return;
    exchange.headers['www-authenticate'] = 'Bearer';
    const isLink = exchange.reads && new URLSearchParams(search).has(SIGNATURE);
    throw new TenfootError('UNAUTHORIZED', isLink ? BAD_SIGNATURE : NO_KEY);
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

  /** Charges for work that the pool is about to do, or refuses it. */
  async charge(exchange: Exchange, cost: number): Promise<void> {
    await this.weigh(exchange, unpaid(exchange, Math.max(1, cost)));
  }

  /** Charges for what the work came to beyond what was paid. */
  async settle(exchange: Exchange, work: number): Promise<void> {
    await this.owe(exchange, unpaid(exchange, work));
  }

  /** Adds points for what is done already. They can refuse only the client's next requests. */
  async owe(exchange: Exchange, points: number): Promise<void> {
    const added = this.added(exchange, points);
    if (added > 0) this.announce(exchange, await this.counter.add(exchange.client, added));
  }

  private async weigh(exchange: Exchange, points: number): Promise<void> {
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

  /** Sets the headers, and gives the seconds until the count starts again. */
  private announce({ headers }: Exchange, { points, msLeft }: Usage): number {
    const limit = this.settings.RATE_LIMIT_PER_MINUTE;
    const left = Math.max(0, limit - points);
    const seconds = Math.max(1, Math.ceil(msLeft / 1000));
    headers['ratelimit-policy'] = `"default";q=${limit};w=${WINDOW_SECONDS}`;
    headers.ratelimit = `"default";r=${left};t=${seconds}`;
    headers['ratelimit-limit'] = String(limit);
    headers['ratelimit-remaining'] = String(left);
    headers['ratelimit-reset'] = String(seconds);
    return seconds;
  }

  private async spend(exchange: Exchange, points: number): Promise<void> {
    const { client, headers } = exchange;
    const limit = this.settings.RATE_LIMIT_PER_MINUTE;
    if (limit === 0) return;
    const usage = await this.counter.add(client, points);
    if (usage.points <= limit) return void this.announce(exchange, usage);
    // Work that is refused is not paid for, so lighter requests still get through.
    if (points > 1) await this.counter.add(client, -points);
    const seconds = this.announce(exchange, { ...usage, points: usage.points - points });
    headers['retry-after'] = String(seconds);
    throw new TenfootError(
      'RATE_LIMITED',
      `This request needs ${counted(points, 'more point')}, and too few of this minute’s ${limit} are left. ` +
        `Try again in ${counted(seconds, 'second')}.`,
    );
  }
}
