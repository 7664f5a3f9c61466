import { execute, parseType, visit, type DocumentNode, type ExecutionResult, type GraphQLSchema } from 'graphql';
import { compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import type { RootFields } from './root-fields';
import type { GraphqlRequest } from './request';
import type { Resolving } from './schema';
import type { Screened } from './screen';
import type { Variables } from './variables';

/** Sizes are counted in selections and characters, which is what trees, plans and compiled code grow with. */
const ACCEPTED = { max: 500, maxSize: 4_000_000, maxEntrySize: 400_000 };
const PERSISTED = { max: 2_000, maxSize: 8_000_000, maxEntrySize: 100_000 };
const SIZE_OF_A_SELECTION = 200;
/** Compiling more would hold the event loop for too long. */
const MOST_COMPILED_SELECTIONS = 200;

type Run = (context: Resolving, variables: Variables) => ExecutionResult | Promise<ExecutionResult>;

export interface Known {
  /** Stands for the document in the keys of other caches. */
  readonly serial: number;
  readonly schema: GraphQLSchema;
  readonly plan: RootFields;
  /** Whether `run` is graphql-jit's, and not graphql-js's. */
  readonly compiled: boolean;
  readonly run: Run;
}

interface Accepted {
  readonly screened: Screened;
  readonly plan: RootFields;
  known?: Known;
}

function keyOf(source: string, operationName: string | undefined): string {
  return operationName === undefined ? ` ${source}` : `${JSON.stringify(operationName)} ${source}`;
}

/**
 * Variables are coerced before compiled code runs. Told their real types, graphql-jit would do it again, and take up to
 * 100 ms to write the code for that.
 */
function withUntypedVariables(document: DocumentNode): DocumentNode {
  const type = parseType('JSON');
  return visit(document, { VariableDefinition: { leave: ({ kind, variable }) => ({ kind, variable, type }) } });
}

function compile(schema: GraphQLSchema, document: DocumentNode, operationName: string | undefined): Run | undefined {
  // An answer's leaves are JSON already, as REST sends them. Not checking each again serves 100 uncached monsters a
  // third faster.
  const options = { disableLeafSerialization: true };
  const compiled = compileQuery(schema, withUntypedVariables(document), operationName, options);
  return isCompiledQuery(compiled) ? (context, variables) => compiled.query(undefined, context, variables) : undefined;
}

/** The documents that Apollo has accepted. One is compiled when it is seen again, as most are sent only once or often. */
export class Documents {
  /** Persisted queries, under the keys that Apollo gives them. */
  readonly persisted = new LRUCache<string, string>({ ...PERSISTED, sizeCalculation: (source) => source.length + 1 });
  private readonly accepted = new LRUCache<string, Accepted>({
    ...ACCEPTED,
    sizeCalculation: ({ screened }, key) => key.length + screened.size * SIZE_OF_A_SELECTION,
  });
  private serial = 0;

  constructor(private readonly schema: GraphQLSchema) {}

  persistedAs(hash: string | undefined): string | undefined {
    return hash === undefined ? undefined : this.persisted.get(`apq:${hash}`);
  }

  /** For a document whose hash Apollo has checked in a thread, where this cache is out of its reach. */
  persist(hash: string, source: string): void {
    this.persisted.set(`apq:${hash}`, source);
  }

  accept(source: string, operationName: string | undefined, screened: Screened, plan: RootFields): void {
    const key = keyOf(source, operationName);
    if (!this.accepted.has(key)) this.accepted.set(key, { screened, plan });
  }

  /** A request with both a document and a hash is Apollo's to check and to register. */
  known({ query, hash, operationName }: GraphqlRequest, source: string | undefined): Known | undefined {
    if (source === undefined || (query !== undefined && hash !== undefined)) return undefined;
    const entry = this.accepted.get(keyOf(source, operationName));
    return entry && (entry.known ??= this.prepared(entry, operationName));
  }

  private prepared({ screened, plan }: Accepted, operationName: string | undefined): Known {
    const { schema } = this;
    const { document, size, compilable } = screened;
    const compiled =
      compilable && size <= MOST_COMPILED_SELECTIONS ? compile(schema, document, operationName) : undefined;
    const run: Run =
      compiled ??
      ((contextValue, variableValues) => execute({ schema, document, operationName, contextValue, variableValues }));
    return { serial: this.serial++, schema, plan, compiled: compiled !== undefined, run };
  }
}
