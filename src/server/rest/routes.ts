import { nearest } from '../../core/nearest';
import { quoted } from '../../core/words';
import type { Operation } from '../../operations/define';
import { isLookUp } from '../../operations/define/input';
import { OPERATIONS } from '../../operations/list';
import type { Exchange } from '../http/exchange';
import { HttpError } from '../http/problem';

export type Method = 'GET' | 'POST';

export function methodsOf(operation: Operation): Method[] {
  if (operation.kind === 'download') return ['POST', 'GET'];
  return isLookUp(operation) ? ['GET'] : ['POST'];
}

export function pathParameters({ route }: Operation): string[] {
  return [...route.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => name);
}

const ROUTES = [...new Set<string>(OPERATIONS.map(({ route }) => route))];

/** Fixed routes come before templates, so that `/v1/spells/cast` is never a spell. */
export const OPERATIONS_BY_ROUTE: ReadonlyMap<string, readonly Operation[]> = new Map(
  ROUTES.toSorted((a, b) => Number(a.includes('{')) - Number(b.includes('{'))).map((route) => [
    route,
    OPERATIONS.filter((each) => each.route === route),
  ]),
);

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

export function noSuchRoute({ mountPath, path }: Exchange): HttpError {
  const suggestions = similarRoutes(path)
    .flatMap((route) => OPERATIONS_BY_ROUTE.get(route) ?? [])
    .slice(0, 5)
    .map((operation) => ({ id: operation.route, name: `${methodsOf(operation)[0]} ${mountPath}${operation.route}` }));
  const guess = suggestions[0] === undefined ? '' : ` Did you mean ${suggestions[0].name}?`;
  return new HttpError(
    404,
    'NOT_FOUND',
    `There is no route ${quoted(mountPath + path)}.${guess} ${mountPath}/docs lists them all.`,
    [],
    suggestions,
  );
}
