import { badInput } from '../../core/errors';
import { isRecord } from '../../core/is-record';
import { checkDepth } from '../../core/json';
import { wayOut } from '../../core/nearest';
import { listed, quoted } from '../../core/words';
import type { Operation } from '../../operations/define';
import { outputOf } from '../../operations/define/envelope';
import { formatsOf, type Format } from '../../operations/define/formats';
import { inputOf } from '../../operations/define/input';
import { coerce } from '../../shapes/coerce';
import { fieldsOf, itemOf, outline } from '../../shapes/outline';
import { preferredType } from '../http/accept';
import { bodyJson } from '../http/form';
import type { Incoming } from '../http/incoming';
import { isFileBody } from './file-body';
import { pathParameters, type Method } from './routes';

export type Wanted = Format | 'json';
/** What stands in the path. */
export type Parameters = readonly (readonly [name: string, text: string])[];

export const BESIDE_A_BODY = ['seed', 'ruleset', 'packs', 'view'];
/** These are no part of the input. */
const ABOUT_THE_ANSWER = ['format', 'include'];
const BY_MEDIA_TYPE = new Map<string | undefined, Wanted>([
  ['text/plain', 'text'],
  ['text/markdown', 'markdown'],
]);

/** The values of `?format=`. A download has its one form, and takes no such parameter. */
export function formatsFor(operation: Operation): Wanted[] {
  if (operation.kind === 'download' || 'format' in operation.input) return [];
  return ['json', ...formatsOf(outline(outputOf(operation)))];
}

/** The input fields that the query string may give. */
export function queryFields(operation: Operation, method: Method): string[] {
  const inPath = pathParameters(operation);
  const names = [...fieldsOf(outline(inputOf(operation))).keys()].filter((name) => !inPath.includes(name));
  return method === 'GET' || operation.kind === 'download'
    ? names
    : names.filter((name) => BESIDE_A_BODY.includes(name));
}

export function acceptedFormat(accept: string | undefined): Wanted {
  if (accept === undefined || !accept.includes('text/')) return 'json';
  return BY_MEDIA_TYPE.get(preferredType(accept, ['application/json', 'text/plain', 'text/markdown'])) ?? 'json';
}

/** Takes `format` out of the query. It outranks `Accept`, and so does `including` a field, which asks for JSON. */
export function takeFormat(
  { accept }: Incoming,
  operation: Operation,
  query: URLSearchParams,
  including: boolean,
): Wanted {
  const formats = formatsFor(operation);
  if (formats.length === 0) return 'json';
  if (!query.has('format')) {
    const accepted = acceptedFormat(accept);
    return !including && formats.includes(accepted) ? accepted : 'json';
  }
  const asked = query.getAll('format').join(',');
  query.delete('format');
  const format = formats.find((each) => each === asked.trim().toLowerCase());
  if (format === undefined) {
    throw badInput(`${operation.name} has no format ${quoted(asked)}. Use ${listed(formats, 'or')}.`, 'format');
  }
  if (format === 'json' || !including) return format;
  throw badInput(
    `"include" adds fields to the JSON, which format=${format} replaces. Leave "format" out, and add ${format} to "include".`,
    'include',
  );
}

function fromQuery(operation: Operation, query: URLSearchParams): Record<string, unknown> {
  const fields = fieldsOf(outline(inputOf(operation)));
  const entries = [...new Set(query.keys())].map((name) => {
    const [field, values] = [fields.get(name), query.getAll(name)];
    if (field === undefined) return [name, values[0]];
    if (values.length > 1 && itemOf(field) === undefined)
      throw badInput(`${name} takes one value. Give it once.`, name);
    values.forEach(checkDepth);
    return [name, coerce(field, values.length > 1 ? values : values[0], 'query')];
  });
  return Object.fromEntries(entries);
}

function checkNames(operation: Operation, method: Method, query: URLSearchParams): void {
  const known = queryFields(operation, method);
  const unknown = [...query.keys()].find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const advice = queryFields(operation, 'GET').includes(unknown)
    ? 'Send it in the JSON body.'
    : wayOut(unknown, formatsFor(operation).length > 0 ? [...known, ...ABOUT_THE_ANSWER] : known, 'Known parameters');
  throw badInput(`Unknown query parameter ${quoted(unknown)}. ${advice}`, unknown.slice(0, 100));
}

function checkPlaces(operation: Operation, body: unknown): void {
  if (!isRecord(body)) return;
  const name = ABOUT_THE_ANSWER.find((each) => (body[each] ?? null) !== null);
  if (name === undefined || formatsFor(operation).length === 0) return;
  throw badInput(`"${name}" goes in the address, not in the body: ${operation.route}?${name}=text.`, name);
}

function merged(body: unknown, beside: Readonly<Record<string, unknown>>): unknown {
  if (!isRecord(body)) return body ?? beside;
  for (const [name, value] of Object.entries(beside)) {
    const other = body[name] ?? value;
    const plain = (each: unknown): string => (typeof each === 'object' ? JSON.stringify(each) : String(each));
    const same = name === 'seed' ? plain(other) === value : plain(other).toUpperCase() === plain(value).toUpperCase();
    if (!same) throw badInput(`The address and the body give different values for ${name}. Give it once.`, name);
  }
  return { ...body, ...beside };
}

/** One input from the path, the query string and the body. */
export function readInput(
  incoming: Incoming,
  operation: Operation,
  parameters: Parameters,
  query: URLSearchParams,
): unknown {
  if (query.size > 0) checkNames(operation, incoming.method, query);
  // What stands in a path is a name, so it needs no reading.
  const inAddress = query.size > 0 ? fromQuery(operation, query) : {};
  for (const [name, text] of parameters) inAddress[name] = text;
  if (incoming.method === 'GET') return inAddress;
  const { file } = operation;
  if (file && isFileBody(operation, file, incoming.body)) return { ...inAddress, [file.field]: incoming.body };
  const body = bodyJson(incoming, (form) => fromQuery(operation, form));
  checkPlaces(operation, body);
  return merged(body, inAddress);
}
