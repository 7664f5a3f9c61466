import type { Problem, Suggestion } from '../../core/errors';
import { keyHeader } from './api-key';
import { graphqlOf, type Call } from './call';

interface Details {
  readonly code?: string;
  readonly errors?: readonly Problem[];
  readonly suggestions?: readonly Suggestion[];
}

interface Reply<Answer> {
  readonly data?: Readonly<Record<string, Answer | null>>;
  readonly errors?: readonly { readonly message: string; readonly extensions?: Details }[];
}

/** Why there is no answer, in the service's own words if it was reached. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }
}

/** Where the service is, which behind a proxy may be below the root. */
export const BASE = new URL('.', location.href).href.slice(0, -1);

export function postGraphql(request: object, headers: Record<string, string>, signal?: AbortSignal): Promise<Response> {
  return fetch(`${BASE}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...keyHeader(), ...headers },
    body: JSON.stringify(request),
    signal,
  });
}

export async function ask<Answer>(call: Call, signal?: AbortSignal): Promise<Answer> {
  const reply: Reply<Answer> = await postGraphql({ query: graphqlOf(call) }, {}, signal)
    .then((response) => response.json())
    .catch(() => ({}));
  signal?.throwIfAborted();
  const [error] = reply.errors ?? [];
  if (error !== undefined) throw new Refusal(error.message, error.extensions);
  const answer = reply.data?.[call.operation];
  if (answer === undefined || answer === null)
    throw new Refusal('The service did not answer. Check that it is running, then try again.');
  return answer;
}

/** A link that the service handed out, on this page's own origin whatever its public address is. */
export function local(link: string): string {
  return BASE + link.slice(link.indexOf('/v1/dungeons/'));
}
