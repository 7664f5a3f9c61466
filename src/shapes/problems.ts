import type { z } from 'zod';
import { TenfootError, type Problem } from '../core/errors';
import { isRecord } from '../core/is-record';
import { LIMITS } from '../core/limits';
import { nearest, wayOut } from '../core/nearest';
import { counted, grouped, listed, quoted } from '../core/words';
import { branchOf, fieldsOf, isInteger, itemOf, valuesOf, type Outline } from './outline';

type Issue = z.core.$ZodIssue;

const MOST_PROBLEMS = 10;
const MOST_FIELDS_SHOWN = 5;
const EXPECTED = new Map([
  ['string', 'text'],
  ['int', 'a whole number'],
  ['number', 'a number'],
  ['boolean', 'true or false'],
  ['array', 'a list'],
  ['object', 'an object'],
]);
const UNITS = new Map<string, readonly [string, string]>([
  ['string', ['character', 'characters']],
  ['array', ['entry', 'entries']],
]);
const NAMED_LIMITS = new Map<string, number>(Object.entries(LIMITS));
/**
 * Small limits are known by their field's name instead, since 10 or 100 is as often a range that the game sets. A face
 * that no die can show is simply wrong.
 */
const LARGE_LIMITS = new Set([...NAMED_LIMITS.values()].filter((limit) => limit > 100 && limit !== LIMITS.dieSides));

/** Where an issue lies: the type and value there, and the outermost state around it. */
interface IssuePlace {
  readonly path: string;
  readonly type: Outline | undefined;
  readonly value: unknown;
  readonly state: IssuePlace | undefined;
}

function step(place: IssuePlace, key: PropertyKey): IssuePlace {
  const { value } = place;
  const type = place.type && branchOf(place.type, value);
  const name = String(key);
  const next = {
    path: place.path === '' ? name : `${place.path}.${name}`,
    type: type === undefined ? undefined : (itemOf(type) ?? fieldsOf(type).get(name)),
    value:
      typeof value === 'object' && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined,
    state: place.state,
  };
  return { ...next, state: place.state ?? (next.type?.info?.kind === 'state' ? next : undefined) };
}

function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return 'a list';
  return isRecord(value) ? 'an object' : String(value);
}

/** A state in the wrong wrapping, or of the wrong kind, breaks every field at once: this names the one cause. */
function misplacedState({ path, type, value }: IssuePlace): Problem | undefined {
  const say = (cause: string): Problem => ({ path, message: `${path} takes a ${type?.info?.name}, but ${cause}` });
  if (type === undefined || value === undefined) return undefined;
  if (!isRecord(value)) return say(`got ${shown(value)}. Send the "state" object of an earlier result.`);
  const kindField = fieldsOf(type).get('kind');
  const kinds = kindField === undefined ? [] : valuesOf(kindField);
  if (kinds.length === 0 || kinds.includes(value.kind)) return undefined;
  if (isRecord(value.state)) return say('got the whole view around one. Send only its "state".');
  if (isRecord(value.result)) return say('got a whole answer. Send only the "state" inside its "result".');
  if (typeof value.kind !== 'string') return undefined;
  return say(`this state's kind is ${quoted(value.kind)}. Send one of kind ${shown(kinds[0])}.`);
}

function bound(origin: string, amount: number | bigint, relation: string): string {
  const unit = UNITS.get(origin);
  return unit === undefined
    ? `must be ${relation} ${grouped(Number(amount))}`
    : `must have ${relation} ${counted(Number(amount), ...unit)}`;
}

function complaint(issue: Issue, { type, value }: IssuePlace): string | undefined {
  const got = typeof value === 'number' ? `, not ${value}.` : '.';
  if (value === undefined && issue.code !== 'custom') return `is required. ${type?.description ?? ''}`.trim();
  switch (issue.code) {
    case 'invalid_type': {
      const expected = EXPECTED.get(type !== undefined && isInteger(type) ? 'int' : issue.expected) ?? issue.expected;
      const fields = type === undefined ? [] : [...fieldsOf(type).keys()].slice(0, MOST_FIELDS_SHOWN);
      return `must be ${expected}, not ${shown(value)}.${fields.length > 0 ? ` Its fields include ${listed(fields)}.` : ''}`;
    }
    case 'too_big':
      return bound(issue.origin, issue.maximum, issue.inclusive === false ? 'less than' : 'at most') + got;
    case 'too_small':
      return bound(issue.origin, issue.minimum, issue.inclusive === false ? 'more than' : 'at least') + got;
    case 'invalid_value':
      return `cannot be ${shown(value)}. ${wayOut(String(isRecord(value) || Array.isArray(value) ? '' : value), issue.values.map(String), 'Use one of')}`;
    case 'invalid_union':
      if ('options' in issue && issue.options)
        return `cannot be ${shown(value)}. ${wayOut(typeof value === 'string' ? value : '', issue.options.map(String), 'Use one of')}`;
      return issue.message === 'Invalid input'
        ? `cannot be ${shown(value)}. ${type?.description ?? ''}`.trim()
        : undefined;
    default:
      return undefined;
  }
}

/** `listedFor` has the types whose fields this refusal has listed already. Once is enough. */
function unknownFields(keys: readonly string[], place: IssuePlace, listedFor: Set<unknown>): Problem[] {
  const { path } = place;
  const type = place.type && branchOf(place.type, place.value);
  const known = type === undefined ? [] : [...fieldsOf(type).keys()];
  return keys.slice(0, MOST_PROBLEMS).map((key) => {
    const needsList = nearest(key, known).length === 0;
    const advice = needsList && listedFor.has(type?.bare) ? '' : ` ${wayOut(key, known, 'Known fields')}`;
    if (needsList) listedFor.add(type?.bare);
    return {
      path: (path === '' ? '' : `${path}.`) + key.slice(0, LIMITS.nameLength),
      message: `Unknown field ${quoted(key)}${path === '' ? '' : ` in ${path}`}.${advice}`,
    };
  });
}

function problemsOf(issue: Issue, place: IssuePlace, listedFor: Set<unknown>): Problem[] {
  const misplaced = place.state === undefined ? undefined : misplacedState(place.state);
  if (misplaced !== undefined) return [misplaced];
  if (issue.code === 'unrecognized_keys') return unknownFields(issue.keys, place, listedFor);
  const { path } = place;
  const ours = complaint(issue, place);
  if (ours !== undefined) return [{ path, message: `${path === '' ? 'The input' : path} ${ours}` }];
  return [{ path, message: path === '' ? issue.message : `${path}: ${issue.message}` }];
}

function passesLimit(issue: Issue, place: IssuePlace): boolean {
  if (issue.code !== 'too_big' || place.state !== undefined) return false;
  const most = Number(issue.maximum);
  return UNITS.has(issue.origin) || LARGE_LIMITS.has(most) || NAMED_LIMITS.get(String(issue.path.at(-1))) === most;
}

/** How badly a value suits one branch of a union: by its type, or else by the fields that the branch does not know. */
function misfit(branch: readonly Issue[]): number {
  const own = branch.filter(({ path }) => path.length === 0);
  if (own.some(({ code }) => code === 'invalid_type')) return Infinity;
  return own.find((each) => each.code === 'unrecognized_keys')?.keys.length ?? 0;
}

/** A union reports every branch; the one that the value suits best is the one that the caller meant. */
function meant(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const least = Math.min(...issue.errors.map(misfit));
  const [branch, rival] = issue.errors.filter((each) => misfit(each) === least);
  if (branch === undefined || rival !== undefined) return [issue];
  return branch.slice(0, MOST_PROBLEMS).flatMap((each) => meant({ ...each, path: [...issue.path, ...each.path] }));
}

/** One refusal for all that a schema found wrong with `input`. An unknown field comes first: it is often the cause. */
export function refusalOf(issues: readonly Issue[], type: Outline, input: unknown): TenfootError {
  const root: IssuePlace = { path: '', type, value: input, state: undefined };
  const found = issues
    .slice(0, MOST_PROBLEMS * 5)
    .flatMap(meant)
    .sort((a, b) => Number(b.code === 'unrecognized_keys') - Number(a.code === 'unrecognized_keys'))
    .map((issue) => ({ issue, place: issue.path.reduce(step, root) }));
  const listedFor = new Set();
  const all = found.flatMap(({ issue, place }) => problemsOf(issue, place, listedFor));
  const problems = all.filter((each, index) => all.findIndex(({ path }) => path === each.path) === index);
  const message = problems.slice(0, 3).map((problem) => problem.message);
  const code = found.every(({ issue, place }) => passesLimit(issue, place)) ? 'LIMIT_EXCEEDED' : 'BAD_INPUT';
  return new TenfootError(code, message.join(' '), problems.slice(0, MOST_PROBLEMS));
}

/** Every problem that a schema found with `value`, which stands at `path` in a document. */
export function problemsIn(issues: readonly Issue[], type: Outline, value: unknown, path: string): Problem[] {
  const root: IssuePlace = { path, type, value, state: undefined };
  const listedFor = new Set();
  return issues.flatMap(meant).flatMap((issue) => problemsOf(issue, issue.path.reduce(step, root), listedFor));
}
