import { limitExceeded } from '../../core/errors';
import type { Dialect } from './dialects';
import type { Expression } from './expression';
import { parsePool } from './parse-pool';
import { Scanner } from './scanner';

const MAX_NESTING = 32;

const PLUS = /\s*\+/y;
const MINUS = /\s*[-−–—‐‑]/y;
const TIMES = /\s*[*x×✕·]/iy;
const DIVIDED = /\s*[/÷]/y;
/** An unescaped plus in a query string arrives as a space, so `1d6 1` is `1d6+1`. */
const LOST_PLUS = /\s+(?=[\d(]|d[\d%])/iy;
const DIE = /\s*d/iy;
const SPACED_DIE = /\s+d[\d%]/iy;
const SIGNED_DIE = /\s*[-+]d[\d%]/iy;
const LABEL = /\s*\[[^[\]]*\]/y;
const COMMENT = /\s*#.*/sy;

export interface ParsedNotation {
  readonly expression: Expression;
  readonly dialects: readonly Dialect[];
}

export function parse(notation: string): ParsedNotation {
  const scanner = new Scanner(notation);
  if (scanner.sees(SIGNED_DIE)) scanner.dialects.add('signedDie');
  const expression = parseSum(scanner, 0);
  scanner.take(COMMENT);
  scanner.skipSpace();
  if (!scanner.done) throw scanner.expected('+, -, *, /, a [label] or a # comment');
  return { expression, dialects: [...scanner.dialects] };
}

function parseSum(scanner: Scanner, depth: number): Expression {
  let left = parseProduct(scanner, depth, false);
  for (;;) {
    const isLost = scanner.take(LOST_PLUS) !== undefined;
    const operator = isLost || scanner.take(PLUS) ? '+' : scanner.take(MINUS) ? '-' : undefined;
    if (operator === undefined) return left;
    if (isLost) scanner.dialects.add('lostPlus');
    left = { kind: 'operation', operator, left, right: parseProduct(scanner, depth, true) };
  }
}

function parseProduct(scanner: Scanner, depth: number, isAdded: boolean): Expression {
  let left = parseSigned(scanner, depth);
  for (;;) {
    const times = scanner.take(TIMES);
    const operator = times ? '*' : scanner.take(DIVIDED) ? '/' : undefined;
    if (operator === undefined) return left;
    if (times?.trim().toLowerCase() === 'x') scanner.dialects.add('x');
    if (operator === '/') scanner.dialects.add('division');
    if (isAdded) scanner.dialects.add('precedence');
    left = { kind: 'operation', operator, left, right: parseSigned(scanner, depth) };
  }
}

function parseSigned(scanner: Scanner, depth: number): Expression {
  if (scanner.take(MINUS)) return { kind: 'negative', inner: parseLabeled(scanner, depth) };
  scanner.take(PLUS);
  return parseLabeled(scanner, depth);
}

function parseLabeled(scanner: Scanner, depth: number): Expression {
  const inner = parseTerm(scanner, depth);
  const label = scanner.take(LABEL)?.trim().slice(1, -1).trim() ?? '';
  return label === '' ? inner : { kind: 'labeled', inner, label };
}

function parseTerm(scanner: Scanner, depth: number): Expression {
  scanner.skipSpace();
  if (scanner.take(/\(/y)) return parseGroup(scanner, depth + 1);
  const value = scanner.number();
  if (scanner.sees(SPACED_DIE)) scanner.dialects.add('spacedCount');
  if (scanner.take(DIE)) return parsePool(scanner, value ?? 1);
  if (value === undefined) throw scanner.expected('dice such as 3d6, or a number');
  return { kind: 'number', value };
}

function parseGroup(scanner: Scanner, depth: number): Expression {
  if (depth > MAX_NESTING) throw limitExceeded(`Parentheses nest at most ${MAX_NESTING} deep.`);
  const inner = parseSum(scanner, depth);
  if (!scanner.take(/\s*\)/y)) throw scanner.expected('a closing parenthesis');
  return inner;
}
