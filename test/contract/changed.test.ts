import { isDeepStrictEqual } from 'node:util';
import { exampleInput } from '../../scripts/generate/examples';
import { isRecord } from '../../src/core/is-record';
import { changedStates } from '../../src/operations/define/changed';
import { answer, plainLink } from '../../src/operations/define/perform';
import { prepare } from '../../src/operations/define/prepare';
import { OPERATIONS } from '../../src/operations/list';

const KINDS: unknown[] = ['CHARACTER', 'GROUP', 'HOARD'];
/** What only describes a part of another state, or repeats it. */
const DESCRIPTIONS = ['carried', 'moved', 'battleInput'];
/** A game shows its characters only inside its state, so the game's own tests cover it. */
const ACTIONS = OPERATIONS.filter(({ kind, topic }) => kind === 'action' && topic !== 'Games').map(
  (each) => [each.name, each] as const,
);

const asJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));
const among = (states: readonly unknown[], state: unknown): boolean =>
  states.some((each) => isDeepStrictEqual(each, state));

/** Found by looking at the JSON, with no help from the types. */
function statesShown(value: unknown, inside: boolean): unknown[] {
  if (Array.isArray(value)) return value.flatMap((entry) => statesShown(entry, inside));
  if (!isRecord(value)) return [];
  if ('version' in value && KINDS.includes(value.kind)) return [value];
  if ('version' in value && !inside) return [];
  return Object.entries(value).flatMap(([name, part]) =>
    DESCRIPTIONS.includes(name) ? [] : statesShown(part, inside),
  );
}

describe.each([
  ['by the book', {}],
  ['under a pack', { packs: [{ id: 'house', options: { deathAt: -10 } }] }],
])('%s', (_, rules) => {
  test.each(ACTIONS)('%s lists the states of its example’s result that were not sent', (_name, operation) => {
    const input = { ...exampleInput(operation), ...rules };
    const call = prepare(operation, input);
    const sent = asJson(call.input);
    const answered = answer(call, { freshSeed: () => 'test', link: plainLink });
    // The comparison rests on this.
    expect(asJson(call.input)).toEqual(sent);

    const changed = asJson(changedStates(call, answered));
    const [shown, known] = [statesShown(asJson(answered), false), statesShown(sent, true)];
    const fresh = shown.filter((state) => !among(known, state));
    expect(changed.filter((state) => !among(fresh, state))).toEqual([]);
    // A battle holds no whole groups, so its examples cannot say here which were sent.
    const isSure = (state: unknown): boolean => !('battle' in sent && isRecord(state) && state.kind === 'GROUP');
    expect(fresh.filter((state) => isSure(state) && !among(changed, state))).toEqual([]);
    const characters = changed.filter(({ kind }) => kind === 'CHARACTER');
    expect(characters.filter((state, index) => among(characters.slice(0, index), state))).toEqual([]);
  });
});
