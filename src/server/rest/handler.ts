import { TenfootError } from '../../core/errors';
import { prepare, type Call } from '../../operations/define/prepare';
import { SIGNATURE } from '../access/keys';
import type { Exchange } from '../http/exchange';
import { KeptReplies } from '../http/kept';
import { HttpError } from '../http/problem';
import { lasting, type Reply } from '../http/reply';
import type { Handler, Parts } from '../parts';
import type { Product } from '../pool/job';
import { acceptedFormat, readInput, takeFormat } from './input';
import { matchRoute, type Match } from './routes';

function replyOf({ contentType, body, filename, seed }: Product): Reply {
  const headers: Record<string, string> = { 'content-type': contentType, 'cache-control': 'no-store' };
  if (filename !== undefined) {
    const shown = /^(image|text)\//.test(contentType) ? 'inline' : 'attachment';
    headers['content-disposition'] = `${shown}; filename="${filename.replace(/[^\w.-]+/g, '-')}"`;
  }
  // The round trip through bytes mends a lone surrogate, which cannot be percent-encoded.
  if (typeof seed === 'string') headers['x-seed'] = encodeURIComponent(Buffer.from(seed).toString());
  return { status: 200, body, headers };
}

/** Whether the same request always gets the same bytes. */
function isSettled({ operation, seed }: Call): boolean {
  if (operation.kind === 'download') return operation.labels === undefined || seed !== undefined;
  return operation.kind === 'query' && operation.method === 'GET';
}

/** A name that is not found is a 404 when it stands in the path. */
function located(error: unknown, { parameters }: Match): unknown {
  if (!(error instanceof TenfootError) || (error.code !== 'NOT_FOUND' && error.code !== 'AMBIGUOUS_NAME')) return error;
  const inPath = error.errors.some(({ path }) => Object.hasOwn(parameters, path));
  return inPath ? new HttpError(404, error.code, error.message, error.errors, error.suggestions) : error;
}

async function perform({ gate, runner }: Parts, exchange: Exchange, match: Match): Promise<Reply> {
  const { operation } = match;
  const query = new URLSearchParams(exchange.search);
  if (exchange.reads) query.delete(SIGNATURE);
  const format = takeFormat(exchange, operation, query);
  const given = await readInput(exchange, match, query, gate);
  const call = prepare(operation, given);
  await gate.charge(exchange, call.cost);
  const reply = replyOf(await runner.product(exchange, call, given, format));
  return isSettled(call) ? lasting(reply, gate.keys.required) : reply;
}

/** Serves everything under `/v1`. */
export function restHandler(parts: Parts): Handler {
  const kept = new KeptReplies();
  return async (exchange) => {
    await parts.gate.admit(exchange);
    const key = `${acceptedFormat(exchange)} ${exchange.request.url}`;
    const known = exchange.reads ? kept.find(exchange, key) : undefined;
    if (known !== undefined) return known;
    const match = matchRoute(exchange);
    exchange.operations = [match.operation.name];
    try {
      const reply = await perform(parts, exchange, match);
      return exchange.reads && 'etag' in reply.headers ? kept.keep(exchange, key, reply) : reply;
    } catch (error) {
      throw located(error, match);
    }
  };
}
