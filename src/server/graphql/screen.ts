import {
  GraphQLError,
  Kind,
  parse,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type OperationDefinitionNode,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';
import { limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { grouped, quoted } from '../../core/words';
import type { Meter } from '../../core/work';
import { countLines } from './request';

/** The standard introspection query unwraps nine levels of `ofType`, in a fragment. */
const INTROSPECTION_DEPTH = 16;
const MOST_FIELDS = 10_000;
/** Validation compares every two fields that answer under one key. */
const MOST_REPEATS = 50;
/** What parsing, validating and finding the places of errors may take, in the units of `LIMITS.cost`. */
const PRICES = { character: 0.05, token: 0.3, lineByToken: 0.002, selection: 0.3, pair: 0.2, characterCompared: 0.1 };

/** One field of an answer, with fragments spread and repeats merged. `@skip` and `@include` count as selecting. */
export interface Selection {
  /** Its alias, or else its name. */
  readonly key: string;
  readonly node: FieldNode;
  readonly children: readonly Selection[];
}

export interface Screened {
  readonly document: DocumentNode;
  readonly selections: ReadonlyMap<OperationDefinitionNode, readonly Selection[]>;
  /** How many selections it has once its fragments are spread. */
  readonly size: number;
  /** Whether graphql-jit answers it as graphql-js does. */
  readonly compilable: boolean;
}

/** Spreads a document out, and stops as soon as it passes a limit: fragments can multiply without bound. */
class Spreader {
  readonly reached = new Set<FragmentDefinitionNode>();
  steps = 0;
  compilable = true;
  /** What validation's comparing of fields and fragments will take. */
  comparing = 0;

  constructor(private readonly fragments: ReadonlyMap<string, FragmentDefinitionNode>) {}

  spread(sets: readonly SelectionSetNode[], levels: number): Selection[] {
    if (sets.length === 0) return [];
    if (levels === 0) throw tooDeep();
    const fields = new Map<string, [FieldNode, ...FieldNode[]]>();
    const visited = new Set<FragmentDefinitionNode>();
    for (const set of sets) this.collect(set, fields, visited, LIMITS.graphqlDepth);
    this.comparing += visited.size * (visited.size + sets.length) * PRICES.pair;
    return [...fields].map(([key, nodes]) => {
      this.comparing += (nodes.length - 1) * sumBy(nodes, comparisonWork);
      const below = nodes.flatMap(({ selectionSet }) => selectionSet ?? []);
      const standard = levels === LIMITS.graphqlDepth && nodes[0].name.value === '__schema' && this.fragments.size > 0;
      return { key, node: nodes[0], children: this.spread(below, (standard ? INTROSPECTION_DEPTH : levels) - 1) };
    });
  }

  private collect(
    set: SelectionSetNode,
    fields: Map<string, FieldNode[]>,
    visited: Set<FragmentDefinitionNode>,
    nesting: number,
  ): void {
    if (nesting === 0) throw tooDeep();
    for (const node of set.selections) {
      if (++this.steps > MOST_FIELDS) {
        throw limitExceeded(
          `With its fragments spread, the document selects over ${grouped(MOST_FIELDS)} fields. Select fewer.`,
        );
      }
      if (!isCompilable(node)) this.compilable = false;
      if (node.kind === Kind.FIELD) addField(fields, node);
      else if (node.kind === Kind.INLINE_FRAGMENT) this.collect(node.selectionSet, fields, visited, nesting - 1);
      else {
        const fragment = this.fragments.get(node.name.value);
        if (fragment === undefined || visited.has(fragment)) continue;
        visited.add(fragment);
        this.reached.add(fragment);
        this.collect(fragment.selectionSet, fields, visited, nesting - 1);
      }
    }
  }
}

/** graphql-jit drops and reorders fields under `@skip` and `@include`, and takes this alias for a prototype. */
function isCompilable(node: SelectionNode): boolean {
  return (node.directives?.length ?? 0) === 0 && !(node.kind === Kind.FIELD && node.alias?.value === '__proto__');
}

/** Two fields are compared by printing their arguments. */
function comparisonWork(node: FieldNode): number {
  const characters = sumBy(node.arguments ?? [], ({ loc }) => (loc === undefined ? 0 : loc.end - loc.start));
  return PRICES.pair + characters * PRICES.characterCompared;
}

function tooDeep(): Error {
  return limitExceeded(
    `The document is nested deeper than the depth limit of ${LIMITS.graphqlDepth}. Select less deeply.`,
  );
}

function addField(fields: Map<string, FieldNode[]>, node: FieldNode): void {
  const key = (node.alias ?? node.name).value;
  const same = fields.get(key) ?? [];
  fields.set(key, same);
  if (same.push(node) <= MOST_REPEATS) return;
  throw limitExceeded(`${quoted(key)} is selected more than ${MOST_REPEATS} times in one place. Once is enough.`);
}

function parsed(source: string): DocumentNode | undefined {
  try {
    return parse(source, { maxTokens: LIMITS.graphqlTokens });
  } catch (error) {
    // Anything but a syntax error is the parser running out of stack.
    if (!(error instanceof GraphQLError)) throw tooDeep();
    if (!error.message.includes('Parsing aborted')) return undefined;
    throw limitExceeded(
      `The document is longer than the limit of ${grouped(LIMITS.graphqlTokens)} tokens. Send states and long lists as variables.`,
    );
  }
}

/** Checks a document's size and shape before any costlier work is spent on it. A syntax error is left for Apollo. */
export function screen(source: string, meter: Meter): Screened | undefined {
  meter.spend(source.length * PRICES.character);
  const document = parsed(source);
  if (document === undefined) return undefined;
  meter.spend((document.tokenCount ?? 0) * (PRICES.token + countLines(source) * PRICES.lineByToken));
  const operations = document.definitions.filter((each) => each.kind === Kind.OPERATION_DEFINITION);
  const fragments = document.definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION);
  const spreader = new Spreader(new Map(fragments.map((fragment) => [fragment.name.value, fragment])));
  const selections = new Map(
    operations.map((each) => [each, spreader.spread([each.selectionSet], LIMITS.graphqlDepth)]),
  );
  // An unused fragment is an error, but validation goes through it first.
  for (const each of fragments)
    if (!spreader.reached.has(each)) spreader.spread([each.selectionSet], INTROSPECTION_DEPTH);
  meter.spend(spreader.steps * PRICES.selection + spreader.comparing);
  return { document, selections, size: spreader.steps, compilable: spreader.compilable };
}
