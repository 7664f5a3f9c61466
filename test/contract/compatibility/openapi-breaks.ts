interface Schema {
  $ref?: string;
  type?: string | string[];
  anyOf?: Schema[];
  enum?: unknown[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  [keyword: string]: unknown;
}

interface Body {
  required?: boolean;
  content?: Record<string, { schema?: Schema }>;
}

interface Route {
  operationId: string;
  parameters?: (Body & { name: string; schema?: Schema })[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Route>>;
  components: { schemas: Record<string, Schema> };
}

/** What a caller sends may only widen. What it is sent may only gain fields and enum values. */
type Side = 'sent' | 'answered';

const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];

function narrowings(was: Schema, now: Schema): string[] {
  return [
    ...CEILINGS.filter((bound) => Number(now[bound] ?? Infinity) < Number(was[bound] ?? Infinity)),
    ...FLOORS.filter((bound) => Number(now[bound] ?? -Infinity) > Number(was[bound] ?? -Infinity)),
    ...['pattern', 'const'].filter((keyword) => keyword in now && now[keyword] !== was[keyword]),
    ...('default' in was && JSON.stringify(was.default) !== JSON.stringify(now.default) ? ['default'] : []),
  ];
}

function missing<T>(wanted: readonly T[] = [], present: readonly T[] = []): T[] {
  return wanted.filter((entry) => !present.includes(entry));
}

function resolved(document: OpenApi, { $ref, ...own }: Schema): Schema {
  return $ref === undefined ? own : { ...document.components.schemas[$ref.split('/').at(-1)!], ...own };
}

function choices(document: OpenApi, schema: Schema): Schema[] {
  const { anyOf, type, ...rest } = resolved(document, schema);
  return anyOf ?? [type].flat().map((each) => ({ ...rest, type: each }));
}

function parametersOf({ parameters = [] }: Route): Schema {
  return {
    properties: Object.fromEntries(parameters.map((each) => [each.name, each.schema ?? contentOf(each)])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
}

function contentOf({ content = {} }: Body = {}): Schema {
  return { properties: Object.fromEntries(Object.entries(content).map(([type, { schema = {} }]) => [type, schema])) };
}

/** Each change from `released` to `current` that could stop a client of the first from working. */
export function openApiBreaks(released: OpenApi, current: OpenApi): string[] {
  const known = new Map<string, string[]>();

  function ofOneType(was: Schema, now: Schema, side: Side, at: string): string[] {
    const required = side === 'sent' ? missing(now.required, was.required) : missing(was.required, now.required);
    return [
      ...(side === 'sent' ? narrowings(was, now).map((keyword) => `${at} has another ${keyword}`) : []),
      ...(now.enum ? missing(was.enum ?? ['any value'], now.enum).map((value) => `${at} lost ${value}`) : []),
      ...required.map((name) => `${at}.${name} is ${side === 'sent' ? 'now required' : 'no longer sure to come'}`),
      ...Object.entries(was.properties ?? {}).flatMap(([name, part]) => {
        const counterpart = now.properties?.[name];
        return counterpart ? compare(part, counterpart, side, `${at}.${name}`) : [`${at}.${name} is gone`];
      }),
      ...(was.items && now.items ? compare(was.items, now.items, side, `${at}[]`) : []),
    ];
  }

  function ofEachType(was: Schema, now: Schema, side: Side, at: string): string[] {
    const [olds, news] = [choices(released, was), choices(current, now)];
    const added = missing(
      news.map((choice) => resolved(current, choice).type),
      olds.map((choice) => resolved(released, choice).type),
    );
    const lost = olds.flatMap((old) => {
      const { type } = resolved(released, old);
      const covering = side === 'sent' && type === 'integer' ? [type, 'number'] : [type];
      const attempts = news
        .filter((choice) => covering.includes(resolved(current, choice).type))
        .map((choice) => (old.$ref || choice.$ref ? compare : ofOneType)(old, choice, side, at));
      const closest = attempts.sort((a, b) => a.length - b.length)[0];
      return closest ?? (side === 'sent' ? [`${at} no longer takes ${type}`] : []);
    });
    return [...lost, ...(side === 'answered' ? added.map((type) => `${at} may now be ${type}`) : [])];
  }

  function compare(was: Schema, now: Schema, side: Side, at: string): string[] {
    if (was.$ref === undefined) return ofEachType(was, now, side, at);
    const key = JSON.stringify([side, was.$ref, now.$ref, was.default, now.default]);
    if (!known.has(key)) {
      // A type that holds itself finds this entry, and stops.
      known.set(key, []);
      known.set(key, ofEachType(was, now, side, was.$ref.split('/').at(-1)!));
    }
    return known.get(key)!;
  }

  function ofRoute(was: Route, now: Route | undefined, at: string): string[] {
    if (now?.operationId !== was.operationId) return [`${at} is no longer ${was.operationId}`];
    return [
      ...compare(parametersOf(was), parametersOf(now), 'sent', at),
      ...(now.requestBody?.required && !was.requestBody?.required ? [`${at} now needs a body`] : []),
      ...compare(contentOf(was.requestBody), contentOf(now.requestBody), 'sent', at),
      ...compare(contentOf(was.responses['200']), contentOf(now.responses['200']), 'answered', at),
    ];
  }

  const breaks = Object.entries(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, route]) =>
      ofRoute(route, current.paths[path]?.[method], `${method.toUpperCase()} ${path}`),
    ),
  );
  return [...new Set(breaks)];
}
