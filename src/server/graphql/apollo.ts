import { ApolloServer, HeaderMap, type ApolloServerPlugin, type HTTPGraphQLRequest } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { getOperationAST, GraphQLError, type GraphQLFormattedError, type GraphQLSchema } from 'graphql';
import { required } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import type { Incoming } from '../http/incoming';
import type { Reply } from '../http/reply';
import type { Attempt } from '../work/attempt';
import type { Documents } from './documents';
import { asGraphqlError, formatted } from './errors';
import { Execution } from './execution';
import { rootFieldsOf } from './root-fields';
import { sourceOf, type GraphqlRequest, type GraphqlTask } from './request';
import type { Resolving } from './schema';
import { screen, type Screened } from './screen';

/** For a document that is not known: it has to be validated, and may be compiled next. */
const SELECTIONS_PER_POINT = 200;

/** Apollo copies its context, so the execution is held rather than inherited. */
interface ApolloContext extends Resolving {
  readonly execution: Execution;
  readonly screened: Screened | undefined;
  readonly errors: GraphQLError[];
}

function formatError(standard: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  // Clients of persisted queries wait for this very error.
  if (standard.extensions?.code === 'PERSISTED_QUERY_NOT_FOUND') return standard;
  if (error instanceof GraphQLError) return formatted(error);
  const { message, extensions } = formatted({ message: '', path: [], locations: undefined });
  return { message, extensions };
}

function admission(schema: GraphQLSchema, documents: Documents | undefined): ApolloServerPlugin<ApolloContext> {
  return {
    requestDidStart: async ({ contextValue: context }) => ({
      async didResolveOperation({ source, request, operation }) {
        if (operation === undefined) return;
        try {
          const screened = required(context.screened, 'screened document');
          const definition = required(getOperationAST(screened.document, request.operationName), 'operation');
          const plan = rootFieldsOf(schema, definition, required(screened.selections.get(definition), 'selections'));
          documents?.accept(source, request.operationName, screened, plan);
          context.execution.admit(plan, request.variables ?? {});
        } catch (error) {
          throw asGraphqlError(error);
        }
      },
      async didEncounterErrors({ errors }) {
        context.errors.push(...errors);
      },
    }),
  };
}

/** The parameters have been read and checked, so Apollo is given them in their plainest form. */
function httpRequest(
  { method, accept = '*/*' }: Incoming,
  { hash, ...parameters }: GraphqlRequest,
): HTTPGraphQLRequest {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  const inAddress = method === 'GET' ? given : [];
  const texts = inAddress.map(([name, value]): [string, string] => [
    name,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  return {
    method,
    headers: new HeaderMap([
      ['accept', accept],
      ['content-type', 'application/json'],
    ]),
    search: String(new URLSearchParams(texts)),
    body: Object.fromEntries(given),
  };
}

/**
 * Apollo Server, through the interface that it offers to web frameworks. Its Express middleware would not do: that
 * sends the answer itself, and here a request may have to start again in a thread, which has an Apollo of its own.
 */
export class Apollo {
  private constructor(
    private readonly schema: GraphQLSchema,
    private readonly server: ApolloServer<ApolloContext>,
  ) {}

  /** What it accepts is told to `documents`. A thread has none, and knows no document twice. */
  static async start(schema: GraphQLSchema, documents?: Documents): Promise<Apollo> {
    const persisted = documents?.persisted;
    const server = new ApolloServer<ApolloContext>({
      schema,
      formatError,
      introspection: true,
      // There are no cookies and no side effects for a forged request to abuse.
      csrfPrevention: false,
      includeStacktraceInErrorResponses: false,
      stopOnTerminationSignals: false,
      parseOptions: { maxTokens: LIMITS.graphqlTokens },
      validationOptions: { maxErrors: 10 },
      executionOptions: { maxCoercionErrors: 10 },
      // A document that comes again is known, and does not reach Apollo.
      documentStore: null,
      stringifyResult: (result) => JSON.stringify(result),
      persistedQueries: {
        cache: {
          get: async (key) => persisted?.get(key),
          set: async (key, source) => void persisted?.set(key, source),
          delete: async (key) => persisted?.delete(key),
        },
      },
      plugins: [
        admission(schema, documents),
        ApolloServerPluginCacheControlDisabled(),
        ApolloServerPluginInlineTraceDisabled(),
        ApolloServerPluginLandingPageDisabled(),
        ApolloServerPluginSchemaReportingDisabled(),
        ApolloServerPluginUsageReportingDisabled(),
      ],
    });
    await server.start();
    return new Apollo(schema, server);
  }

  async answer(task: GraphqlTask, request: GraphqlRequest, attempt: Attempt): Promise<Reply> {
    const [{ incoming }, source] = [task, sourceOf(request, task)];
    const screened = source === undefined ? undefined : screen(source, attempt.budget);
    attempt.points = Math.floor((screened?.size ?? 0) / SELECTIONS_PER_POINT);
    const execution = new Execution(this.schema, attempt);
    const errors: GraphQLError[] = [];
    const {
      status = 200,
      headers,
      body,
    } = await this.server.executeHTTPGraphQLRequest({
      httpGraphQLRequest: httpRequest(incoming, { ...request, query: source }),
      context: async () => ({
        execution,
        screened,
        errors,
        answer: (key) => execution.answer(key),
        callOf: (key) => execution.callOf(key),
      }),
    });
    if (body.kind !== 'complete') throw new Error('Nothing in the schema is delivered in parts');
    const reply = {
      status,
      body: body.string,
      headers: { ...Object.fromEntries(headers), 'cache-control': 'no-store' },
    };
    const { query, hash } = request;
    const persists = status === 200 && query !== undefined && hash !== undefined ? { hash, query } : undefined;
    return { ...execution.finish(incoming, reply, errors), persists };
  }
}
