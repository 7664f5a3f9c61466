import type { IncomingMessage } from 'node:http';
import { brotliDecompressSync, unzipSync } from 'node:zlib';
import { badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { grouped, quoted } from '../../core/words';
import { BYTES_PER_POINT, type Gate } from '../access/gate';
import type { Exchange } from './exchange';
import { CUT_BY_CURL } from './json';
import { HttpError } from './problem';

const DECOMPRESSORS = new Map<string, (bytes: Buffer, options: { maxOutputLength: number }) => Buffer>([
  ['gzip', unzipSync],
  ['x-gzip', unzipSync],
  ['deflate', unzipSync],
  ['br', brotliDecompressSync],
]);

function tooLarge(): HttpError {
  const message = `The body is larger than the limit of ${grouped(LIMITS.bodyBytes)} bytes, counted after decompression. Send less.`;
  return new HttpError(413, 'LIMIT_EXCEEDED', message, [{ path: '', message }]);
}

/** The body as it was sent. The rest of one that is too large is thrown away, so that its sender can read the answer. */
export function readBytes(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers['content-length']) > LIMITS.bodyBytes) return reject(tooLarge());
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= LIMITS.bodyBytes) chunks.push(chunk);
      else if (chunks.splice(0).length > 0) reject(tooLarge());
    });
    request.on('end', () => (size > LIMITS.bodyBytes ? reject(tooLarge()) : resolve(Buffer.concat(chunks, size))));
    request.on('error', () => reject(badInput('The body was cut off before its end. Send it again.')));
  });
}

function decompressed(bytes: Buffer, declared: string | undefined): Buffer {
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const encoding = declared?.trim().toLowerCase() ?? (isGzip ? 'gzip' : 'identity');
  if (encoding === 'identity' || bytes.length === 0) return bytes;
  const decompress = DECOMPRESSORS.get(encoding);
  if (decompress === undefined)
    throw badInput(`Content-Encoding ${quoted(encoding)} is not read. Use gzip, deflate or br.`);
  try {
    return decompress(bytes, { maxOutputLength: LIMITS.bodyBytes });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge();
    throw badInput(`The body is not valid ${encoding}. Send it whole, or uncompressed and without Content-Encoding.`);
  }
}

/** JSON starts with an ASCII character, so UTF-16 shows itself by a zero byte even without a byte-order mark. */
function wideEncoding([first, second]: Buffer): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== undefined) ? 'utf-16be' : undefined;
}

const UTF8 = new TextDecoder('utf-8', { fatal: true });

function decoded(bytes: Buffer, contentType: string): string {
  const wide = wideEncoding(bytes);
  // Read as an empty body, a bare byte-order mark would get an answer to something that was not asked.
  if (wide !== undefined && bytes.length < 4)
    throw badInput(`The body ends where its UTF-16 text begins. ${CUT_BY_CURL}`);
  try {
    return (wide === undefined ? UTF8 : new TextDecoder(wide, { fatal: true })).decode(bytes);
  } catch {
    if (/charset="?(iso-8859-1|latin1|windows-1252)/i.test(contentType)) return new TextDecoder('latin1').decode(bytes);
    throw badInput(`The body is not valid ${wide === undefined ? 'UTF-8' : 'UTF-16'} text. Save it as UTF-8.`);
  }
}

/** The body as text, however it was compressed and encoded, without a byte-order mark. */
export async function readText(exchange: Exchange, gate: Gate): Promise<string> {
  const { 'content-encoding': encoding, 'content-type': type = '' } = exchange.request.headers;
  const bytes = decompressed(await readBytes(exchange.request), encoding);
  if (bytes.length >= BYTES_PER_POINT) await gate.chargeBody(exchange, bytes.length);
  return decoded(bytes, type);
}
