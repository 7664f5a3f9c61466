import { required, TenfootError } from '../../core/errors';
import { metered } from '../../core/work';
import { outputOf } from '../../operations/define/envelope';
import { render } from '../../operations/define/formats';
import { answer, download, type Downloaded } from '../../operations/define/perform';
import { dependsOnPacks, prepare, type Call } from '../../operations/define/prepare';
import { operationNamed } from '../../operations/list';
import { outline } from '../../shapes/outline';
import { SIGNATURE } from '../access/keys';
import type { Incoming } from '../http/incoming';
import { HttpError } from '../http/problem';
import { JSON_TYPE, lasting, type Reply } from '../http/reply';
import type { Attempt } from '../work/attempt';
import { takeIncluded, withIncluded, type Included } from './include';
import { readInput, takeFormat, type Parameters, type Wanted } from './input';

export interface RestTask {
  readonly kind: 'rest';
  readonly operation: string;
  readonly parameters: Parameters;
  readonly incoming: Incoming;
}

const CONTENT_TYPES: Readonly<Record<Wanted, string>> = {
  json: JSON_TYPE,
  text: 'text/plain; charset=utf-8',
  markdown: 'text/markdown; charset=utf-8',
  discord: JSON_TYPE,
  foundry: JSON_TYPE,
};

function fileReply({ contentType, body, filename, seed }: Downloaded): Reply {
  const shown = /^(image|text)\//.test(contentType) ? 'inline' : 'attachment';
  const headers: Record<string, string> = {
    'content-type': contentType,
    'cache-control': 'no-store',
    'content-disposition': `${shown}; filename="${filename.replace(/[^\w.-]+/g, '-')}"`,
  };
  // The round trip through bytes mends a lone surrogate, which cannot be percent-encoded.
  if (seed !== null) headers['x-seed'] = encodeURIComponent(Buffer.from(seed).toString());
  return { status: 200, body, headers };
}

function replyTo(call: Call, wanted: Wanted, included: Included, attempt: Attempt): Reply {
  const { operation } = call;
  if (operation.kind === 'download') {
    const file = download(call, attempt);
    attempt.budget.writeFile(file.body.length);
    return fileReply(file);
  }
  const value = answer(call, attempt);
  attempt.budget.writeValue(value, wanted !== 'json');
  const shown =
    wanted === 'json'
      ? withIncluded(value, included, call, attempt.budget)
      : render(outline(outputOf(operation)), value, wanted, call);
  const body = typeof shown === 'string' ? shown : JSON.stringify(shown ?? null);
  return { status: 200, body, headers: { 'content-type': CONTENT_TYPES[wanted], 'cache-control': 'no-store' } };
}

/** Whether the same request always gets the same bytes. */
function isSettled({ operation, seed }: Call): boolean {
  if (operation.kind === 'download') return operation.labels === undefined || seed !== undefined;
  return operation.kind === 'query' && operation.method === 'GET';
}

/** A name that is not found is a 404 when it stands in the path. */
function located(error: unknown, parameters: Parameters): unknown {
  if (!(error instanceof TenfootError) || (error.code !== 'NOT_FOUND' && error.code !== 'AMBIGUOUS_NAME')) return error;
  const inPath = error.errors.some(({ path }) => parameters.some(([name]) => name === path));
  return inPath ? new HttpError(404, error.code, error.message, error.errors, error.suggestions) : error;
}

function perform({ operation: name, parameters, incoming }: RestTask, attempt: Attempt): Reply {
  const { budget } = attempt;
  const operation = required(operationNamed(name), `operation ${name}`);
  const query = new URLSearchParams(incoming.search);
  if (incoming.method === 'GET') query.delete(SIGNATURE);
  const included = takeIncluded(operation, query);
  const wanted = takeFormat(incoming, operation, query, included.size > 0);
  budget.readBody(incoming.body);
  const given = readInput(incoming, operation, parameters, query);
  budget.readInput(given);
  const call = prepare(operation, given, attempt.registry);
  budget.setPrice(call.cost);
  const reply = replyTo(call, wanted, included, attempt);
  return isSettled(call) ? lasting(reply, attempt.keysRequired, dependsOnPacks(call)) : reply;
}

/** Reads, checks and answers a REST request, on the event loop or in a thread. */
export function answerRest(task: RestTask, attempt: Attempt): Reply {
  try {
    return metered(attempt.budget, () => perform(task, attempt));
  } catch (error) {
    throw located(error, task.parameters);
  }
}
