import type { Request } from 'express';
import getRawBody, { type RawBodyError } from 'raw-body';
import { badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { BYTES_PER_POINT, type Gate } from '../access/gate';
import { decoded, decompressed, tooLarge } from './encodings';
import type { Exchange } from './exchange';
import { nestedTooDeep } from '../../core/json';

function asJson(parsed: unknown): Buffer {
  try {
    return Buffer.from(JSON.stringify(parsed));
  } catch {
    // What was JSON once can fail only by running out of stack.
    throw nestedTooDeep();
  }
}

/** What a body parser has left: the short cut's, or one of the app that Tenfoot is mounted in. A form has lost the bytes. */
function readAlready({ body, headers }: Request): Buffer {
  if (Buffer.isBuffer(body)) return body;
  if (typeof body === 'string') return Buffer.from(body);
  if (body !== undefined && headers['content-type']?.includes('json')) return asJson(body);
  throw badInput(
    'Another part of this server read the body first. Send "Content-Type: application/json", or have its operator mount Tenfoot before any body parser.',
  );
}

/**
 * The body as it was sent. This is `express.raw`'s own reader, since that middleware would take in the whole of an
 * oversized body before it refused it.
 */
export async function readBytes(request: Request): Promise<Buffer> {
  if (request.readableEnded) return readAlready(request);
  try {
    return await getRawBody(request, { limit: LIMITS.bodyBytes, length: request.headers['content-length'] });
  } catch (error) {
    // The rest is thrown away, so that its sender can read the answer.
    request.resume();
    if ((error as RawBodyError).type === 'entity.too.large') throw tooLarge();
    throw badInput('The body was cut off before its end. Send it again.');
  }
}

/** The body as text, however it was compressed and encoded, without a byte-order mark. */
export async function readText(exchange: Exchange, gate: Gate): Promise<string> {
  const { request } = exchange;
  const { 'content-encoding': encoding, 'content-type': type = '' } = request.headers;
  // A parser that came first has decompressed it.
  const declared = request.readableEnded ? undefined : encoding;
  const bytes = decompressed(await readBytes(request), declared);
  if (bytes.length > LIMITS.bodyBytes) throw tooLarge();
  if (bytes.length >= BYTES_PER_POINT) await gate.chargeBody(exchange, bytes.length);
  return decoded(bytes, type);
}
