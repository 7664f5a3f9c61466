/**
 * The compressions and character sets that a body may have. Gzip and UTF-16 that no header declares, and UTF-8 that is
 * declared as Latin-1, are released forms that no body parser reads. Add no others.
 */
import { isUtf8 } from 'node:buffer';
import { brotliDecompressSync, unzipSync } from 'node:zlib';
import { badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { grouped, quoted } from '../../core/words';
import { CUT_BY_CURL } from '../../core/json';
import { HttpError } from './problem';

const DECOMPRESSORS = new Map<string, (bytes: Buffer, options: { maxOutputLength: number }) => Buffer>([
  ['gzip', unzipSync],
  ['x-gzip', unzipSync],
  ['deflate', unzipSync],
  ['br', brotliDecompressSync],
]);

const DECODERS = {
  utf8: new TextDecoder('utf-8', { fatal: true }),
  utf16le: new TextDecoder('utf-16le', { fatal: true }),
  utf16be: new TextDecoder('utf-16be', { fatal: true }),
  latin1: new TextDecoder('latin1'),
};

export function tooLarge(): HttpError {
  const message = `The body is larger than the limit of ${grouped(LIMITS.bodyBytes)} bytes, counted after decompression. Send less.`;
  return new HttpError(413, 'LIMIT_EXCEEDED', message, [{ path: '', message }]);
}

export function decompressed(bytes: Buffer, declared: string | undefined): Buffer {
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
function charsetOf(bytes: Buffer, contentType: string): keyof typeof DECODERS {
  const [first, second] = [bytes[0], bytes[1]];
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== undefined)) return 'utf16be';
  return /charset="?(iso-8859-1|latin1|windows-1252)/i.test(contentType) && !isUtf8(bytes) ? 'latin1' : 'utf8';
}

export function decoded(bytes: Buffer, contentType: string): string {
  const charset = charsetOf(bytes, contentType);
  const isWide = charset.startsWith('utf16');
  // Read as an empty body, a bare byte-order mark would get an answer to something that was not asked.
  if (isWide && bytes.length < 4) throw badInput(`The body ends where its UTF-16 text begins. ${CUT_BY_CURL}`);
  try {
    return DECODERS[charset].decode(bytes);
  } catch {
    throw badInput(`The body is not valid ${isWide ? 'UTF-16' : 'UTF-8'} text. Save it as UTF-8.`);
  }
}
