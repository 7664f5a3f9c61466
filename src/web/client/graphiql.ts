import { postGraphql } from './api';
import { keepKey, keptKey } from './api-key';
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

const root = ReactDOM.createRoot(byId('graphiql'));
const keyForm = byId('key-form');
const keyInput = byId('key') as HTMLInputElement;

async function send(request: Sent, options?: { headers?: Record<string, string> }): Promise<unknown> {
  const typed = Object.entries(options?.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]);
  const response = await postGraphql(withoutStaleName(request), Object.fromEntries(typed));
  keyForm.hidden = response.status !== 401;
  byId('key-advice').textContent = keptKey() === null ? 'This service needs a key.' : 'That key does not fit.';
  return response.json();
}

// Edits last as long as the tab, so that every new visit begins with the examples.
const storage = sessionStorage;
const link = new URLSearchParams(location.hash.slice(1));
const linked = link.get('query');
const variables = link.get('variables') ?? '';
if (linked !== null) {
  // GraphiQL adds a tab for the contents of its editors, unless one of its stored tabs has just those.
  storage.setItem('graphiql:query', linked);
  storage.setItem('graphiql:variables', variables);
  storage.removeItem('graphiql:headers');
  history.replaceState(null, '', location.pathname);
}

let tries = 0;

/** GraphiQL asks for the schema whenever it has a new fetcher, and shows a `response` whenever that changes. */
function show(): void {
  root.render(
    React.createElement(GraphiQL, {
      fetcher: send.bind(null),
      response: tries++ % 2 === 0 ? '' : ' ',
      storage,
      defaultTabs: linked === null ? EXAMPLES : [{ query: linked, variables }, ...EXAMPLES],
      defaultEditorToolsVisibility: true,
      onEditHeaders: (headers: string) => /"authorization"\s*:\s*"[^"]+"[^]*}/i.test(headers) && retry(),
    }),
  );
}

function retry(): void {
  if (!keyForm.hidden) show();
}

keyForm.addEventListener('submit', (event) => {
  event.preventDefault();
  keepKey(keyInput.value.trim());
  retry();
});
// The key may have been given to the playground before Back led here.
addEventListener('pageshow', retry);
addEventListener('hashchange', () => location.hash.startsWith('#query=') && location.reload());
show();
