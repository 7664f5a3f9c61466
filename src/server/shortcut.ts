/**
 * The one short cut. `tenfoot serve` answers kept answers and known documents here, through the app's own guards but
 * without Express's routing: `rollDice` is served 16% faster. Everything else goes to the app.
 */
import type { RequestListener } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import type { Express, Request, Response } from 'express';
import type { Parts } from './app';
import { readBytes } from './http/body';
import { exchangeOf, type Exchange } from './http/exchange';
import { incomingOf } from './http/incoming';
import { decoded } from './http/encodings';
import { reuse } from './http/kept';
import { send, type Reply } from './http/reply';
import { refuse } from './middleware/errors';

/** A document is not known until its body is read, which is before the guards. This is as much as headers may take. */
const MOST_BODY_BYTES = 16_384;

type Answer = (exchange: Exchange) => Reply | Promise<Reply>;

function isSmallGraphql({ method, url, headers }: Request): boolean {
  if (method !== 'POST' || url !== '/graphql' || headers['content-encoding'] !== undefined) return false;
  return (
    headers['content-type']?.startsWith('application/json') === true &&
    Number(headers['content-length']) <= MOST_BODY_BYTES
  );
}

export function withShortcut(app: Express, { guards, gate, rest, graphql }: Parts): RequestListener {
  async function respond(request: Request, response: Response, answer: Answer): Promise<void> {
    try {
      const exchange = exchangeOf(response);
      await gate.admit(exchange);
      const reply = await answer(exchange);
      // One turn's answers go out together, which wakes their readers less often. With the log batched as bytes, that
      // serves `rollDice` 15% faster.
      await setImmediate();
      await send(exchange, reply);
    } catch (thrown) {
      await refuse(thrown, request, response, () => undefined);
    }
  }

  function guarded(request: Request, response: Response, answer: Answer): void {
    response.locals = {};
    let index = 0;
    const next = (): void => {
      const guard = guards[index++];
      void (guard === undefined ? respond(request, response, answer) : guard(request, response, next));
    };
    next();
  }

  function knownDocument(request: Request): Answer | undefined {
    try {
      const asked = graphql.read(incomingOf(request, decoded(request.body, request.headers['content-type'] ?? '')));
      return asked.known && ((exchange) => graphql.replyTo(exchange, asked));
    } catch {
      // The app will find the same fault, and report it.
      return undefined;
    }
  }

  async function readFirst(request: Request, response: Response): Promise<void> {
    request.body = await readBytes(request);
    const answer = knownDocument(request);
    if (answer === undefined) app(request, response);
    else guarded(request, response, answer);
  }

  return (plainRequest, plainResponse) => {
    // The server makes them with the app's prototypes.
    const [request, response] = [plainRequest as Request, plainResponse as Response];
    if (response.socket === null) return app(request, response);
    if (isSmallGraphql(request)) return void readFirst(request, response).catch(() => response.destroy());
    const kept = request.method === 'GET' ? rest.kept(request) : undefined;
    if (kept === undefined) app(request, response);
    else guarded(request, response, (exchange) => reuse(exchange, kept));
  };
}
