import { badInput, limitExceeded } from '../../core/errors';
import { isRecord } from '../../operations/define/outline';
import type { Gate } from '../access/gate';
import { readText } from '../http/body';
import type { Exchange } from '../http/exchange';
import { bodyJson, parseJson } from '../http/json';
import { HttpError, methodNotAllowed } from '../http/problem';
import type { Variables } from './variables';

export interface GraphqlRequest {
  readonly query: string | undefined;
  readonly operationName: string | undefined;
  readonly variables: Variables | undefined;
  readonly extensions: Variables | undefined;
}

const EXAMPLE = '{"query": "{ monsters { total } }"}';

function fromQuery(query: URLSearchParams): Variables {
  const entries = [...query].map(([name, text]) => [
    name,
    name === 'variables' || name === 'extensions' ? parseJson(text, name) : text,
  ]);
  return Object.fromEntries(entries);
}

async function parameters(exchange: Exchange, gate: Gate): Promise<unknown> {
  if (exchange.method === 'GET') return fromQuery(new URLSearchParams(exchange.search));
  if (exchange.method !== 'POST') throw methodNotAllowed(exchange, ['POST', 'GET']);
  const type = exchange.request.headers['content-type'];
  // `fetch` calls a body text/plain when it is given no type.
  if (type === undefined || type.startsWith('text/plain')) {
    throw new HttpError(415, 'BAD_INPUT', 'GraphQL needs a content type. Send "Content-Type: application/json".');
  }
  const text = await readText(exchange, gate);
  return /^application\/graphql(;|$)/.test(type) ? { query: text } : bodyJson(exchange, text, fromQuery);
}

function text(given: Variables, name: string): string | undefined {
  const value = given[name] ?? undefined;
  if (value === undefined || typeof value === 'string') return value === '' ? undefined : value;
  throw badInput(`${name} must be text.`, name);
}

function record(given: Variables, name: string): Variables | undefined {
  const value = given[name] ?? undefined;
  if (value === undefined || isRecord(value)) return value;
  throw badInput(`${name} must be a JSON object.`, name);
}

/** The parameters of GraphQL over HTTP, checked. */
export async function readRequest(exchange: Exchange, gate: Gate): Promise<GraphqlRequest> {
  const given = await parameters(exchange, gate);
  if (Array.isArray(given))
    throw limitExceeded('Batches are not taken. Send one document, with an alias for each call.');
  if (!isRecord(given) || (text(given, 'query') === undefined && record(given, 'extensions') === undefined)) {
    throw badInput(`The request has no query. POST JSON such as ${EXAMPLE}.`, 'query');
  }
  return {
    query: text(given, 'query'),
    operationName: text(given, 'operationName'),
    variables: record(given, 'variables'),
    extensions: record(given, 'extensions'),
  };
}

/** The hash of a persisted query, if the request names one. */
export function persistedHash({ extensions }: GraphqlRequest): string | undefined {
  const persisted = extensions?.persistedQuery ?? undefined;
  if (persisted === undefined) return undefined;
  if (isRecord(persisted) && persisted.version === 1 && typeof persisted.sha256Hash === 'string')
    return persisted.sha256Hash;
  throw badInput('A persisted query is named as {"version": 1, "sha256Hash": "..."}.', 'extensions.persistedQuery');
}
