import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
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
import { disclosed, noted } from '../http/problem';
import { cacheControl } from '../http/reply';
import type { Documents } from './documents';
import { asGraphqlError, causeOf, formatted } from './errors';
import type { Execution } from './execution';
import { planOf } from './plan';
import type { Resolving } from './schema';
import type { Screened } from './screen';

/** Apollo copies its context, so the execution is held rather than inherited. */
export interface ApolloContext extends Resolving {
  readonly execution: Execution;
  readonly screened: Screened | undefined;
}

function formatError(standard: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  // Clients of persisted queries wait for this very error.
  if (standard.extensions?.code === 'PERSISTED_QUERY_NOT_FOUND') return standard;
  if (error instanceof GraphQLError) return formatted(error);
  const { message, extensions } = formatted({ message: '', path: [], locations: undefined });
  return { message, extensions };
}

function admission(
  schema: GraphQLSchema,
  documents: Documents,
  keysRequired: boolean,
): ApolloServerPlugin<ApolloContext> {
  return {
    requestDidStart: async ({ contextValue: { execution, screened } }) => ({
      async didResolveOperation({ source, request, operation }) {
        if (operation === undefined) return;
        try {
          const { document, selections } = required(screened, 'screened document');
          const definition = required(getOperationAST(document, request.operationName), 'operation');
          const plan = planOf(schema, definition, required(selections.get(definition), 'selections'));
          documents.accept(source, request.operationName, plan);
          await execution.admit(plan, request.variables ?? {});
        } catch (error) {
          noted(execution.exchange, error);
          throw asGraphqlError(disclosed(error));
        }
      },
      async didEncounterErrors({ errors }) {
        for (const error of errors) noted(execution.exchange, causeOf(error));
      },
      async willSendResponse({ response: { http }, errors }) {
        const { reads, headers } = execution.exchange;
        for (const [name, value] of Object.entries(headers))
          if (/^(rate|retry)/.test(name)) http.headers.set(name, value);
        http.headers.set('cache-control', reads && errors === undefined ? cacheControl(keysRequired) : 'no-store');
      },
    }),
  };
}

export async function startApollo(
  schema: GraphQLSchema,
  documents: Documents,
  keysRequired: boolean,
): Promise<ApolloServer<ApolloContext>> {
  const { persisted } = documents;
  const apollo = new ApolloServer<ApolloContext>({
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
    // A document that comes again is run compiled, and does not reach Apollo.
    documentStore: null,
    stringifyResult: (result) => JSON.stringify(result),
    persistedQueries: {
      cache: {
        get: async (key) => persisted.get(key),
        set: async (key, source) => void persisted.set(key, source),
        delete: async (key) => persisted.delete(key),
      },
    },
    plugins: [
      admission(schema, documents, keysRequired),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
