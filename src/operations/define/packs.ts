import { at, badInput, limitExceeded, TenfootError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { nearest } from '../../core/nearest';
import { listed, quoted } from '../../core/words';
import { idFor } from '../../packs/pack';
import type { Pack } from '../../packs/read';
import { type Registry, type NamedPack } from '../../packs/registry';
import type { Options } from '../../rules/model/options';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Header } from '../../rules/model/state';
import type { Outline } from '../../shapes/outline';
import { withStates, type SentState } from './states';

/** Text with none of these is an id: any whole pack has one. */
const DOCUMENT_MARKS = /[:{\n]/;
const MOST_LISTED = 20;

function missing(registry: Registry, id: string, path: string, lead: string): TenfootError {
  const ids = [...registry.loaded.keys()];
  const [near] = nearest(id, ids);
  const known =
    ids.length === 0
      ? 'This service has no packs of its own.'
      : `This service has ${listed(ids.slice(0, MOST_LISTED))}.`;
  const message = `${lead} ${near === undefined ? known : `Did you mean ${quoted(near)}?`} Send the whole pack in "packs", or have it loaded from PACKS_DIR.`;
  const suggestions = near === undefined ? [] : [{ id: near, name: registry.loaded.get(near)?.head.name ?? near }];
  return new TenfootError('NOT_FOUND', message, [{ path, message }], suggestions);
}

function askedPack(registry: Registry, given: string | object, path: string): Pack {
  if (typeof given !== 'string' || DOCUMENT_MARKS.test(given)) return at(path, () => registry.read(given));
  const pack = registry.loaded.get(given) ?? registry.loaded.get(idFor(given.slice(0, LIMITS.nameLength)));
  if (pack === undefined) throw missing(registry, given, path, `There is no pack ${quoted(given)}.`);
  return pack;
}

/**
 * A request's packs, lowest first. The request's own order holds if it has every pack that its states name, and
 * otherwise theirs come first.
 */
export function packsOf(
  registry: Registry,
  asked: readonly (string | object)[],
  sent: readonly SentState[],
): NamedPack[] {
  const own = new Map<string, NamedPack>();
  for (const [index, given] of asked.entries()) {
    const path = `packs.${index}`;
    const pack = askedPack(registry, given, path);
    if ((own.get(pack.id)?.pack ?? pack) !== pack)
      throw badInput(`Two packs have the id ${quoted(pack.id)}. Give each its own.`, path);
    own.set(pack.id, { pack, path });
  }
  const stored = new Map<string, NamedPack>();
  for (const { path: statePath, state } of sent) {
    const carried = (state.packDocuments ?? []).map((text, index) =>
      at(`${statePath}.packDocuments.${index}`, () => registry.read(text)),
    );
    for (const id of state.packs ?? []) {
      const path = `${statePath}.packs`;
      const pack = own.get(id)?.pack ?? carried.find((each) => each.id === id) ?? registry.loaded.get(id);
      if (pack === undefined)
        throw missing(registry, id, path, `${statePath} needs the pack ${quoted(id)}, which is missing.`);
      stored.set(id, { pack, path });
    }
  }
  const all = [...stored.keys()].every((id) => own.has(id)) ? own : new Map([...stored, ...own]);
  if (all.size > LIMITS.packs) {
    throw limitExceeded(
      `With those that its states name, the request has more than ${LIMITS.packs} packs. Merge some.`,
      'packs',
    );
  }
  return [...all.values()];
}

/** The state naming `packs`, in place of holding their options. */
export function underPacks(
  state: Header<string>,
  packs: readonly string[],
  packOptions: readonly string[],
): Header<string> {
  const options: Options =
    packOptions.length === 0
      ? state.options
      : Object.fromEntries(Object.entries(state.options).filter(([name]) => !packOptions.includes(name)));
  return { ...state, options, packs: [...packs] };
}

/** Has every state in an answer name the packs that it was made or changed under. */
export function namingPacks(
  type: Outline,
  answer: unknown,
  { ruleset, packOptions }: { readonly ruleset: Ruleset; readonly packOptions: readonly string[] },
): unknown {
  if (ruleset.packs.length === 0) return answer;
  return withStates(type, answer, (state) => underPacks(state, ruleset.packs, packOptions));
}
