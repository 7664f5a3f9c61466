export type Value = string | number | boolean | undefined | readonly Value[] | Input;
export interface Input {
  readonly [field: string]: Value;
}

/** One use of an operation, in enough detail to write it for either transport. */
export interface Call {
  readonly operation: string;
  /** A look-up is a query and a GET; an action is a mutation and a POST. */
  readonly kind: 'look-up' | 'action';
  readonly route: string;
  readonly input: Input;
  /** The GraphQL fields to select, a line to each entry. */
  readonly fields: readonly string[];
}

const ENUM_FIELDS = ['ruleset', 'supplements', 'view', 'kind', 'class', 'alignment', 'setting'];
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
  if (isList(value)) {
    const items = value.map((item) => literal(item, field));
    return bracketed('[', items, ']');
  }
  if (typeof value === 'object') return bracketed('{', pairs(value), '}');
  const isEnum = typeof value === 'string' && ENUM_FIELDS.includes(field) && /^[A-Z_]+$/.test(value);
  return isEnum ? value : JSON.stringify(value);
}

export function graphqlOf({ operation, kind, input, fields }: Call): string {
  const args = kind === 'action' ? `(input: ${literal(input, 'input')})` : bracketed('(', pairs(input), ')');
  const root = `${operation}${args} {\n${indented(fields)}\n}`;
  return `${kind === 'action' ? 'mutation' : 'query'} {\n${indented([root])}\n}`;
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

/** `base` has no trailing slash. A key is never written out: the command reads it from the environment. */
export function curlOf(call: Call, base: string, needsKey: boolean): string {
  const isAction = call.kind === 'action';
  return [
    `curl -s ${shellQuoted(base + (isAction ? call.route : addressOf(call)))}`,
    "-H 'Accept: text/plain'",
    ...(needsKey ? ['-H "Authorization: Bearer $TENFOOT_KEY"'] : []),
    ...(isAction ? [`-d ${shellQuoted(JSON.stringify(call.input))}`] : []),
  ].join(' \\\n  ');
}
