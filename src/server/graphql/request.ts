import { badInput, limitExceeded } from '../../core/errors';
import { isRecord } from '../../core/is-record';
import { parseJson } from '../../core/json';
import { LIMITS } from '../../core/limits';
import { grouped } from '../../core/words';
import { bodyJson } from '../http/form';
import type { Incoming } from '../http/incoming';
import type { Variables } from './variables';

export interface GraphqlTask {
  readonly kind: 'graphql';
  readonly incoming: Incoming;
  /** The document that its hash stands for, if it has one that is known. */
  readonly persisted: string | undefined;
}

export interface GraphqlRequest {
  readonly query: string | undefined;
  readonly operationName: string | undefined;
  readonly variables: Variables | undefined;
  readonly extensions: Variables | undefined;
  /** That of a persisted query, if it names one. */
  readonly hash: string | undefined;
}

const EXAMPLE = '{"query": "{ monsters { total } }"}';

function fromQuery(query: URLSearchParams): Variables {
  const entries = [...query].map(([name, text]) => [
    name,
    name === 'variables' || name === 'extensions' ? parseJson(text, name) : text,
  ]);
  return Object.fromEntries(entries);
}

function parameters(incoming: Incoming): unknown {
  const { method, search, contentType = '', body } = incoming;
  if (method === 'GET') return fromQuery(new URLSearchParams(search));
  return /^application\/graphql(;|$)/.test(contentType) ? { query: body } : bodyJson(incoming, fromQuery);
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

function persistedHash(extensions: Variables | undefined): string | undefined {
  const persisted = extensions?.persistedQuery ?? undefined;
  if (persisted === undefined) return undefined;
  if (isRecord(persisted) && persisted.version === 1 && typeof persisted.sha256Hash === 'string')
    return persisted.sha256Hash;
  throw badInput('A persisted query is named as {"version": 1, "sha256Hash": "..."}.', 'extensions.persistedQuery');
}

/** graphql-js finds the place of each error by counting the lines before it. */
export function countLines(source: string): number {
  const { length } = source.split(/\r\n|[\n\r]/, LIMITS.graphqlLines + 1);
  if (length <= LIMITS.graphqlLines) return length;
  throw limitExceeded(
    `The document is longer than the limit of ${grouped(LIMITS.graphqlLines)} lines. Take out blank lines and comments.`,
    'query',
  );
}

/** The parameters of GraphQL over HTTP, checked. */
export function readRequest(incoming: Incoming): GraphqlRequest {
  const given = parameters(incoming);
  if (Array.isArray(given))
    throw limitExceeded('Batches are not taken. Send one document, with an alias for each call.');
  if (!isRecord(given) || (text(given, 'query') === undefined && record(given, 'extensions') === undefined)) {
    throw badInput(`The request has no query. POST JSON such as ${EXAMPLE}.`, 'query');
  }
  const [query, extensions] = [text(given, 'query'), record(given, 'extensions')];
  if (query !== undefined && query.length > LIMITS.graphqlLines) countLines(query);
  return {
    query,
    operationName: text(given, 'operationName'),
    variables: record(given, 'variables'),
    extensions,
    hash: persistedHash(extensions),
  };
}

/** The document that a request sends, or names by its hash. */
export function sourceOf({ query, hash }: GraphqlRequest, { persisted }: GraphqlTask): string | undefined {
  return query ?? (hash === undefined ? undefined : persisted);
}
