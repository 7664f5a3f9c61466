import compression from 'compression';
import express, { type RequestHandler } from 'express';
import type { Exchange } from './http/exchange';
import { COMPRESSED_FROM_BYTES, etagOf } from './http/reply';
import { noSuchRoute } from './rest/routes';

/** True for a browser that has been sent to `/graphql` with no query. */
export function wantsPage({ method, request, search }: Exchange): boolean {
  const isPage = method === 'GET' && (request.headers.accept?.includes('text/html') ?? false);
  return isPage && !/(^|&)(query|extensions)=/.test(search);
}

/** Settles when `handler` has answered, and is rejected with what it failed on or did not find. */
export type ExpressHandler = (exchange: Exchange) => Promise<void>;

/** Runs Express middleware for a request that has been through the guards. */
export function onExpress(handler: RequestHandler): ExpressHandler {
  const app = express()
    .disable('x-powered-by')
    .set('etag', etagOf)
    .use(compression({ threshold: COMPRESSED_FROM_BYTES }), handler);
  return ({ request, response, headers, path }) =>
    new Promise((resolve, reject) => {
      for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
      response.once('close', resolve);
      // Express itself is a handler with a `next`, which its types leave out for plain Node requests.
      const run = app as (...args: [typeof request, typeof response, (error?: { status?: number }) => void]) => void;
      run(request, response, (error) => reject(!error || (error.status ?? 500) < 500 ? noSuchRoute(path) : error));
    });
}
