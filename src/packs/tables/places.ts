/** The book tables whose place a pack's table may take. */

import { LIMITS } from '../../core/limits';
import { slug } from '../../core/words';
import { bandFor } from '../../dice/dice';
import { wanderingTitle } from '../../rules/dungeon/tables';
import type { MagicColumn } from '../../rules/model/edition/treasure';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Table } from '../../rules/model/schemas/table';
import { tablesOf } from '../../rules/tables/all';
import type { Span } from '../../rules/tables/faces';
import { columnTitle } from '../../rules/treasure/magic-tables';

export const LEVELS = /^(?:wandering-(?:monsters?-)?)?(?:dungeon-)?(?:levels?-)?(\d{1,9})(?:-(\d{1,9}))?$/;

export type Gives = 'monster' | 'item';

export interface Place {
  /** The id of the book's table. */
  readonly id: string;
  readonly gives: Gives;
  readonly levels?: Span;
  readonly column?: MagicColumn;
  /** The id of the same table in the last column. */
  readonly plainId?: string;
}

export function placesOf(ruleset: Ruleset): Place[] {
  const { dungeon, wilderness, treasure } = ruleset;
  const wandering = dungeon.wandering.map(({ upTo }, index, all): Place => {
    const levels = { from: (all[index - 1]?.upTo ?? 0) + 1, to: upTo };
    return { id: wanderingTitle(levels.from, levels.to).id, gives: 'monster', levels };
  });
  const outdoors = Object.values(wilderness?.terrains ?? {}).flatMap(({ table: { name, subtables } }) => [
    ...(subtables.length > 1 ? [`wilderness-${name}`] : []),
    ...subtables.map(({ id }) => id),
  ]);
  const magic = treasure.magic.flatMap((column) =>
    ['Items', ...column.subtables.map(({ name }) => name)].map((name): Place => {
      const title = `Magic ${name}`;
      return { id: columnTitle(ruleset, column, title).id, gives: 'item', column, plainId: slug(title) };
    }),
  );
  return [...wandering, ...[...new Set(outdoors)].map((id): Place => ({ id, gives: 'monster' })), ...magic];
}

/** The dungeon levels in `3`, `level 4-5` or the name of a wandering table. */
export function levelsIn(name: string | number): Span | undefined {
  const [, first, last = first] = LEVELS.exec(slug(String(name))) ?? [];
  const [from, to] = [Number(first), Number(last)];
  return from >= 1 && from <= to && to <= LIMITS.dungeonLevel ? { from, to } : undefined;
}

/** A table that `after` no longer prints is kept, since rows may lead to it. */
export function keepingTables(before: Ruleset, after: Ruleset): Ruleset {
  const lost = tablesOf(before).all.filter(({ id }) => tablesOf(after).find(id) === undefined);
  return lost.length === 0 ? after : { ...after, tables: [...after.tables, ...lost] };
}

/** Where a wandering table serves several levels and only some are replaced, each part becomes a table of its own. */
export function partedAt(ruleset: Ruleset, spans: readonly Span[]): Ruleset {
  const old = ruleset.dungeon.wandering;
  const ends = new Set([...old.map(({ upTo }) => upTo), ...spans.flatMap(({ from, to }) => [from - 1 || to, to])]);
  if (ends.size === old.length) return ruleset;
  const wandering = [...ends].sort((one, other) => one - other).map((upTo) => ({ ...bandFor(old, upTo), upTo }));
  const parted = { ...ruleset, dungeon: { ...ruleset.dungeon, wandering } };
  const before = placesOf(ruleset).flatMap(({ id, levels }) => (levels ? { id, upTo: levels.to } : []));
  const inherited = placesOf(parted).flatMap(({ levels }): Table | [] => {
    const table = levels && tablesOf(ruleset).get(bandFor(before, levels.to).id);
    return levels && table?.own ? { ...table, ...wanderingTitle(levels.from, levels.to) } : [];
  });
  return keepingTables(ruleset, { ...parted, tables: [...ruleset.tables, ...inherited] });
}
