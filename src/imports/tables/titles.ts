/** Gives each table of a file a name, and an id that no other table has. */

import { LIMITS } from '../../core/limits';
import { quoted, slug } from '../../core/words';
import { tablesOf } from '../../rules/tables/all';
import { RULESETS } from '../../rulesets';
import { diceIn } from './inline';
import type { Sibling } from './calls';
import { cut, type PrintedTable } from './printed';

const LONGEST_STEM = 80;

interface Titled {
  readonly table: PrintedTable;
  readonly self: Sibling;
  readonly notes: readonly string[];
}

function stemOf(name: string): string {
  const stem = slug(
    slug(name)
      .replace(/[^a-z0-9]/g, '-')
      .slice(0, LONGEST_STEM),
  );
  // In a row's brackets, it must not read as a figure or as dice.
  return /[a-z]/.test(stem) && diceIn(stem) === undefined ? stem : slug(`table ${stem}`);
}

export function titlesOf(tables: readonly PrintedTable[]): { titled: Titled[]; siblings: Map<string, Sibling> } {
  const siblings = new Map<string, Sibling>();
  const ids = new Set<string>();
  const copies = new Map<string, number>();
  const titled = tables.map((table, index): Titled => {
    const notes: string[] = [];
    const isShared =
      table.section !== undefined &&
      tables.some((other) => other.name === table.name && other.section !== table.section);
    const printed = isShared && table.name !== table.section ? `${table.section}: ${table.name}` : table.name;
    const name = cut(printed ?? '', LIMITS.nameLength).trim() || (tables.length === 1 ? 'Table' : `Table ${index + 1}`);
    if (printed === undefined) notes.push(`The table has no title, so it is called ${quoted(name)}.`);
    else if (printed.length > LIMITS.nameLength) notes.push(`The title was cut to ${LIMITS.nameLength} characters.`);

    const stem = stemOf(name);
    // Under the id of a book's table, it would take that table's place.
    const taken =
      stem.startsWith('wandering-monsters-level-') || Object.values(RULESETS).some((book) => tablesOf(book).find(stem));
    const plain = taken ? `own-${stem}` : stem;
    let id = plain;
    while (ids.has(id)) {
      copies.set(plain, (copies.get(plain) ?? 1) + 1);
      id = `${plain}-${copies.get(plain)}`;
    }
    ids.add(id);
    const self = { id, name };
    for (const key of [slug(name), `#${table.key}`])
      if (!siblings.has(key) && key !== '#undefined') siblings.set(key, self);
    return { table, self, notes };
  });
  for (const { self } of titled) siblings.set(self.id, self);
  return { titled, siblings };
}
