import { queryText } from '../../scripts/generate/examples';
import type { Operation } from '../../src/operations/define';
import { methodsOf } from '../../src/server/rest/routes';

/** A GET, or with a body a POST. */
export interface Sent {
  readonly path: string;
  readonly body?: string;
}

export function overRest(operation: Operation, input: object, spoil: (text: string) => string = String): Sent {
  if (!methodsOf(operation).includes('GET')) return { path: operation.route, body: spoil(JSON.stringify(input)) };
  const fields = Object.entries(JSON.parse(JSON.stringify(input)));
  const query = new URLSearchParams(fields.map(([name, value]): [string, string] => [name, queryText(value)]));
  const path = operation.route.replace(/\{(\w+)\}/, (_, name) => {
    const text = query.get(name) ?? '';
    query.delete(name);
    return encodeURIComponent(text);
  });
  return { path: `${path}?${spoil(String(query).slice(0, 10_000))}` };
}
