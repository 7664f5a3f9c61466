import { badInput } from '../../core/errors';
import { quoted } from '../../core/words';
import type { Operation } from '../../operations/define';
import { isLookUp } from '../../operations/define/input';
import { nearest } from '../../operations/define/nearest';
import { OPERATIONS } from '../../operations/list';
import type { Exchange } from '../http/exchange';
import { HttpError, methodNotAllowed } from '../http/problem';

export type Method = 'GET' | 'POST';

export interface Match {
  readonly operation: Operation;
  readonly parameters: Readonly<Record<string, string>>;
}

export function methodsOf(operation: Operation): Method[] {
  if (operation.kind === 'download') return ['POST', 'GET'];
  return isLookUp(operation) ? ['GET'] : ['POST'];
}

export function pathParameters({ route }: Operation): string[] {
  return [...route.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => name);
}

const ROUTES = [...new Set<string>(OPERATIONS.map(({ route }) => route))];
const BY_ROUTE = new Map(ROUTES.map((route) => [route, OPERATIONS.filter((each) => each.route === route)]));
const TEMPLATES = ROUTES.filter((route) => route.includes('{')).map((route) => ({
  route,
  pattern: new RegExp(`^${route.replaceAll('.', '\\.').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
}));

function decoded(name: string, segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw badInput(`${quoted(segment)} in the path is not valid percent-encoding. Write a percent sign as %25.`, name);
  }
}

/** A fixed route wins over a template, so `/v1/spells/cast` is never a spell. */
function locate(path: string): [route: string, parameters: Match['parameters']] | undefined {
  if (BY_ROUTE.has(path) && !path.includes('{')) return [path, {}];
  for (const { route, pattern } of TEMPLATES) {
    const groups = pattern.exec(path)?.groups;
    if (groups === undefined) continue;
    return [route, Object.fromEntries(Object.entries(groups).map(([name, text]) => [name, decoded(name, text)]))];
  }
  return undefined;
}

function similarRoutes(path: string): string[] {
  const sought = path.replace(/^\/(api\/)?(v\d+\/)?/, '');
  const last = sought.slice(sought.lastIndexOf('/') + 1);
  const filled = new Map(ROUTES.map((route) => [route.slice('/v1/'.length).replace(/\{\w+\}$/, () => last), route]));
  const named = nearest(
    last,
    OPERATIONS.map(({ name }) => name),
  ).map((name) => OPERATIONS.find((each) => each.name === name)?.route);
  return [...new Set([...nearest(sought, filled.keys()).map((each) => filled.get(each)), ...named])].filter(
    (route) => route !== undefined,
  );
}

export function noSuchRoute(path: string): HttpError {
  const suggestions = similarRoutes(path)
    .flatMap((route) => BY_ROUTE.get(route) ?? [])
    .slice(0, 5)
    .map((operation) => ({ id: operation.route, name: `${methodsOf(operation)[0]} ${operation.route}` }));
  const guess = suggestions[0] === undefined ? '' : ` Did you mean ${suggestions[0].name}?`;
  return new HttpError(
    404,
    'NOT_FOUND',
    `There is no route ${quoted(path)}.${guess} /docs lists them all.`,
    [],
    suggestions,
  );
}

export function matchRoute(exchange: Exchange): Match {
  const located = locate(exchange.path);
  if (located === undefined) throw noSuchRoute(exchange.path);
  const [route, parameters] = located;
  const offered = BY_ROUTE.get(route) ?? [];
  const method = exchange.reads ? 'GET' : exchange.method;
  const operation = offered.find((each) => methodsOf(each).some((allowed) => allowed === method));
  if (operation === undefined) throw methodNotAllowed(exchange, offered.flatMap(methodsOf));
  return { operation, parameters };
}
