import { memoized } from '../../src/core/memo';
import type { Operation } from '../../src/operations/define';
import { inputOf } from '../../src/operations/define/input';
import { isRecord } from '../../src/core/is-record';
import { answer, plainLink } from '../../src/operations/define/perform';
import { prepare } from '../../src/operations/define/prepare';

const ENTRIES_SHOWN = 2;

/** The first sentence of the description, without its full stop. */
export function titleOf({ description }: Operation): string {
  return description.replace(/\.(\s.*)?$/s, '');
}

/** The operation's example, with a seed if it takes one, so that it gives the answer shown beside it. */
export function exampleInput(operation: Operation): Record<string, unknown> {
  return 'seed' in inputOf(operation).shape ? { seed: 'example', ...operation.example } : operation.example;
}

/** A value as the query string spells it. */
export function queryText(value: unknown): string {
  const isFlat = Array.isArray(value) ? value.every((entry) => typeof entry !== 'object') : typeof value !== 'object';
  return isFlat ? String(value) : JSON.stringify(value);
}

/** Cuts lists of objects short. A state is left whole, so that it can still be sent back. */
function abridged(value: unknown): unknown {
  if (Array.isArray(value)) return (isRecord(value[0]) ? value.slice(0, ENTRIES_SHOWN) : value).map(abridged);
  if (!isRecord(value) || ('kind' in value && 'version' in value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, abridged(part)]));
}

/** An example that fails makes the whole run fail, but only after every such example has been named. */
export const exampleAnswer = memoized((operation: Operation): unknown => {
  try {
    const call = prepare(operation, exampleInput(operation));
    return abridged(JSON.parse(JSON.stringify(answer(call, { freshSeed: () => 'example', link: plainLink }))));
  } catch (error) {
    console.error(`The example of ${operation.name} does not work: ${String(error)}`);
    process.exitCode = 1;
    return undefined;
  }
});
