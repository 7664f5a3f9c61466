import type * as Yaml from 'yaml';
import { badInput, limitExceeded } from '../core/errors';
import { CODE_FENCE, NO_BREAK_SPACES } from '../core/json';
import { LIMITS } from '../core/limits';
import { grouped, quoted } from '../core/words';
import { spend, WORK } from '../core/work';

/** The library searches the whole document for each alias. */
const MOST_ALIASES = 1_000;
/** What aliases of aliases may multiply to, as the library counts it. */
const MOST_EXPANSIONS = 2_000;

/** The usual ways in which a file gets spoiled, which the library's own words do not name. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  CODE_FENCE,
  [/^\s*\/[/*]/, 'It starts with a comment that neither YAML nor JSON has: take it out.'],
  [/^\u00a0|[:-]\u00a0/m, NO_BREAK_SPACES],
  [/\r(?!\n)/, 'Its lines end in a bare carriage return: save it with ordinary line ends.'],
];

function library(): typeof Yaml {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- 40 ms of start-up that most processes never need
  return require('yaml');
}

function tooDeep(what: string): Error {
  return limitExceeded(`${what} is nested deeper than the limit of ${LIMITS.jsonDepth} levels, or holds itself.`);
}

/** An alias can make a value hold itself, or make a short text stand for a huge one. */
function checkBounds(document: unknown, what: string): void {
  let size = 0;
  const measure = (value: unknown, depth: number): void => {
    size += typeof value === 'string' ? value.length + 1 : 1;
    if (depth > LIMITS.jsonDepth) throw tooDeep(what);
    if (size > LIMITS.bodyBytes) {
      throw limitExceeded(
        `${what} passes the limit of ${grouped(LIMITS.bodyBytes)} characters once its aliases are written out.`,
      );
    }
    if (typeof value === 'object' && value !== null) for (const part of Object.values(value)) measure(part, depth + 1);
  };
  measure(document, 0);
}

type Fault = Pick<Yaml.YAMLError, 'message'> & { readonly pos: readonly number[] };

/** Keys are compared here, since the library's own check takes the square of their number. */
function faultIn(document: Yaml.Document): Fault | undefined {
  const { visit, isScalar } = library();
  let fault: Fault | undefined;
  let aliases = 0;
  visit(document, {
    Alias(_key, { range }) {
      if (++aliases > MOST_ALIASES) fault ??= { message: `It has more than ${MOST_ALIASES} aliases`, pos: range ?? [] };
    },
    Map(_key, { items }) {
      const seen = new Set<unknown>();
      const twin = items
        .map(({ key }) => key)
        .filter(isScalar)
        .find(({ value }) => seen.has(value) || !seen.add(value));
      if (twin) fault ??= { message: `The key ${quoted(String(twin.value))} is given twice`, pos: twin.range ?? [] };
    },
  });
  return fault;
}

/** `what` names the text in a refusal. Under the `failsafe` schema every scalar is text. */
export function parseYaml(text: string, what: string, schema: 'core' | 'failsafe' = 'core'): unknown {
  spend(text.length * WORK.yamlCharacter);
  const { LineCounter, parseDocument } = library();
  const lineCounter = new LineCounter();
  const refusal = ({ message, pos: [offset] }: Fault): Error => {
    if (message.includes('call stack')) return tooDeep(what);
    const place = offset === undefined ? '' : ` at line ${lineCounter.linePos(offset).line}`;
    const said = message.startsWith('Source contains multiple') ? 'It holds several documents' : message.slice(0, 200);
    const advice = CAUSES.filter(([pattern]) => pattern.test(text)).map(([, words]) => words);
    return badInput([`${what} is not valid YAML${place}. ${said}.`, ...advice].join(' '));
  };
  let fault: Fault | undefined;
  let value: unknown;
  try {
    const document = parseDocument(text, {
      schema,
      lineCounter,
      merge: true,
      uniqueKeys: false,
      stringKeys: true,
      prettyErrors: false,
    });
    fault = document.errors[0] ?? faultIn(document);
    if (fault === undefined) value = document.toJS({ maxAliasCount: MOST_EXPANSIONS });
  } catch (error) {
    fault = { message: (error as Error).message, pos: [] };
  }
  if (fault !== undefined) throw refusal(fault);
  checkBounds(value, what);
  return value;
}
