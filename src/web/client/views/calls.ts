import { BASE } from '../api';
import { keptKey } from '../api-key';
import { curlOf, graphqlOf, type Call } from '../call';
import { h, type Child } from '../dom';
import { copyButton } from './copy';

function listing(id: string, name: string, code: string, extra?: Child): HTMLElement {
  const bar = h('header', {}, h('h3', {}, name), extra, copyButton(`Copy ${name}`, code));
  return h('div', { class: 'listing' }, bar, h('pre', { id, tabindex: 0 }, h('code', {}, code)));
}

/** The same call, for a terminal and for a GraphQL client. */
export function callListings(call: Call): HTMLElement[] {
  const { query, variables } = graphqlOf(call);
  const json = variables && JSON.stringify(variables);
  const open = h(
    'a',
    { href: `graphql#${new URLSearchParams({ query, ...(json && { variables: json }) })}` },
    'Open in GraphiQL',
  );
  return [
    h('h2', {}, 'Make this call yourself'),
    listing('curl', 'curl', curlOf(call, BASE, keptKey() !== null)),
    listing('graphql', 'GraphQL', query, open),
    ...(json === undefined ? [] : [listing('variables', 'Variables', json)]),
  ];
}
