import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { badInput, limitExceeded, TenfootError } from '../../core/errors';
import { disclosed, statusOf } from '../http/problem';
import { jsonReply, type Reply } from '../http/reply';

const LONGEST_MESSAGE = 600;

type Located = Pick<GraphQLError, 'message' | 'path'> & { readonly originalError?: Error | undefined };

/** graphql-js quotes the value that it refuses, however large, and gives the reason after it. */
function shortened(message: string): string {
  const half = LONGEST_MESSAGE / 2;
  return message.length > LONGEST_MESSAGE ? `${message.slice(0, half)} … ${message.slice(-half)}` : message;
}

function ownFault({ message }: Located): TenfootError {
  if (message.startsWith('Maximum introspection depth')) return limitExceeded(`${message}. Select less deeply.`);
  if (message.startsWith('Can only perform a') || message.startsWith('GET requests only')) {
    return new TenfootError('METHOD_NOT_ALLOWED', 'An action is a mutation, which GET does not take. Use POST.');
  }
  const variable = /^Variable "\$(\w+)"(?:.* at "\w+([\w.[\]]*)";)?/s.exec(message);
  const path = (variable?.[2] ?? variable?.[1] ?? '').replace(/\[(\d+)\]/g, '.$1').replace(/^\./, '');
  return badInput(shortened(message), path);
}

export function isAboutArgument({ message }: Located): boolean {
  return message.startsWith('Argument "');
}

/** What lies behind a GraphQL error: what a resolver threw, or else a fault in the request itself. */
export function causeOf(error: Located): unknown {
  const cause = error.originalError;
  if (cause instanceof TenfootError) return cause;
  if (error.path === undefined || isAboutArgument(error)) return ownFault(error);
  return cause ?? error;
}

function extensionsOf({ code, message, errors, suggestions }: TenfootError): Record<string, unknown> {
  return { code, detail: message, errors, suggestions };
}

/** The one mapping of errors, for Apollo and the known documents alike. */
export function formatted(error: Located & Pick<GraphQLError, 'locations'>): GraphQLFormattedError {
  const shown = disclosed(causeOf(error));
  return { message: shown.message, locations: error.locations, path: error.path, extensions: extensionsOf(shown) };
}

/** A refusal of the whole request, in the shape that GraphQL clients read. */
export function graphqlRefusal(error: TenfootError): Reply {
  return jsonReply({ errors: [{ message: error.message, extensions: extensionsOf(error) }] }, statusOf(error));
}

/** The same, for Apollo to send. A failure of ours gets an empty path, or it would pass for a fault in the request. */
export function asGraphqlError(thrown: unknown): GraphQLError {
  const error = disclosed(thrown);
  const extensions = { http: { status: statusOf(error) } };
  const path = thrown instanceof TenfootError ? undefined : [];
  return new GraphQLError(error.message, { originalError: thrown as Error, path, extensions });
}
