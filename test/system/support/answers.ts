import { createHash } from 'node:crypto';
import { exampleInput, queryText } from '../../../scripts/generate/examples';
import type { Operation } from '../../../src/operations/define';
import { isLookUp } from '../../../src/operations/define/input';
import { OPERATIONS } from '../../../src/operations/list';
import { pathParameters } from '../../../src/server/rest/routes';
import { startServer } from './server';

const PAGES = ['/', '/docs', '/graphql'];
const DOCUMENT = 'mutation { rollCharacter(input: { seed: "crypt" }) { result { state } text } }';

/** A digest of each answer, by what was asked. */
export type Answers = Record<string, string>;

export function post(url: string, body: object, headers: Record<string, string> = {}): Promise<Response> {
  const sent = { 'content-type': 'application/json', ...headers };
  return fetch(url, { method: 'POST', headers: sent, body: JSON.stringify(body) });
}

function example(url: string, operation: Operation): Promise<Response> {
  const input = exampleInput(operation);
  if (!isLookUp(operation)) return post(url + operation.route, input);
  const query = new URLSearchParams(
    Object.entries(input).map(([name, value]): [string, string] => [name, queryText(value)]),
  );
  const path = operation.route.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(query.get(name)!));
  for (const name of pathParameters(operation)) query.delete(name);
  return fetch(`${url}${path}?${query}`);
}

/** The files that a page links to, or that a script imports. */
function needs(text: string, base: string): string[] {
  const links = text.matchAll(/(?:src|href)="(assets\/[^"]+)"|^import [^;]*?'(\.[^']+)';/gm);
  return [...links].map(([, asset, module]) => new URL(asset ?? module!, base).pathname);
}

/** Every operation's example, a GraphQL document, and the pages with all that they load. Fails on any refusal. */
export async function answersOf(url: string): Promise<Answers> {
  const answers: Answers = {};
  const note = async (name: string, response: Response): Promise<string> => {
    const body = Buffer.from(await response.arrayBuffer());
    if (!response.ok) throw new Error(`${name} was answered ${response.status}: ${body}`);
    answers[name] = createHash('sha256').update(body).digest('hex');
    return body.toString();
  };
  for (const operation of OPERATIONS) await note(operation.name, await example(url, operation));
  for (const name of ['a new document', 'a compiled document'])
    expect(await note(name, await post(`${url}/graphql`, { query: DOCUMENT }))).not.toContain('"errors"');
  const paths = new Set([...PAGES, '/openapi.json', '/openapi.yaml']);
  for (const path of paths) {
    const text = await note(path, await fetch(url + path, { headers: { accept: 'text/html' } }));
    for (const needed of needs(text, url + path)) paths.add(needed);
  }
  return answers;
}

/** What this checkout answers, as one process. Its own tests show that these are right, and that a PNG has its text. */
export async function expectedAnswers(): Promise<Answers> {
  const server = await startServer();
  return answersOf(server.url).finally(server.stop);
}
