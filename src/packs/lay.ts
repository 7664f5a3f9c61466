import { definedFields } from '../core/fields';
import { quoted } from '../core/words';
import { Records } from '../rules/model/records';
import type { Ruleset } from '../rules/model/ruleset';
import type { CatalogRecord } from '../rules/model/schemas/fields';
import { ownAdvice, ownIdOf, type Entries, type Entry } from './entries';
import { type Findings } from './findings';
import type { Kind, Written } from './kind';

/** How many records one may be based on in turn. */
const LONGEST_CHAIN = 20;

export interface Laid<W extends Written, R> extends Entry<W> {
  readonly record: R;
}

/** Completes a pack's records of one kind, each after the one that it is based on. */
class Layer<W extends Written, R extends CatalogRecord> {
  private readonly made = new Map<string, R | undefined>();

  constructor(
    private readonly kind: Kind<W, R>,
    private readonly ruleset: Ruleset,
    private readonly entries: Entries<W>,
    private readonly findings: Findings,
  ) {}

  /** Nothing, for one whose base is missing. `chain` has the ids of those that wait for it. */
  recordOf(entry: Entry<W>, chain: readonly string[] = []): R | undefined {
    if (!this.made.has(entry.id)) this.made.set(entry.id, this.make(entry, chain));
    return this.made.get(entry.id);
  }

  private make(entry: Entry<W>, chain: readonly string[]): R | undefined {
    const { kind, ruleset, findings } = this;
    const { id: givenId, name: givenName, basedOn, ...fields } = entry.written;
    const { id, path } = entry;
    const old = kind.catalog.records(ruleset).find(id);
    const lacking = kind.needs.filter((names) => !names.some((each) => entry.fields.includes(each)));
    const model = basedOn === undefined ? undefined : this.baseOf(entry, basedOn, chain);
    if (model === undefined && entry.fields.includes('basedOn')) return undefined;
    if (old === undefined && !this.isWhole(entry, model === undefined ? lacking : [])) return undefined;
    const startsAnew = givenId === undefined && kind.standsAlone && lacking.length === 0;
    const base = model === undefined ? (startsAnew ? undefined : old) : this.inherited(model);
    const name = givenName ?? old?.name ?? id;
    const report = (inner: string, message: string): void => findings.report(`${path}.${inner}`, message);
    const record = kind.complete(fields, {
      id,
      name,
      base,
      model: model?.id === id ? undefined : model,
      ruleset,
      report,
      warn: (inner, message) => findings.warnings.push({ path: `${path}.${inner}`, message }),
    });
    if (old === undefined) return record;
    // The book's tables and rules still know it by these.
    return { ...pick(old, [...OWN_FIELDS, ...(kind.ownFields ?? [])]), ...definedFields(record) } as R;
  }

  private isWhole({ id, path, fields }: Entry<W>, lacking: readonly (readonly string[])[]): boolean {
    const { kind, ruleset, findings } = this;
    if (!fields.includes('name')) {
      const { id: meant } =
        findings.attempt(
          `${path}.id`,
          () => kind.catalog.find(ruleset, id),
          () => 'To add one, give it a name.',
        ) ?? {};
      if (meant !== undefined)
        findings.report(
          `${path}.id`,
          `The id of that ${kind.catalog.noun} is ${quoted(meant)}. Write that, or add a new one with a name.`,
        );
      return false;
    }
    for (const [name] of lacking) {
      const wayOut =
        name === 'basedOn' ? 'Name the one that it is most like.' : 'Give it, or name a record in "basedOn".';
      findings.report(`${path}.${name}`, `A new ${kind.catalog.noun} needs ${name}. ${wayOut}`);
    }
    return lacking.length === 0;
  }

  private inherited(model: R): R {
    const own: readonly PropertyKey[] = [...OWN_FIELDS, ...(this.kind.ownFields ?? [])];
    return Object.fromEntries(Object.entries(model).filter(([name]) => !own.includes(name))) as R;
  }

  private baseOf(entry: Entry<W>, name: string, chain: readonly string[]): R | undefined {
    const { kind, ruleset, entries, findings } = this;
    const path = `${entry.path}.basedOn`;
    const ownId = ownIdOf(entries, kind.catalog.records(ruleset), name);
    const isBooks = ownId === undefined || (ownId === entry.id && kind.catalog.exact(ruleset, name).length > 0);
    const found = isBooks
      ? findings.attempt(
          path,
          () => kind.findBase?.(ruleset, name, entry.written) ?? kind.catalog.find(ruleset, name),
          () => ownAdvice(entries, name, entry.id),
        )
      : undefined;
    const own = entries.get(found?.id ?? ownId ?? '');
    if (own === undefined || (found !== undefined && own === entry)) return found;
    const waiting = [...chain, entry.id];
    if (waiting.includes(own.id)) {
      const loop = [...waiting.slice(waiting.indexOf(own.id)), own.id].join(' → ');
      findings.report(path, `"basedOn" runs in a loop: ${loop}. Base one of them on a record outside it.`);
    } else if (waiting.length > LONGEST_CHAIN) {
      findings.report(
        path,
        `More than ${LONGEST_CHAIN} records are based on one another in turn. Base this one on an earlier one.`,
      );
    } else return this.recordOf(own, waiting);
    return undefined;
  }
}

const OWN_FIELDS = ['aliases', 'supplement'] as const;

function pick<R extends object>(record: R, names: readonly (keyof R)[]): Partial<R> {
  return definedFields(Object.fromEntries(names.map((name) => [name, record[name]]))) as Partial<R>;
}

/** The ruleset with a pack's records of one kind. A changed record keeps its place, and new ones come last. */
export function withRecords<W extends Written, R extends CatalogRecord>(
  kind: Kind<W, R>,
  ruleset: Ruleset,
  entries: Entries<W>,
  findings: Findings,
): [Ruleset, Laid<W, R>[]] {
  if (entries.size === 0) return [ruleset, []];
  const layer = new Layer(kind, ruleset, entries, findings);
  const laid = [...entries.values()].flatMap((entry) => {
    const record = layer.recordOf(entry);
    return record === undefined ? [] : { ...entry, record };
  });
  const all = [...kind.catalog.records(ruleset).all, ...laid.map(({ record }) => record)];
  const byId = new Map(all.map((record) => [record.id, record]));
  return [{ ...ruleset, [kind.list]: new Records([...byId.values()]) }, laid];
}
