import { Router, type RequestHandler } from 'express';
import type { Gate } from '../access/gate';
import { exchangeOf, type Exchange } from '../http/exchange';
import { readIncoming, type Incoming } from '../http/incoming';
import { KeptReplies, reuse } from '../http/kept';
import { HttpError } from '../http/problem';
import { send, type Reply } from '../http/reply';
import { allowOnly } from '../middleware/errors';
import type { Runner } from '../work/runner';
import { Apollo } from './apollo';
import { Documents, type Known } from './documents';
import { answerKnown, keyOf } from './known';
import { readRequest, sourceOf, type GraphqlRequest, type GraphqlTask } from './request';
import { createSchema } from './schema';

/** Even parsing a longer body can hold the event loop. The thread that does so checks the hash that is found here. */
const LONGEST_PARSED_HERE = 200_000;
const HASH = /"sha256Hash"\s*:\s*"([0-9a-f]{64})"/;

/** A request that has been read. */
interface Asked {
  readonly task: GraphqlTask;
  readonly request: GraphqlRequest;
  readonly known: Known | undefined;
}

export interface Graphql {
  /** To be mounted at `/graphql`. */
  readonly router: Router;
  read(incoming: Incoming): Asked;
  replyTo(exchange: Exchange, asked: Asked): Promise<Reply>;
}

/** A browser that has been sent here with no query gets GraphiQL, from the pages. */
const leavePages: RequestHandler = ({ method, headers }, response, next) => {
  const wantsPage = method === 'GET' && (headers.accept?.includes('text/html') ?? false);
  next(wantsPage && !/(^|&)(query|extensions)=/.test(exchangeOf(response).search) ? 'router' : undefined);
};

function checkContentType({ request, reads }: Exchange): void {
  const type = request.headers['content-type'];
  // `fetch` calls a body text/plain when it is given no type.
  if (reads || (type !== undefined && !type.startsWith('text/plain'))) return;
  throw new HttpError(415, 'BAD_INPUT', 'GraphQL needs a content type. Send "Content-Type: application/json".');
}

/** Apollo answers a document the first time. One that it has accepted is known, and is not validated again. */
export async function createGraphql(gate: Gate, runner: Runner): Promise<Graphql> {
  const schema = createSchema();
  const documents = new Documents(schema);
  const apollo = await Apollo.start(schema, documents);
  const kept = new KeptReplies();

  function read(incoming: Incoming): Asked {
    const request = readRequest(incoming);
    const task: GraphqlTask = { kind: 'graphql', incoming, persisted: documents.persistedAs(request.hash) };
    return { task, request, known: documents.known(request, sourceOf(request, task)) };
  }

  async function replyTo(exchange: Exchange, { task, request, known }: Asked): Promise<Reply> {
    const { incoming } = task;
    const key = known === undefined ? undefined : keyOf(known, incoming, request);
    const found = key === undefined ? undefined : kept.find(key);
    if (found !== undefined) return reuse(exchange, found);

    const reply = await runner.run(exchange, task, (attempt) => {
      attempt.budget.readBody(incoming.body);
      return (known && answerKnown(known, incoming, request, attempt)) ?? apollo.answer(task, request, attempt);
    });
    register(reply);
    return key === undefined || exchange.code !== undefined ? reply : kept.keep(exchange, key, reply);
  }

  async function replyUnread(exchange: Exchange, incoming: Incoming): Promise<Reply> {
    const persisted = documents.persistedAs(HASH.exec(incoming.body)?.[1]);
    const reply = await runner.runInPool(exchange, { kind: 'graphql', incoming, persisted });
    register(reply);
    return reply;
  }

  function register({ persists }: Reply): void {
    if (persists !== undefined) documents.persist(persists.hash, persists.query);
  }

  const answer: RequestHandler = async (_request, response) => {
    const exchange = exchangeOf(response);
    await gate.admit(exchange);
    checkContentType(exchange);
    const incoming = await readIncoming(exchange, gate);
    const isLarge = incoming.body.length > LONGEST_PARSED_HERE;
    await send(exchange, await (isLarge ? replyUnread(exchange, incoming) : replyTo(exchange, read(incoming))));
  };

  const router = Router();
  router.route('/').post(answer).get(leavePages, answer).all(allowOnly('POST', 'GET'));
  return { router, read, replyTo };
}
