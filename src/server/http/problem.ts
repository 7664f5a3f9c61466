import { STATUS_CODES } from 'node:http';
import { TenfootError, type ErrorCode, type Problem, type Suggestion } from '../../core/errors';
import type { Notes } from './exchange';
import { jsonReply, type Reply } from './reply';

export const PROBLEM_TYPE = 'application/problem+json';

const STATUSES: Readonly<Record<ErrorCode, number>> = {
  BAD_INPUT: 400,
  UNAUTHORIZED: 401,
  METHOD_NOT_ALLOWED: 405,
  NOT_FOUND: 422,
  AMBIGUOUS_NAME: 422,
  RULE_VIOLATION: 422,
  LIMIT_EXCEEDED: 422,
  RATE_LIMITED: 429,
  INTERNAL: 500,
  OVERLOADED: 503,
  TIMEOUT: 503,
};

/** A refusal whose status is not the usual one for its code. */
export class HttpError extends TenfootError {
  constructor(
    readonly status: number,
    code: ErrorCode,
    message: string,
    errors: readonly Problem[] = [],
    suggestions: readonly Suggestion[] = [],
  ) {
    super(code, message, errors, suggestions);
  }
}

export function statusOf(error: TenfootError): number {
  return error instanceof HttpError ? error.status : STATUSES[error.code];
}

const INTERNAL = new TenfootError(
  'INTERNAL',
  'Something went wrong on our side. The operator can find it in the log by this answer’s X-Request-Id.',
);

/** What the caller is told of anything that was thrown. Of our own failures, that is nothing. */
export function disclosed(thrown: unknown): TenfootError {
  return thrown instanceof TenfootError ? thrown : INTERNAL;
}

/** Records something thrown for the log and the metrics, and gives what the caller is told of it. */
export function noted(notes: Notes, thrown: unknown): TenfootError {
  const error = disclosed(thrown);
  if (error === INTERNAL) notes.fault = thrown;
  notes.code = notes.fault === undefined ? error.code : 'INTERNAL';
  return error;
}

/** RFC 9457. */
export function problemReply(error: TenfootError): Reply {
  const { code, message: detail, errors, suggestions } = error;
  const status = statusOf(error);
  const problem = { type: 'about:blank', title: STATUS_CODES[status], status, code, detail, errors, suggestions };
  return jsonReply(problem, status, PROBLEM_TYPE);
}
