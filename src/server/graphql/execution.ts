import type { GraphQLError, GraphQLSchema } from 'graphql';
import { required } from '../../core/errors';
import { metered } from '../../core/work';
import { answer } from '../../operations/define/perform';
import { dependsOnPacks, prepare, type Call } from '../../operations/define/prepare';
import type { Incoming } from '../http/incoming';
import { noted } from '../http/problem';
import { lasting, type Reply } from '../http/reply';
import type { Attempt } from '../work/attempt';
import { sizeOf } from '../work/size';
import { causeOf } from './errors';
import type { RootFields, SelectedField } from './root-fields';
import { inputFrom, type Resolving } from './schema';
import { countSelected } from './selected';
import { argumentsOf, coercedVariables, type Variables } from './variables';

/** A call that is refused has no price, but finding its fault and the likely names takes time. */
const CALLS_PER_POINT = 10;
/** In the units of `LIMITS.cost`: making an error, with its stack, and wording it. */
const FAILURE_WORK = 30;
/** graphql-js prints a variable that does not fit, whole, for each of up to ten errors. */
const MISFIT_ENTRY_WORK = 1;
/** An operation's first call builds its parser and its projection, so a document may not bring many at once. */
const FURTHER_OPERATION_WORK = 200;

interface Admitted {
  readonly selected: SelectedField;
  readonly call: Call;
}

/** A root field's call, or why it will fail. One failed alias spares the others. */
type Root = Admitted | { readonly failure: unknown };

/** One attempt at a GraphQL request. Apollo and the known documents both run through it, so they share its checks. */
export class Execution implements Resolving {
  private readonly roots = new Map<string, Root>();

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly attempt: Attempt,
    private readonly compiled = false,
  ) {}

  /**
   * Checks and prices every root field before any is run. Gives the variables with their defaults, or nothing if they
   * do not fit their types, which is for graphql-js to report.
   */
  admit({ variables, roots, operations }: RootFields, given: Variables): Variables | undefined {
    const { attempt } = this;
    attempt.operations = operations;
    attempt.budget.readVariables(given);
    if (operations.length > 1) attempt.budget.spend((operations.length - 1) * FURTHER_OPERATION_WORK);
    const coerced = coercedVariables(variables, given);
    if (coerced === undefined) {
      attempt.budget.spend(sizeOf(given).entries * MISFIT_ENTRY_WORK);
      return undefined;
    }
    attempt.points += Math.floor(roots.length / CALLS_PER_POINT);
    let price = 0;
    for (const selected of roots) price += this.price(selected, coerced);
    attempt.budget.setPrice(price);
    return coerced;
  }

  answer(key: string): unknown {
    const { selected, call } = this.admitted(key);
    const { budget } = this.attempt;
    try {
      budget.spend(1);
      const value = metered(budget, () => answer(call, this.attempt));
      // Compiled code copies a plain selection in less time than it took to make the value, which has been counted.
      if (!this.compiled || selected.multiplies || this.roots.size > 1)
        countSelected(this.schema, this, budget, value, selected);
      return value;
    } catch (failure) {
      budget.spend(FAILURE_WORK);
      throw failure;
    }
  }

  callOf(key: string): Call {
    return this.admitted(key).call;
  }

  /** Notes the errors for the log, and lets a GET without any be cached. */
  finish({ method }: Incoming, reply: Reply, errors: readonly GraphQLError[] = []): Reply {
    for (const error of errors) noted(this.attempt, causeOf(error));
    const isLasting = method === 'GET' && reply.status === 200 && errors.length === 0;
    if (!isLasting) return reply;
    const mayChange = [...this.roots.values()].some((root) => 'call' in root && dependsOnPacks(root.call));
    return lasting(reply, this.attempt.keysRequired, mayChange);
  }

  private admitted(key: string): Admitted {
    const root = required(this.roots.get(key), `call for ${key}`);
    if ('failure' in root) throw root.failure;
    return root;
  }

  private price(selected: SelectedField, variables: Variables): number {
    const { key, field, node } = selected;
    const { budget } = this.attempt;
    const args = this.unlessFailed(key, () => argumentsOf(field, node, variables));
    if (args === undefined) return 0;
    // One variable can stand in many places, so the inputs may be far larger than the request.
    const { operation } = field.extensions;
    const given = operation === undefined ? args : inputFrom(operation, args);
    budget.readInput(given);
    if (operation === undefined) {
      const described = field.name === '__schema' ? this.schema : this.schema.getType(String(args.name));
      countSelected(this.schema, this, budget, described, selected);
      return 0;
    }
    const call = this.unlessFailed(key, () => metered(budget, () => prepare(operation, given, this.attempt.registry)));
    if (call !== undefined) this.roots.set(key, { selected, call });
    return call?.cost ?? 0;
  }

  private unlessFailed<T>(key: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (failure) {
      this.attempt.budget.spend(FAILURE_WORK);
      this.roots.set(key, { failure });
      return undefined;
    }
  }
}
