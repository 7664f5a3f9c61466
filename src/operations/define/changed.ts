/** Which states an action made or changed: those in its answer that were not in its request. */
import { isRecord } from '../../core/is-record';
import { outline } from '../../shapes/outline';
import { outputOf } from './envelope';
import { heldBy, isListed, type ChangedState } from './held';
import { inputOf } from './input';
import type { Call } from './prepare';
import { statesIn, statesToKeep, type SentState } from './states';

interface Entry {
  readonly state: ChangedState;
  readonly print: string;
}

/** The states that stand by themselves in a request or an answer, and those inside another state. */
interface Found {
  readonly loose: readonly Entry[];
  readonly held: readonly Entry[];
}

function isNothing(value: unknown): boolean {
  return value === undefined || (Array.isArray(value) && value.length === 0);
}

/** The same for two values that differ only in the order of their fields, or in an empty list that one leaves out. */
function fingerprint(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(fingerprint).join()}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const names = Object.keys(value).filter((name) => !isNothing(value[name]));
  const fields = names.sort().map((name) => `${name}:${fingerprint(value[name])}`);
  return `{${fields.join()}}`;
}

function found(outermost: readonly SentState[], call: Call): Found {
  const entryOf = (state: ChangedState): Entry => ({ state, print: fingerprint(state) });
  const states = outermost.map(({ state }) => state);
  return {
    loose: states.filter(isListed).map(entryOf),
    held: states.flatMap((state) => heldBy(state, call)).map(entryOf),
  };
}

/** Groups and hoards have no key, and two may be equal, so each of `others` takes away only one. */
function without(entries: readonly Entry[], others: readonly Entry[]): Entry[] {
  const counts = new Map<string, number>();
  for (const { print } of others) counts.set(print, (counts.get(print) ?? 0) + 1);
  return entries.filter(({ print }) => {
    const count = counts.get(print) ?? 0;
    counts.set(print, count - 1);
    return count <= 0;
  });
}

/** A character may be shown in several places, as when it heals itself, and anything again inside another state. */
function onceEach({ loose, held }: Found): Entry[] {
  const characters = new Set<string>();
  return [...loose, ...without(held, loose)].filter(
    ({ state, print }) => state.kind !== 'CHARACTER' || (!characters.has(print) && characters.add(print)),
  );
}

function isHoard({ state }: Entry): boolean {
  return state.kind === 'HOARD';
}

/** What the caller has already. */
function knownOf(sent: Found, answered: Found): Entry[] {
  // A character that is sent beside its expedition is newer than the one inside.
  const newer = new Set(sent.loose.flatMap(({ state }) => (state.kind === 'CHARACTER' ? state.key : [])));
  const held = sent.held.filter(({ state }) => state.kind !== 'CHARACTER' || !newer.has(state.key));
  // A hoard that has been split is gone, even if one of the parts has all that was in it.
  const isSplit = answered.loose.filter(isHoard).length > sent.loose.filter(isHoard).length;
  return [...sent.loose.filter((entry) => !(isSplit && isHoard(entry))), ...held];
}

/** In the order of the answer. The call's input is settled, so a short form that was spelled out is no change. */
export function changedStates(call: Call, answer: unknown): ChangedState[] {
  const { operation, input } = call;
  if (operation.kind === 'download') throw new Error(`${operation.name} gives a file, not states`);
  const answered = found(statesToKeep(outline(outputOf(operation)), answer), call);
  if (answered.loose.length + answered.held.length === 0) return [];
  const sent = found(statesIn(outline(inputOf(operation)), input), call);
  return without(onceEach(answered), knownOf(sent, answered)).map(({ state }) => state);
}
