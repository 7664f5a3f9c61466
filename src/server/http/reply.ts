import { hash } from 'node:crypto';
import { promisify } from 'node:util';
import { constants, gzip } from 'node:zlib';
import { memoized } from '../../core/memo';
import type { Exchange } from './exchange';
import { preferred } from './headers';

export const JSON_TYPE = 'application/json; charset=utf-8';
/** Smaller answers fit one packet as they are. */
export const COMPRESSED_FROM_BYTES = 1_400;
const ALREADY_COMPRESSED = /^(image\/png|application\/zip)/;

export interface Reply {
  readonly status: number;
  readonly body: string | Uint8Array;
  /** Names in lower case. With an `etag`, a request that has it already is answered 304. */
  readonly headers: Readonly<Record<string, string>>;
}

export function jsonReply(value: unknown, status = 200, type = JSON_TYPE): Reply {
  return { status, body: JSON.stringify(value), headers: { 'content-type': type, 'cache-control': 'no-store' } };
}

/** Weak, since the same tag stands for the compressed form too. */
export function etagOf(body: string | Uint8Array): string {
  return `W/"${hash('sha1', body, 'base64url')}"`;
}

/** Behind API keys, a shared cache would hand answers to those who have none. */
export function cacheControl(keysRequired: boolean): string {
  return `${keysRequired ? 'private' : 'public'}, max-age=3600`;
}

/** The same reply, marked as one that the same request will always get. */
export function lasting({ status, body, headers }: Reply, keysRequired: boolean): Reply {
  return { status, body, headers: { etag: etagOf(body), ...headers, 'cache-control': cacheControl(keysRequired) } };
}

/** A reply that is kept in a cache is compressed only once. */
const compressed = memoized((reply: Reply) => promisify(gzip)(reply.body, { level: constants.Z_BEST_SPEED }));

function isKnown({ request, reads }: Exchange, etag: string | undefined): boolean {
  const known = request.headers['if-none-match'];
  return reads && etag !== undefined && known !== undefined && (known === '*' || known.includes(etag.slice(2)));
}

function wantsGzip({ request }: Exchange, { body, headers }: Reply): boolean {
  const encodings = request.headers['accept-encoding'];
  if (encodings === undefined || body.length < COMPRESSED_FROM_BYTES) return false;
  return !ALREADY_COMPRESSED.test(headers['content-type'] ?? '') && preferred(encodings, ['gzip']) !== undefined;
}

function write({ response, headers }: Exchange, status: number, body: string | Uint8Array): void {
  if (status !== 204 && status !== 304) headers['content-length'] = String(Buffer.byteLength(body));
  response.writeHead(status, headers).end(body);
}

export async function send(exchange: Exchange, reply: Reply): Promise<void> {
  const headers = Object.assign(exchange.headers, reply.headers);
  if (isKnown(exchange, reply.headers.etag)) return write(exchange, 304, '');
  if (!wantsGzip(exchange, reply)) return write(exchange, reply.status, reply.body);
  headers['content-encoding'] = 'gzip';
  return write(exchange, reply.status, await compressed(reply));
}
