import type { Request } from 'express';
import type { Gate } from '../access/gate';
import { readText } from './body';
import { splitUrl, type Exchange } from './exchange';

/** What an answer depends on in an HTTP request, as plain data that can be sent to a thread. */
export interface Incoming {
  /** HEAD counts as GET. */
  readonly method: 'GET' | 'POST';
  /** The host and the whole path, for advice that repeats the call. */
  readonly address: string;
  readonly search: string;
  readonly accept: string | undefined;
  readonly contentType: string | undefined;
  readonly body: string;
}

export function incomingOf({ method, originalUrl, url, headers }: Request, body: string): Incoming {
  const { host = 'localhost', accept, 'content-type': contentType } = headers;
  const [path, search] = splitUrl(originalUrl ?? url);
  return { method: method === 'POST' ? 'POST' : 'GET', address: host + path, search, accept, contentType, body };
}

export async function readIncoming(exchange: Exchange, gate: Gate): Promise<Incoming> {
  return incomingOf(exchange.request, exchange.reads ? '' : await readText(exchange, gate));
}
