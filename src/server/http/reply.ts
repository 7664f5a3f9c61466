import fresh from 'fresh';
import { hash } from 'node:crypto';
import { promisify } from 'node:util';
import { constants, gzip } from 'node:zlib';
import { memoized } from '../../core/memo';
import { compress, COMPRESSED_FROM_BYTES } from '../middleware/compress';
import type { Exchange } from './exchange';

export const JSON_TYPE = 'application/json; charset=utf-8';
export const VARY = 'Accept, Accept-Encoding';
const ALREADY_COMPRESSED = /^(image\/png|application\/zip)/;

/** An answer as plain data, so that a thread can make it and a cache can keep it. */
export interface Reply {
  readonly status: number;
  readonly body: string | Uint8Array;
  /** Names in lower case. With an `etag`, a request that has it already is answered 304. */
  readonly headers: Readonly<Record<string, string>>;
  /** Whether it is of a kind that is sent again and again, and so is compressed only once. */
  readonly reused?: boolean;
  /** The persisted query that its request registered. */
  readonly persists?: { readonly hash: string; readonly query: string } | undefined;
}

export function jsonReply(value: unknown, status = 200, type = JSON_TYPE): Reply {
  return { status, body: JSON.stringify(value), headers: { 'content-type': type, 'cache-control': 'no-store' } };
}

/**
 * The same reply, marked as one that the same request will always get. The tag is weak, since it stands for the
 * compressed form too. Behind API keys, a shared cache would hand answers to those who have none. What
 * `mayChange` with the next start, as a pack may, is for one client to keep and to ask about each time.
 */
export function lasting({ status, body, headers }: Reply, keysRequired: boolean, mayChange = false): Reply {
  const etag = `W/"${hash('sha1', body, 'base64url')}"`;
  const cacheControl = mayChange ? 'private, no-cache' : `${keysRequired ? 'private' : 'public'}, max-age=3600`;
  return { status, body, headers: { etag, ...headers, 'cache-control': cacheControl } };
}

const gzipped = memoized((reply: Reply) => promisify(gzip)(reply.body, { level: constants.Z_BEST_SPEED }));

/** Not `request.fresh`, which says no to the `Cache-Control: no-cache` that fetch and Postman add by themselves. */
function isKnown({ request, reads }: Exchange, etag: string): boolean {
  const known = request.headers['if-none-match'];
  return reads && known !== undefined && fresh({ 'if-none-match': known }, { etag });
}

function isCompressible({ request }: Exchange, { body, headers }: Reply): boolean {
  if (request.headers['accept-encoding'] === undefined || body.length < COMPRESSED_FROM_BYTES) return false;
  return !ALREADY_COMPRESSED.test(headers['content-type'] ?? '');
}

function write({ response, headers }: Exchange, status: number, body: string | Uint8Array): void {
  const chunk =
    typeof body === 'string' || Buffer.isBuffer(body) ? body : Buffer.from(body.buffer, body.byteOffset, body.length);
  headers['content-length'] = String(Buffer.byteLength(chunk));
  response.writeHead(status, headers).end(chunk);
}

export async function send(exchange: Exchange, reply: Reply): Promise<void> {
  const { request, response } = exchange;
  const { status, body } = reply;
  const headers = Object.assign(exchange.headers, reply.headers);
  headers.vary = headers.vary === undefined ? VARY : `${headers.vary}, ${VARY}`;
  if (response.hasHeader('vary')) headers.vary = String(response.vary(headers.vary).getHeader('vary'));
  if (headers.etag !== undefined && isKnown(exchange, headers.etag)) return void response.writeHead(304, headers).end();
  if (!isCompressible(exchange, reply)) {
    write(exchange, status, body);
    // The system takes most answers whole, at once.
    if (response.writableLength > 0) exchange.hold(body.length);
    return;
  }
  exchange.hold(body.length);
  // The middleware is run here and not for all, since it would slow every small answer.
  if (!reply.reused || !request.acceptsEncodings('gzip'))
    return void compress(request, response, () => write(exchange, status, body));
  headers['content-encoding'] = 'gzip';
  write(exchange, status, await gzipped(reply));
}
