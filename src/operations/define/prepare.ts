import { z } from 'zod';
import { limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { memoized } from '../../core/memo';
import { grouped } from '../../core/words';
import type { SuppliedFaces } from '../../dice/dice';
import { NO_DICE } from '../../dice/roller';
import { checkLabels } from '../../dice/supplied';
import { Registry } from '../../packs/registry';
import { coerce } from '../../shapes/coerce';
import { outline } from '../../shapes/outline';
import { refusalOf } from '../../shapes/problems';
import { inputOf, labelsOf, type COMMON_FIELDS } from './input';
import type { Operation, Parsed, ViewContext } from './operation';
import { resolveRules, type Resolved } from './resolve';
import { settleStates } from './settle';
import { statesIn } from './states';

/** A request that has passed every check that needs no rules, with its price. It has no dice until it is run. */
export interface Call extends ViewContext, Resolved {
  readonly operation: Operation;
  /** The operation's own fields. */
  readonly input: Record<string, unknown>;
  readonly seed: string | undefined;
  readonly supplied: readonly SuppliedFaces[];
  /** What was assumed in reading the short forms of the states sent. */
  readonly stateWarnings: readonly string[];
  readonly cost: number;
}

type Checked = Record<string, unknown> & Parsed<typeof COMMON_FIELDS>;

/** Given `async`, zod need not add it to its copy of this: the library's `rollDice` runs 70% faster. */
const FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true, async: false };
/** Listing every fault of a larger input than this could keep the service busy for seconds. */
const FULLY_REPORTED_LENGTH = 20_000;

/**
 * With zod's generated parser for each state that it requires: `resolveRound` runs 20% faster. That parser hands any
 * fault to the usual one. It takes tens of milliseconds to make, so other fields go without.
 */
const compiled = memoized((schema: z.ZodObject): z.ZodObject => {
  const states = Object.entries<z.ZodType>(schema.shape).filter(([, field]) => {
    const { info, optional } = outline(field);
    return info?.kind === 'state' && !optional;
  });
  return schema.extend(Object.fromEntries(states.map(([name, field]) => [name, z.compile(field)])));
});

function check(operation: Operation, given: unknown): Checked {
  const schema = inputOf(operation);
  // Nearly every state comes back as it was handed out, and a step of a game is 15% faster for not reading it twice.
  const plain = compiled(schema).safeParse(coerce(outline(schema), given ?? {}, 'around-states'), FIRST_FAULT);
  if (plain.success) return plain.data as Checked;
  const input = coerce(outline(schema), given ?? {}, 'json');
  const first = compiled(schema).safeParse(input, FIRST_FAULT);
  if (first.success) return first.data as Checked;
  const small =
    JSON.stringify(input, (_key, value) => (typeof value === 'bigint' ? 0 : value)).length < FULLY_REPORTED_LENGTH;
  const { issues } = (small ? schema.safeParse(input).error : undefined) ?? first.error;
  throw refusalOf(issues, outline(schema), input);
}

/** Refuses work that is past the budget of one request. */
export function checkCost(cost: number): void {
  if (cost <= LIMITS.cost) return;
  throw limitExceeded(
    `This request would cost ${grouped(Math.ceil(cost))} units of work, and the limit is ${grouped(LIMITS.cost)}. ` +
      'Ask for less, or split it into several requests.',
  );
}

const ownNames = memoized((operation: Operation) => Object.keys(operation.input));

function ownSeed(operation: Operation, input: Record<string, unknown>): string | undefined {
  return operation.kind === 'action' ? operation.seed?.(input) : undefined;
}

/** For the library, which has no operator. */
export const PLAIN_REGISTRY = new Registry();

/** Checks an input, resolves its ruleset, packs and options, and prices it. */
export function prepare(operation: Operation, given: unknown, registry = PLAIN_REGISTRY): Call {
  const checked = check(operation, given);
  const input: Record<string, unknown> = {};
  for (const name of ownNames(operation)) if (name in checked) input[name] = checked[name];

  const labels = labelsOf(operation);
  const supplied = labels === undefined || 'dice' in operation.input ? [] : (checked.dice ?? []);
  checkLabels(supplied, labels ?? {});
  const sent = statesIn(outline(inputOf(operation)), checked);
  const rules = resolveRules(operation, checked, sent, registry);
  const { ruleset, options, packs, packOptions } = rules;
  const stateWarnings = settleStates(input, sent, rules);
  const cost = Math.max(1, operation.cost?.(input, rules) ?? 1);
  checkCost(cost);
  const seed = checked.seed === undefined ? ownSeed(operation, input) : String(checked.seed);
  return {
    operation,
    input,
    ruleset,
    options,
    dice: NO_DICE,
    registry,
    packs,
    packOptions,
    view: checked.view,
    seed,
    supplied,
    stateWarnings,
    cost,
  };
}

/** Whether the answer may differ once a pack has been edited. */
export function dependsOnPacks({ operation, packs }: Call): boolean {
  return packs.length > 0 || operation.topic === 'Packs';
}
