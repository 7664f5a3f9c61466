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

const NO_ANSWER = 'The service did not answer. Check that it is running, then try again.';

function send(route: string, body: object, headers: Record<string, string>, signal?: AbortSignal): Promise<Response> {
  return fetch(BASE + route, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...keyHeader(), ...headers },
    body: JSON.stringify(body),
    signal,
  });
}

export function postGraphql(request: object, headers: Record<string, string>, signal?: AbortSignal): Promise<Response> {
  return send('/graphql', request, headers, signal);
}

export async function ask<Answer>(call: Call, signal?: AbortSignal): Promise<Answer> {
  const reply: Reply<Answer> = await postGraphql(graphqlOf(call), {}, signal)
    .then((response) => response.json())
    .catch(() => ({}));
  signal?.throwIfAborted();
  const [error] = reply.errors ?? [];
  if (error !== undefined) throw new Refusal(error.message, error.extensions);
  const answer = reply.data?.[call.operation];
  if (answer === undefined || answer === null) throw new Refusal(NO_ANSWER);
  return answer;
}

async function accepted(route: string, input: object, signal?: AbortSignal): Promise<Response> {
  const response = await send(route, input, {}, signal).catch(() => undefined);
  if (response?.ok) return response;
  const problem: (Details & { readonly detail?: string }) | undefined = await response?.json().catch(() => undefined);
  signal?.throwIfAborted();
  throw new Refusal(problem?.detail ?? NO_ANSWER, problem);
}

/** The whole of a REST route's answer. */
export async function post<Answer>(route: string, input: object, signal?: AbortSignal): Promise<Answer> {
  return (await accepted(route, input, signal)).json();
}

/** A file, under the name that the service gives it. */
export async function postForFile(route: string, input: object): Promise<File> {
  const response = await accepted(route, input);
  const [, name = 'file'] = /filename="(.+?)"/.exec(response.headers.get('content-disposition') ?? '') ?? [];
  const content = await response.blob();
  return new File([content], name, { type: content.type });
}
