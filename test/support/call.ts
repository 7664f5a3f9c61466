import { z } from 'zod';
import { TenfootError } from '../../src/core/errors';
import type { Operation } from '../../src/operations/define';
import { outputOf, type Envelope } from '../../src/operations/define/envelope';
import { render, type Format, type Rendered } from '../../src/operations/define/formats';
import { outline } from '../../src/shapes/outline';
import { answer, download, plainLink, type Host } from '../../src/operations/define/perform';
import { prepare } from '../../src/operations/define/prepare';
import type { AnswerOf, InputOf } from '../../src/operations/define/signature';

const HOST: Host = {
  freshSeed: () => 'test',
  link: (route, query) => `http://localhost:4000${plainLink(route, query)}`,
};

/** Typed for the editor's sake, but open, since tests send bad input too. */
type Sent<O extends Operation> = InputOf<O> | object;

/** NaN and Infinity become null on the wire, where the output schema catches them. */
function overTheWire<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

function checkOutput(value: unknown, type: z.ZodType, name: string): void {
  const checked = type.safeParse(value);
  if (!checked.success) throw new Error(`${name} broke its output type:\n${z.prettifyError(checked.error)}`);
}

/**
 * Runs an operation as the service would, and fails if its answer breaks its output type or logs a label that it
 * does not declare. With no `seed`, the seed is `test`. A download gives `{ filename, body, contentType, seed }`.
 */
export function call<O extends Operation>(operation: O, input?: Sent<O>): AnswerOf<O>;
export function call(operation: Operation, input: object = {}): unknown {
  const prepared = prepare(operation, overTheWire(input));
  if (operation.kind === 'download') return download(prepared, HOST);
  const answered = overTheWire(answer(prepared, HOST));
  checkOutput(answered, outputOf(operation), operation.name);
  if (operation.kind !== 'action') return answered;
  const undeclared = (answered as Envelope<unknown>).rolls.find(({ label }) => !Object.hasOwn(operation.labels, label));
  if (undeclared !== undefined) throw new Error(`${operation.name} does not declare the label "${undeclared.label}"`);
  return answered;
}

/** The answer in one of its formats, for the input's `view`. */
export function formatted<O extends Operation, F extends Format>(operation: O, input: Sent<O>, format: F): Rendered[F] {
  const known: Operation = operation;
  if (known.kind === 'download') throw new Error(`${known.name} has no formats`);
  return render(outline(outputOf(known)), call(known, input), format, prepare(known, input));
}

export function text<O extends Operation>(operation: O, input: Sent<O> = {}): string {
  return formatted(operation, input, 'text');
}

export interface Refusal extends Pick<TenfootError, 'code' | 'message' | 'errors' | 'suggestions'> {
  /** The path of the first error. */
  readonly path: string | undefined;
}

/** How an operation refuses an input. Fails if it does not. */
export function refusal<O extends Operation>(operation: O, input: Sent<O>): Refusal {
  try {
    call(operation, input);
  } catch (error) {
    if (!(error instanceof TenfootError)) throw error;
    const { code, message, errors, suggestions } = error;
    return { code, message, errors, suggestions, path: errors[0]?.path };
  }
  throw new Error(`${operation.name} accepted what it should have refused`);
}
