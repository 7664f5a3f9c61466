import { constants } from 'node:zlib';
import compression from 'compression';
import type { RequestHandler } from 'express';

/** Smaller answers fit one packet as they are. */
export const COMPRESSED_FROM_BYTES = 1_400;

/** Quick, and with a small window: an answer is compressed for one reader, who may be slow to take it. */
export const compress: RequestHandler = compression({
  threshold: COMPRESSED_FROM_BYTES,
  level: constants.Z_BEST_SPEED,
  brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 1, [constants.BROTLI_PARAM_LGWIN]: 18 } },
});
