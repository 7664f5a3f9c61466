/** A state or a pack, which GraphQL takes as a variable and REST in its place. */
export class Variable {
  constructor(
    readonly name: string,
    readonly type: string,
    readonly value: object,
  ) {}

  toJSON(): object {
    return this.value;
  }
}

export type Value = string | number | boolean | undefined | Variable | readonly Value[] | Input;
export interface Input {
  readonly [field: string]: Value;
}

/** One use of an operation, in enough detail to write it for either transport. */
export interface Call {
  readonly operation: string;
  /** A look-up is a query and a GET; a calculation a query and a POST, and an action a mutation and a POST. */
  readonly kind: 'look-up' | 'calculation' | 'action';
  readonly route: string;
  readonly input: Input;
  /** The GraphQL fields to select, a line to each entry. */
  readonly fields: readonly string[];
}

const ENUM_FIELDS = ['ruleset', 'supplements', 'view', 'kind', 'class', 'alignment', 'setting', 'tactics'];
const LONGEST_LINE = 72;

function given(input: Input): [string, Value][] {
  return Object.entries(input).filter(([, value]) => value !== undefined);
}

function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

function indented(lines: readonly string[]): string {
  return lines.join('\n').replace(/^/gm, '  ');
}

function bracketed(open: string, parts: readonly string[], close: string): string {
  const line = open === '{' ? `{ ${parts.join(', ')} }` : open + parts.join(', ') + close;
  return line.length <= LONGEST_LINE ? line : `${open}\n${indented(parts)}\n${close}`;
}

function pairs(input: Input): string[] {
  return given(input).map(([field, value]) => `${field}: ${literal(value, field)}`);
}

function literal(value: Value, field: string): string {
  if (value instanceof Variable) return `$${value.name}`;
  if (isList(value)) {
    const items = value.map((item) => literal(item, field));
    return bracketed('[', items, ']');
  }
  if (typeof value === 'object') return bracketed('{', pairs(value), '}');
  const isEnum = typeof value === 'string' && ENUM_FIELDS.includes(field) && /^[A-Z_]+$/.test(value);
  return isEnum ? value : JSON.stringify(value);
}

function variablesIn(value: Value): Variable[] {
  if (value instanceof Variable) return [value];
  return typeof value === 'object' ? Object.values(value).flatMap(variablesIn) : [];
}

export interface GraphqlRequest {
  readonly query: string;
  readonly variables?: Readonly<Record<string, Variable>>;
}

export function graphqlOf({ operation, kind, input, fields }: Call): GraphqlRequest {
  const args = kind === 'look-up' ? bracketed('(', pairs(input), ')') : `(input: ${literal(input, 'input')})`;
  const root = `${operation}${args} {\n${indented(fields)}\n}`;
  const [keyword, body] = [kind === 'action' ? 'mutation' : 'query', `{\n${indented([root])}\n}`];
  const variables = variablesIn(input);
  if (variables.length === 0) return { query: `${keyword} ${body}` };
  const declared = variables.map(({ name, type }) => `$${name}: ${type}`);
  return {
    query: `${keyword} ${bracketed('(', declared, ')')} ${body}`,
    variables: Object.fromEntries(variables.map((each) => [each.name, each])),
  };
}

function shellQuoted(text: string): string {
  return /^[\w:/.%-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function addressOf({ route, input }: Call): string {
  const inQuery = given(input).filter(([field]) => !route.includes(`{${field}}`));
  const query = new URLSearchParams(inQuery.map(([field, value]) => [field, String(value)]));
  const path = route.replace(/\{(\w+)\}/g, (_, field: string) => encodeURIComponent(String(input[field])));
  return inQuery.length === 0 ? path : `${path}?${query}`;
}

function command(address: string, needsKey: boolean, body?: object): string {
  return [
    `curl -s ${shellQuoted(address)}`,
    ...(address.endsWith('/graphql') ? [] : ["-H 'Accept: text/plain'"]),
    ...(needsKey ? ['-H "Authorization: Bearer $TENFOOT_KEY"'] : []),
    ...(body === undefined ? [] : [`-d ${shellQuoted(JSON.stringify(body))}`]),
  ].join(' \\\n  ');
}

/** `base` has no trailing slash. A key is never written out: the command reads it from the environment. */
export function curlOf(call: Call, base: string, needsKey: boolean): string {
  if (call.kind !== 'look-up') return command(base + call.route, needsKey, call.input);
  // A REST look-up has no body to carry a pack in.
  const request = graphqlOf(call);
  return request.variables ? command(`${base}/graphql`, needsKey, request) : command(base + addressOf(call), needsKey);
}
