import { badInput, limitExceeded } from './errors';
import { LIMITS } from './limits';
import { quoted } from './words';

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\[]{}'].map((each) =>
  each.charCodeAt(0),
);

/**
 * A longer text could hold the parser up by its nesting alone. A shorter one is measured once it is parsed, which takes
 * an eighth off the time that a known pack adds to a request.
 */
const PARSED_UNSEEN = 100_000;

export const CUT_BY_CURL = 'If it came from curl -d @file, which cuts some files short, use --data-binary @file.';

export const NO_BREAK_SPACES = 'It has no-break spaces, as text copied from a page does: use plain ones.';
export const CODE_FENCE = [/^\s*```/, 'It starts with a Markdown code fence: send only what is inside.'] as const;

/** The usual ways in which JSON gets spoiled. Each pattern is tried on the text with its strings emptied. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/\0/, 'It holds zero bytes, as UTF-32 or a binary file does: save it as UTF-8.'],
  [
    /^\s*'/,
    'It starts with a single quote, which the Windows command prompt passes on: put it in a file and use --data-binary @file.',
  ],
  [/^[{[]$/, `Only its first character arrived. ${CUT_BY_CURL}`],
  CODE_FENCE,
  [/^@/, 'It looks like a file name: send the contents of the file.'],
  [/[“”]/, 'It has typographic quotes: use straight ones.'],
  [/'/, 'Names and text need double quotes.'],
  [/\/[/*]/, 'JSON has no comments: take them out.'],
  [/,\s*[}\]]/, 'Take out the comma before the closing bracket.'],
  [/[{,]\s*\w+\s*:/, 'Field names need double quotes, and a shell strips them unless the whole is in single quotes.'],
  [/\b(NaN|Infinity|undefined|None|True|False)\b/, 'JSON’s only bare words are true, false and null, in lower case.'],
  [/\u00a0/, NO_BREAK_SPACES],
];

export function nestedTooDeep(): Error {
  return limitExceeded(`The JSON is nested deeper than the limit of ${LIMITS.jsonDepth} levels. Flatten it.`);
}

export function checkDepth(text: string): void {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) inString = !inString;
    else if (inString) index += code === BACKSLASH ? 1 : 0;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if ((code === OPEN_LIST || code === OPEN_OBJECT) && ++depth > LIMITS.jsonDepth) throw nestedTooDeep();
  }
}

function syntaxAdvice(text: string, error: unknown): string {
  const position = /position (\d+)/.exec(String(error))?.[1];
  const before = text.slice(0, Number(position)).split('\n');
  const place = position === undefined ? '' : ` at line ${before.length}, column ${(before.at(-1)?.length ?? 0) + 1}`;
  const start = Math.max(0, Number(position ?? 0) - 2_000);
  const outside = text.slice(start, start + 4_000).replace(/"(?:[^"\\\n]|\\.)*"/g, '""');
  const cause = CAUSES.find(([pattern]) => pattern.test(outside))?.[1] ?? 'Check its brackets, commas and quotes.';
  return `${place}. ${cause}`;
}

function nestsPast(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (levels === 0) return true;
  if (Array.isArray(value)) return value.some((entry) => nestsPast(entry, levels - 1));
  for (const name in value) if (nestsPast(value[name as keyof object], levels - 1)) return true;
  return false;
}

/** `what` names the text in a refusal. */
export function parseJson(text: string, what: string): unknown {
  if (text.length > PARSED_UNSEEN) checkDepth(text);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    checkDepth(text);
    throw badInput(`${what} is not valid JSON${syntaxAdvice(text, error)}`);
  }
  if (nestsPast(value, LIMITS.jsonDepth)) throw nestedTooDeep();
  return value;
}

const KEY_OR_BRACE = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g;

/** For valid JSON that a person wrote, where the parser would keep a repeated key's last value and drop the others. */
export function checkKeysDiffer(text: string, what: string): void {
  const open: Set<string>[] = [];
  for (const { 0: token, 1: key = '', 2: colon, index } of text.matchAll(KEY_OR_BRACE)) {
    if (token === '{') open.push(new Set());
    if (token === '}') open.pop();
    if (colon === undefined) continue;
    if (open.at(-1)?.has(key)) {
      const line = text.slice(0, index).split('\n').length;
      throw badInput(`${what} gives the key ${quoted(key.slice(1, -1))} twice, at line ${line}. Merge the two.`);
    }
    open.at(-1)?.add(key);
  }
}
