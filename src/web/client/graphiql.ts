import { postGraphql } from './api';
import { byId } from './dom';
import { EXAMPLES } from './examples';

declare const GraphiQL: unknown;
declare const React: { createElement(component: unknown, properties: object): unknown };
declare const ReactDOM: { createRoot(container: Element): { render(element: unknown): void } };

interface Sent {
  readonly query: string;
  readonly operationName?: string | null;
}

/** Just after a change of tab, GraphiQL still sends the name of the last tab's operation. */
function withoutStaleName({ operationName, ...rest }: Sent): Sent {
  const names = Array.from(rest.query.matchAll(/\b(?:query|mutation)\s+(\w+)/g), ([, name]) => name);
  return names.includes(operationName ?? '') ? { ...rest, operationName } : rest;
}

async function fetcher(request: Sent, options?: { headers?: Record<string, string> }): Promise<unknown> {
  const typed = Object.entries(options?.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]);
  return (await postGraphql(withoutStaleName(request), Object.fromEntries(typed))).json();
}

const linked = new URLSearchParams(location.hash.slice(1)).get('query');
// Edits last as long as the tab, so that every new visit begins with the examples.
const storage = sessionStorage;
if (linked !== null) {
  for (const key of Object.keys(storage)) if (key.startsWith('graphiql:')) storage.removeItem(key);
  history.replaceState(null, '', location.pathname);
}

ReactDOM.createRoot(byId('graphiql')).render(
  React.createElement(GraphiQL, {
    fetcher,
    storage,
    defaultTabs: linked === null ? EXAMPLES : [{ query: linked }, ...EXAMPLES],
    defaultEditorToolsVisibility: true,
  }),
);
