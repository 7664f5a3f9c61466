export const ERROR_CODES = [
  'BAD_INPUT',
  'NOT_FOUND',
  'AMBIGUOUS_NAME',
  'METHOD_NOT_ALLOWED',
  'RULE_VIOLATION',
  'LIMIT_EXCEEDED',
  'UNAUTHORIZED',
  'RATE_LIMITED',
  'OVERLOADED',
  'TIMEOUT',
  'INTERNAL',
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

/** One fault in an input. The path is dotted, as in `sides.0.combatants.1.weapon`; the whole input is `''`. */
export interface Problem {
  readonly path: string;
  readonly message: string;
}

export interface Suggestion {
  readonly id: string;
  readonly name: string;
}

/** A refusal that the caller can act on. Its message names the cause and the way out. */
export class TenfootError extends Error {
  override readonly name = 'TenfootError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly errors: readonly Problem[] = [],
    readonly suggestions: readonly Suggestion[] = [],
  ) {
    super(message);
  }
}

function refusal(code: ErrorCode): (message: string, path?: string) => TenfootError {
  return (message, path = '') => new TenfootError(code, message, [{ path, message }]);
}

export const badInput = refusal('BAD_INPUT');
export const ruleViolation = refusal('RULE_VIOLATION');
export const limitExceeded = refusal('LIMIT_EXCEEDED');

/** The problems of one part of an input, with that part's path in front of theirs. */
export function under(path: string, problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => ({ ...problem, path: problem.path === '' ? path : `${path}.${problem.path}` }));
}

/** Runs `work` on one part of an input, and puts that part's path in front of the paths of whatever it refuses. */
export function at<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TenfootError)) throw error;
    throw new TenfootError(error.code, error.message, under(path, error.errors), error.suggestions);
  }
}

/** For what the data or an earlier check guarantees. A miss is our bug, so it is a plain error. */
export function required<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}
