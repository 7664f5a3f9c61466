import { type Catalog } from '../catalog/catalog';
import { EQUIPMENT, ITEMS, MONSTERS, SPELLS } from '../catalog/catalogs';
import { findSpell, findTreasureType } from '../catalog/find';
import { isRecord } from '../core/is-record';
import { targetOf, type Target } from '../rules/model/references';
import type { Ruleset } from '../rules/model/ruleset';
import type { CatalogRecord } from '../rules/model/schemas/fields';
import { ownAdvice, ownIdOf, type Entries, type Entry } from './entries';
import { type Findings } from './findings';
import type { Written } from './kind';

type Own = Readonly<Record<'monsters' | 'spells' | 'equipment' | 'magicItems', Entries<Written>>>;

/** Turns whatever a pack's records name, in the pack or under it, into ids that the rules can trust. */
export class References {
  private readonly targets = new Map<string, Target | undefined>();

  constructor(
    private readonly ruleset: Ruleset,
    private readonly own: Own,
    private readonly findings: Findings,
  ) {}

  /** The same entries with ids for names. `list` is the field of the pack that they stand in. */
  linked<W extends Written>(list: string, entries: Entries<W>): Entries<W> {
    // Only text is changed, and only into text.
    const link = (entry: Entry<W>): Entry<W> => ({
      ...entry,
      written: this.link(entry.written, entry.path, list) as W,
    });
    return new Map([...entries].map(([id, entry]) => [id, link(entry)]));
  }

  /** `field` is the path without its list positions. */
  private link(value: unknown, path: string, field: string): unknown {
    if (Array.isArray(value)) return value.map((each, index) => this.link(each, `${path}.${index}`, field));
    if (isRecord(value)) {
      return Object.fromEntries(
        Object.entries(value).map(([name, part]) => [name, this.link(part, `${path}.${name}`, `${field}.${name}`)]),
      );
    }
    if (typeof value !== 'string') return value;
    if (!this.targets.has(field)) this.targets.set(field, targetOf(field));
    const target = this.targets.get(field);
    return target === undefined ? value : (this.idOf(target, value, path) ?? value);
  }

  private idOf(target: Target, name: string, path: string): string | undefined {
    const { ruleset, own, findings } = this;
    const among = <R extends CatalogRecord>(
      catalog: Catalog<R>,
      lists: readonly Entries<Written>[],
      find = (): string => catalog.find(ruleset, name).id,
    ): string | undefined =>
      lists.map((entries) => ownIdOf(entries, catalog.records(ruleset), name)).find((id) => id !== undefined) ??
      findings.attempt(path, find, () => lists.map((entries) => ownAdvice(entries, name)).join(' '));
    switch (target) {
      case 'monster':
        return among(MONSTERS, [own.monsters]);
      case 'spell':
        return among(SPELLS, [own.spells], () => ruleset.spells.find(name)?.id ?? findSpell(ruleset, name).spell.id);
      case 'equipment':
        return among(EQUIPMENT, [own.equipment]);
      case 'treasure type':
        return findings.attempt(path, () => findTreasureType(ruleset, name).id.toUpperCase());
      default:
        return among(ITEMS, [own.equipment, own.magicItems]);
    }
  }
}
