import { TABLES } from '../../catalog/catalogs';
import { badInput } from '../../core/errors';
import { slug } from '../../core/words';
import { rollableTable } from '../../imports/tables/names';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Table } from '../../rules/model/schemas/table';
import type { TableDraft } from '../../rules/model/schemas/table-draft';
import { isRollable } from '../../rules/model/table-rows';

export type Title = Pick<Table, 'id' | 'name' | 'aliases'>;

export function titleOf({ id, name, aliases }: TableDraft): Title {
  return { id: id ?? slug(name), name, ...(aliases && { aliases }) };
}

/** Finds the table that a row calls. The packs' own come first, and are known by name before they are built. */
export class TableNames {
  private readonly own = new Map<string, Title>();
  /** For suggestions. */
  private readonly outlined: Ruleset;

  constructor(
    private readonly ruleset: Ruleset,
    titles: readonly Title[],
  ) {
    const all = [...ruleset.tables.filter(({ own }) => own), ...titles];
    for (const title of all) for (const name of [...(title.aliases ?? []), title.name]) this.own.set(slug(name), title);
    for (const title of all) this.own.set(title.id, title);
    const outlines = titles.map((title) => ({ ...title, description: '', die: '1', columns: [], rows: [] }));
    this.outlined = { ...ruleset, tables: [...ruleset.tables, ...outlines] };
  }

  /** For words in brackets, which may be no more than words. */
  match(name: string): Title | undefined {
    return this.own.get(slug(name)) ?? rollableTable(this.ruleset, name);
  }

  find(name: string): Title {
    const own = this.own.get(slug(name));
    if (own !== undefined) return own;
    const table = rollableTable(this.ruleset, name) ?? TABLES.find(this.outlined, name);
    if (!isRollable(table)) throw badInput(`${table.name} has no die to roll. Name another table.`);
    return table;
  }
}
