import { isRecord } from '../core/is-record';
import { memoized } from '../core/memo';
import { nearest } from '../core/nearest';
import { quoted } from '../core/words';
import { spend, WORK } from '../core/work';
import { type Records } from '../rules/model/records';
import type { Ruleset } from '../rules/model/ruleset';
import type { CatalogRecord } from '../rules/model/schemas/fields';
import { type Findings } from './findings';
import type { Kind, Written } from './kind';
import { idFor } from './pack';
import { checked } from './tidy';

/** One record of a pack, as far as it fits its schema. */
export interface Entry<W extends Written> {
  readonly path: string;
  readonly id: string;
  readonly written: W;
  /** The fields that it was written with, those at fault too. */
  readonly fields: readonly string[];
}

/** A pack's records of one kind, by id. */
export type Entries<W extends Written> = ReadonlyMap<string, Entry<W>>;

function fromLine<W extends Written, R extends CatalogRecord>(
  kind: Kind<W, R>,
  ruleset: Ruleset,
  line: string,
  path: string,
  findings: Findings,
): unknown {
  const read = findings.attempt(path, () => kind.readLine?.(ruleset, line) ?? { record: line, warnings: [] });
  for (const message of read?.warnings ?? []) findings.warnings.push({ path, message });
  return read?.record;
}

/** With `armorClass` for `AC`, and so on. A record that has both keeps both, and is told so. */
function withFullNames<W extends Written, R extends CatalogRecord>(
  { abbreviations }: Kind<W, R>,
  given: unknown,
): unknown {
  if (abbreviations === undefined || !isRecord(given)) return given;
  const fullName = (name: string): string => {
    const full = abbreviations.get(name.toLowerCase());
    return full === undefined || full in given ? name : full;
  };
  return Object.fromEntries(Object.entries(given).map(([name, part]) => [fullName(name), part]));
}

export function entriesOf<W extends Written, R extends CatalogRecord>(
  kind: Kind<W, R>,
  ruleset: Ruleset,
  records: readonly unknown[],
  findings: Findings,
): Entries<W> {
  const entries = new Map<string, Entry<W>>();
  for (const [index, each] of records.entries()) {
    const path = `${kind.list}.${index}`;
    const line = typeof each === 'string' ? each : kind.lineIn?.(each);
    const given = line === undefined ? withFullNames(kind, each) : fromLine(kind, ruleset, line, path, findings);
    if (given === undefined) continue;
    const { value: written, problems } = checked(kind.schema, given, path);
    findings.add(problems);
    if (written === undefined || !isRecord(given)) continue;
    const fields = Object.keys(given).filter((name) => given[name] !== null || name in written);
    const id = written.id ?? (written.name === undefined ? undefined : idFor(written.name));
    const twin = id === undefined ? undefined : entries.get(id);
    if (id === undefined) {
      if (!fields.includes('name') && !fields.includes('id'))
        findings.report(`${path}.name`, `${path} needs a name, or the id of a ${kind.catalog.noun} to change.`);
    } else if (twin === undefined) entries.set(id, { path, id, written, fields });
    else
      findings.report(
        `${path}.${written.id === undefined ? 'name' : 'id'}`,
        `${twin.path} has the id ${quoted(id)} already. Give this one an id of its own.`,
      );
  }
  return entries;
}

const idsByName = memoized(
  (entries: Entries<Written>) =>
    new Map([...entries.values()].map(({ id, written }) => [idFor(written.name ?? id), id])),
);

/** The pack's own record that answers to an id or a name. An id, even the book's, outranks a name. */
export function ownIdOf(entries: Entries<Written>, book: Records<CatalogRecord>, name: string): string | undefined {
  const id = idFor(name);
  if (entries.has(id)) return id;
  return book.find(id) === undefined ? idsByName(entries).get(id) : undefined;
}

/** For a name that leads nowhere, where it may be a slip for one of the pack's own. */
export function ownAdvice(entries: Entries<Written>, name: string, except?: string): string {
  spend(entries.size * WORK.comparison);
  const near = nearest(idFor(name), entries.keys()).find((id) => id !== except);
  return near === undefined ? '' : `This pack has ${quoted(near)}.`;
}
