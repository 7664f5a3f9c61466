import type { z } from 'zod';
import { createRoller, unloggedDice, type RollLog } from '../../dice/roller';
import { FaceQueues } from '../../dice/supplied';
import { oneLine } from '../../formats/plain';
import { outline } from '../../shapes/outline';
import { outputOf, type Enveloping } from './envelope';
import type { ActionContext, Context, FileContent } from './operation';
import { namingPacks } from './packs';
import type { Call } from './prepare';
import { projection } from './project';
import { notingWarnings, warnedOutput, warningsOf } from './warnings';

/** What an operation needs from the world outside the pure layers. */
export interface Host {
  freshSeed(): string;
  readonly link: Context['link'];
}

const NO_ROLLS: RollLog = { rolls: [], rollsOmitted: 0, unusedDice: [] };

/** A link with no origin and no signature. */
export function plainLink(route: string, query: Readonly<Record<string, string>>): string {
  return `${route}?${new URLSearchParams(query)}`;
}

function contextOf({ ruleset, options, dice, registry, packs, packOptions, view }: Call, { link }: Host): Context {
  return { ruleset, options, dice, registry, packs, packOptions, view, link };
}

function rolling<Result>(
  call: Call,
  host: Host,
  seed: string,
  run: (context: ActionContext) => Result,
): [Result, RollLog] {
  const suppliedDice = call.supplied.length > 0;
  const roller = createRoller(seed, suppliedDice ? new FaceQueues(call.supplied) : undefined);
  const result = run(Object.assign(contextOf(call, host), { seed, dice: roller.dice, suppliedDice }));
  return [result, roller.log()];
}

function play(operation: Enveloping, call: Call, host: Host, seed: string): [unknown, RollLog] {
  const { input } = call;
  if (operation.kind === 'action') return rolling(call, host, seed, (context) => operation.run(input, context));
  const trialDice = (name: string): ActionContext['dice'] => unloggedDice(seed).stream(name);
  return [operation.run(input, { ...contextOf(call, host), seed, trialDice }), NO_ROLLS];
}

function shaped(schema: z.ZodType, value: unknown, call: Call): unknown {
  const type = outline(schema);
  return namingPacks(type, projection(type)(value), call);
}

/** Runs a query, an action or a simulation, and gives the JSON that every transport sends. */
export function answer(call: Call, host: Host): unknown {
  const { operation, input, ruleset, view } = call;
  if (operation.kind === 'download') throw new Error(`${operation.name} gives a file, not JSON`);
  if (operation.kind === 'query') {
    const output = operation.run(input, contextOf(call, host));
    return shaped(outputOf(operation), warnedOutput(call, output), call);
  }
  const seed = call.seed ?? host.freshSeed();
  const [outcome, { rolls, rollsOmitted, unusedDice }] = play(operation, call, host, seed);
  const result = shaped(operation.result, outcome, call);
  const warnings = warningsOf(call);
  const summary = oneLine(operation.summary(result, view, call));
  return {
    seed,
    ruleset: ruleset.id,
    revision: ruleset.revision,
    view,
    summary,
    warnings,
    rolls,
    rollsOmitted,
    unusedDice,
    result: notingWarnings(result, warnings),
  };
}

export interface Downloaded extends FileContent {
  readonly contentType: string;
  /** Null when nothing was rolled. */
  readonly seed: string | null;
}

export function download(call: Call, host: Host): Downloaded {
  const { operation, input } = call;
  if (operation.kind !== 'download') throw new Error(`${operation.name} gives JSON, not a file`);
  const seed = operation.labels === undefined ? null : (call.seed ?? host.freshSeed());
  const [file] = rolling(call, host, seed ?? '', (context) => operation.run(input, context));
  return { ...file, contentType: operation.contentType, seed };
}
