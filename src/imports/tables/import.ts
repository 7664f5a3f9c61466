/** A file of random tables, as records for a pack. */

import { badInput, limitExceeded, TenfootError } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { grouped, quoted } from '../../core/words';
import type { Ruleset } from '../../rules/model/ruleset';
import type { RowDraft, TableDraft } from '../../rules/model/schemas/table-draft';
import { endlessAmong } from '../../rules/tables/endless';
import { Allowance } from './allowance';
import type { Linked, Sibling, Surroundings } from './calls';
import { linkRows } from './links';
import { checkRows, cut, type PrintedRow, type PrintedTable } from './printed';
import { readFile } from './read';
import { settleRolls, type RolledRow } from './rolls';
import { titlesOf } from './titles';

const MOST_WARNINGS = 50;
const LONGEST_TEXT = 2_000;
const GAP_TEXT = 'No result';

export interface ImportedTable {
  readonly name: string;
  readonly rows: readonly (RolledRow & Linked)[];
  readonly warnings: readonly string[];
  readonly record: TableDraft;
}

function fewer(warnings: readonly string[]): string[] {
  const distinct = [...new Set(warnings)];
  const more = distinct.length - MOST_WARNINGS;
  return more > 0 ? [...distinct.slice(0, MOST_WARNINGS), `There are ${grouped(more)} more warnings.`] : distinct;
}

function shortened(text: string, warnings: string[]): string {
  if (text.length <= LONGEST_TEXT) return text;
  warnings.push(`${quoted(text)} was cut to ${grouped(LONGEST_TEXT)} characters.`);
  return cut(text, LONGEST_TEXT);
}

function checkLength(rows: number): void {
  if (rows > LIMITS.tableRows)
    throw limitExceeded(`It has ${grouped(rows)} rows, and the limit is ${grouped(LIMITS.tableRows)}. Split it.`);
}

function isRow({ text, weight = 1, chance = 1, range }: PrintedRow): boolean {
  return !/^[.… ]*$/.test(text) && chance > 0 && (weight > 0 || range !== undefined);
}

function imported(around: Surroundings, table: PrintedTable): ImportedTable {
  const { self, warnings } = around;
  const printed = table.rows.filter(isRow).map((row) => ({ ...row, text: shortened(row.text, warnings) }));
  const never = table.rows.filter((row) => !isRow(row) && isRow({ text: row.text }));
  for (const { text } of never) warnings.push(`The row ${quoted(text)} can never come up, and was left out.`);
  checkLength(printed.length);
  const { die, rows: rolled, gaps } = settleRolls(table.die, printed, warnings);
  if (rolled.length === 0) throw badInput(`None of its rows can come up on ${die}. Correct the die.`);
  checkLength(rolled.length + gaps.length);
  const links = linkRows(around, rolled);
  const rows = rolled.map((row, index) => ({ ...row, ...(links[index] ?? { draft: {}, calls: [] }) }));
  const drafts = rows.map(({ from, to, chance, description, draft }): RowDraft => ({
    ...(chance === undefined ? { from, to } : { chance }),
    ...definedFields(draft),
    text: shortened(draft.text ?? '', warnings),
    ...(description && { description: shortened(description, warnings) }),
  }));
  const record = {
    ...self,
    ...(table.description && { description: shortened(table.description, warnings) }),
    ...(die !== undefined && { die }),
    rows: [...drafts, ...gaps.map((gap) => ({ ...gap, text: GAP_TEXT }))].sort(
      (one, other) => (one.from ?? 0) - (other.from ?? 0),
    ),
  };
  return { name: self.name, rows, warnings: fewer(warnings), record };
}

/** Says which table a refusal is about. */
function within<T>({ name }: Sibling, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TenfootError) || error.errors.length === 0) throw error;
    const message = `The table ${quoted(name)} cannot be read. ${error.message}`;
    throw new TenfootError(error.code, message, [{ path: '', message }]);
  }
}

function checkEnds(tables: readonly ImportedTable[]): void {
  const calls = tables.map(({ record, rows }) => {
    const certain =
      record.die === undefined ? [rows.filter(({ chance }) => chance === 100).flatMap((row) => row.calls)] : undefined;
    return [
      record.id ?? '',
      certain ?? [...rows.map((row) => row.calls), ...(record.rows.length > rows.length ? [[]] : [])],
    ] as const;
  });
  const [endless] = endlessAmong(new Map(calls));
  const name = tables.find(({ record }) => record.id === endless)?.name;
  if (name !== undefined)
    throw badInput(
      `Every row of ${quoted(name)} leads to tables that call one another without end. Give one a row that calls none.`,
    );
}

export function readTables(ruleset: Ruleset, text: string): { tables: ImportedTable[]; warnings: string[] } {
  const reading = readFile(text);
  const found = reading.tables.filter(({ rows }) => rows.some(isRow));
  const empty = reading.tables.filter(({ rows }) => !rows.some(isRow));
  const warnings = [
    ...reading.warnings,
    ...empty.map(({ name = 'Table' }) => `${quoted(name)} has no rows, and was left out.`),
  ];
  if (found.length === 0) {
    const example = 'Write a title such as "d6 Omens" with a row to a line, or a table with its die in the header.';
    throw badInput(['The text holds no random table.', ...warnings.slice(0, 1), example].join(' '));
  }
  if (found.length > LIMITS.packRecords)
    throw limitExceeded(
      `The text has ${grouped(found.length)} tables, and the limit is ${grouped(LIMITS.packRecords)}. Split it.`,
    );
  checkRows(sumBy(found, ({ rows }) => rows.length));
  const { titled, siblings } = titlesOf(found);
  const allowance = new Allowance();
  const tables = titled.map(({ table, self, notes }) => {
    const around = { ruleset, self, siblings, warnings: [...notes, ...table.warnings] };
    return allowance.run(() => within(self, () => imported(around, table)));
  });
  checkEnds(tables);
  return { tables, warnings: fewer(warnings) };
}
