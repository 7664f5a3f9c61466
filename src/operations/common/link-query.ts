import type { ActionContext } from '../define';

export type LinkFields = Readonly<Record<string, unknown>>;

export function asQuery(fields: LinkFields): Record<string, string> {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    given.map(([key, value]) => [key, typeof value === 'string' ? value : JSON.stringify(value)]),
  );
}

export function hasSentPacks({ packs, registry }: ActionContext): boolean {
  return packs.some((pack) => registry.loaded.get(pack.id) !== pack);
}

/** The operator's packs go by their ids, and any other goes whole. */
function packsField(context: ActionContext): unknown {
  const { packs, registry, ruleset } = context;
  if (!hasSentPacks(context)) return packs.length > 0 ? ruleset.packs.join() : undefined;
  return packs.map((pack) => (registry.loaded.get(pack.id) === pack ? pack.id : pack.document));
}

/** The query that asks again for `fields` under the same rules. Null when an address cannot hold all that decided it. */
export function linkQuery(
  context: ActionContext,
  { seed, ...fields }: LinkFields,
  longest: number,
): Record<string, string> | null {
  const { ruleset, options, suppliedDice } = context;
  const query = asQuery({
    seed,
    ruleset: ruleset.id,
    ...fields,
    options: Object.keys(options).length > 0 ? options : undefined,
    packs: packsField(context),
  });
  const search = new URLSearchParams(query);
  // Half a character does not survive being put in an address.
  const isFaithful = [...search].every(([key, value]) => query[key] === value);
  return suppliedDice || !isFaithful || search.toString().length > longest ? null : query;
}
