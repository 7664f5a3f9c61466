import {
  astFromValue,
  getNamedType,
  getNullableType,
  isObjectType,
  print,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
} from 'graphql';
import type { GraphQLArgument, GraphQLField, GraphQLObjectType, GraphQLSchema } from 'graphql';
import { times } from '../../src/core/math';
import type { Dice } from '../../src/dice/dice';
import { unloggedDice } from '../../src/dice/roller';
import { LIMITS } from '../../src/core/limits';
import type { Operation } from '../../src/operations/define';
import { isLookUp } from '../../src/operations/define/input';
import { prepare } from '../../src/operations/define/prepare';

type Field = GraphQLField<unknown, unknown>;

export interface Generated {
  query: string;
  variables: Record<string, unknown>;
}

export interface Shape {
  /** Whether it may have `@skip` and `@include`. */
  directives: boolean;
  /** The most selections in one place, and the most root fields. */
  width: number;
  roots: number;
  aliasLength: number;
}

/** Names that mean something to JavaScript, which compiled code is written in. */
const AWKWARD_NAMES = ['__proto__', 'constructor', 'toString', 'then', 'data', 'errors', 'length', 'return', '_'];

function isCheap({ extensions: { operation } }: Field): boolean {
  return prepare(operation!, operation!.example).cost * 4 <= LIMITS.inlineCost;
}

/** Writes valid documents for the real schema, with fragments, directives, aliases and variables. */
export class DocumentWriter {
  private readonly roots: Record<'query' | 'mutation', Field[]>;
  private dice: Dice = unloggedDice('');
  private shape!: Shape;
  private declared: string[] = [];
  private variables: Record<string, unknown> = {};
  private fragments: { name: string; on: string; text: string }[] = [];
  /** The field that each alias stands for, so that no two clash. */
  private aliases = new Map<string, string>();
  private selectionsLeft = 0;

  constructor(private readonly schema: GraphQLSchema) {
    const cheapOf = (type: GraphQLObjectType): Field[] => Object.values(type.getFields()).filter(isCheap);
    this.roots = {
      query: [...cheapOf(schema.getQueryType()!), SchemaMetaFieldDef, TypeMetaFieldDef],
      mutation: cheapOf(schema.getMutationType()!),
    };
  }

  write(seed: string, shape: Shape): Generated {
    this.begin(seed, shape);
    const kind = this.pick(['query', 'mutation'] as const);
    const type = kind === 'query' ? this.schema.getQueryType()! : this.schema.getMutationType()!;
    const favorite = this.pick(this.roots[kind]);
    const roots = times(this.die(shape.roots), (index) => {
      const field = this.die(2) === 1 ? favorite : this.pick(this.roots[kind]);
      const call = `r${index}: ${field.name}${this.argumentsOf(field)}${this.directive()}${this.below(field, 4)}`;
      return this.die(5) === 1 ? this.inFragment(type, call, false) : call;
    });
    if (this.die(4) === 1) roots.splice(this.die(roots.length) - 1, 0, '__typename');
    return this.finish(kind, roots);
  }

  /** One call with the given input, and a selection from its answer. */
  writeCall(seed: string, shape: Shape, operation: Operation, input: Record<string, unknown>): Generated {
    this.begin(seed, shape);
    const type = operation.kind === 'query' ? this.schema.getQueryType()! : this.schema.getMutationType()!;
    const field = type.getFields()[operation.name]!;
    this.declared = field.args.map(({ name, type }) => `$${name}: ${type}`);
    this.variables = isLookUp(operation) ? { ...input } : { input };
    const passed = field.args.map(({ name }) => `${name}: $${name}`);
    return this.finish(type.name.toLowerCase(), [`${field.name}(${passed})${this.below(field, 6)}`]);
  }

  private begin(seed: string, shape: Shape): void {
    Object.assign(this, { dice: unloggedDice(seed), shape, declared: [], variables: {}, fragments: [] });
    this.aliases = new Map();
    this.selectionsLeft = 12 * shape.width;
  }

  private finish(kind: string, roots: string[]): Generated {
    const declared = this.declared.length === 0 ? '' : `(${this.declared.join(', ')})`;
    const fragments = this.fragments.map(({ name, on, text }) => `fragment ${name} on ${on} { ${text} }`);
    return { query: [`${kind} ${declared} {`, ...roots, '}', ...fragments].join('\n'), variables: this.variables };
  }

  private die(sides: number): number {
    return this.dice.die('', sides);
  }

  private pick<T>(entries: readonly T[]): T {
    return this.dice.pick('', entries);
  }

  private variable(type: string, value: unknown, fallback?: string): string {
    const name = AWKWARD_NAMES[this.declared.length + 1 + 20 * (this.die(4) - 1)] ?? `v${this.declared.length}`;
    this.declared.push(`$${name}: ${type}${fallback === undefined ? '' : ` = ${fallback}`}`);
    if (fallback === undefined || this.die(2) === 1) this.variables[name] = value;
    return `$${name}`;
  }

  private argument({ type }: GraphQLArgument, value: unknown): string {
    const isFlat = typeof value !== 'object';
    const literal = isFlat ? print(astFromValue(value, type)!) : undefined;
    if (literal !== undefined && this.die(3) === 1) return literal;
    // Now and then a name that is not found, or a value that does not fit.
    const sent = this.die(12) === 1 ? this.pick([isFlat ? null : [], 'zz', 0]) : value;
    if (literal === undefined || this.die(2) === 1) return this.variable(String(type), sent);
    // With a default, a variable that may be null can stand for an argument that may not.
    return this.variable(this.pick([String(type), String(getNullableType(type))]), sent, literal);
  }

  private inputOf(operation: Operation): Record<string, unknown> {
    if (isLookUp(operation)) return { ...('limit' in operation.input && { limit: 2 }), ...operation.example };
    return { input: operation.kind === 'query' ? operation.example : { ...operation.example, seed: 'fixed' } };
  }

  private argumentsOf({ name, args, extensions: { operation } }: Field): string {
    const typeName = name === '__type' ? { name: this.pick(['Monster', 'Ruleset', 'Nothing']) } : {};
    const given: Record<string, unknown> = operation === undefined ? typeName : this.inputOf(operation);
    const written = args
      .filter((each) => each.name in given)
      .map((each) => `${each.name}: ${this.argument(each, given[each.name])}`);
    return written.length === 0 ? '' : `(${written.join(', ')})`;
  }

  private directive(): string {
    if (!this.shape.directives || this.die(4) > 1) return '';
    const value = this.die(2) === 1;
    const condition = this.pick([
      () => String(value),
      () => this.variable('Boolean!', value),
      () => this.variable('Boolean', this.pick([value, value, null]), 'true'),
    ])();
    return ` @${this.pick(['skip', 'include'])}(if: ${condition})`;
  }

  private alias(field: string): string {
    if (this.die(this.shape.width > 10 ? 1 : 3) > 1) return '';
    const long = `a${this.die(1_000)}`.padEnd(this.shape.aliasLength, 'x');
    const alias = this.die(6) === 1 ? this.pick(AWKWARD_NAMES) : long;
    if ((this.aliases.get(alias) ?? field) !== field) return '';
    this.aliases.set(alias, field);
    return `${alias}: `;
  }

  private inFragment(type: GraphQLObjectType, text: string, shared: boolean): string {
    if (this.die(3) === 1) return `...${this.pick(['', ` on ${type.name}`])}${this.directive()} { ${text} }`;
    const name = `${shared ? 'Shared' : 'Root'}${this.fragments.length}`;
    this.fragments.push({ name, on: type.name, text });
    return `...${name}${this.directive()}`;
  }

  private below(field: Field, depth: number): string {
    const type = getNamedType(field.type);
    return isObjectType(type) ? ` { ${this.selections(type, depth)} }` : '';
  }

  private selections(type: GraphQLObjectType, depth: number): string {
    return times(this.die(this.selectionsLeft > 0 ? this.shape.width : 1), () => this.selection(type, depth)).join(' ');
  }

  private selection(type: GraphQLObjectType, depth: number): string {
    const shared = this.fragments.filter(({ on }) => on === type.name);
    const mayNest = depth > 0 && this.selectionsLeft-- > 0;
    const roll = this.die(10);
    if (roll <= 2 && shared.length > 0) return `...${this.pick(shared).name}${this.directive()}`;
    if (roll <= 3 && mayNest) return this.inFragment(type, this.selections(type, depth - 1), true);
    const fields = Object.values(type.getFields()).filter((each) => mayNest || !isObjectType(getNamedType(each.type)));
    if (roll === 4 || fields.length === 0) return `${this.alias('__typename')}__typename`;
    const field = this.pick(fields);
    return `${this.alias(field.name)}${field.name}${this.directive()}${this.below(field, depth - 1)}`;
  }
}
