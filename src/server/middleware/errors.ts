import type { NextFunction, Request, RequestHandler, Response } from 'express';
import { badInput, TenfootError } from '../../core/errors';
import { listed, quoted } from '../../core/words';
import { graphqlRefusal } from '../graphql/errors';
import { exchangeOf, type Exchange } from '../http/exchange';
import { noted, problemReply } from '../http/problem';
import { send } from '../http/reply';
import { noSuchRoute } from '../rest/routes';

/** The last handler of a route. */
export function allowOnly(...methods: readonly string[]): RequestHandler {
  const allow = methods.flatMap((each) => (each === 'GET' ? ['GET', 'HEAD'] : [each])).join(', ');
  return (_request, response) => {
    const { method, mountPath, path } = exchangeOf(response.setHeader('allow', allow));
    throw new TenfootError(
      'METHOD_NOT_ALLOWED',
      `${quoted(mountPath + path)} does not take ${method}. Use ${listed(methods, 'or')}.`,
    );
  };
}

export function notFound(_request: Request, response: Response): never {
  throw noSuchRoute(exchangeOf(response));
}

/** Express's router and its static files refuse in their own words. */
function inOurWords(thrown: unknown, exchange: Exchange): unknown {
  if (thrown instanceof TenfootError) return thrown;
  const { status = 500 } = Object(thrown) as { status?: number };
  if (status >= 500) return thrown;
  if (!(thrown instanceof URIError)) return noSuchRoute(exchange);
  return badInput(
    `The path ${quoted(exchange.path)} is not valid percent-encoding. Write a percent sign as %25.`,
    'id',
  );
}

/** Sends whatever was thrown as a problem document, or in the shape that GraphQL clients read. */
export async function refuse(
  thrown: unknown,
  _request: Request,
  response: Response,
  _next: NextFunction,
): Promise<void> {
  if (response.headersSent) return void response.destroy();
  const exchange = exchangeOf(response);
  const error = noted(exchange, inOurWords(thrown, exchange));
  if (error.code === 'OVERLOADED') response.setHeader('retry-after', '1');
  // A static file may have been chosen already.
  response.removeHeader('content-encoding');
  await send(exchange, exchange.path === '/graphql' ? graphqlRefusal(error) : problemReply(error));
}
