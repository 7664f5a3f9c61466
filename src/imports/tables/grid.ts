/** Tables that are written in columns, in Markdown or in a spreadsheet. */

import { limitExceeded } from '../../core/errors';
import { sumBy } from '../../core/math';
import { quoted } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { columnsOf, isFilled, percentIn, type Column } from './columns';
import { groupsOf, type Group, type Results } from './groups';
import { countIn } from './names';
import { checkRows, rowText, type PrintedRow, type PrintedTable, type Reading } from './printed';
import { rangeIn, titleIn, type Title } from './ranges';

const MOST_COLUMNS = 200;
const NO_NAME = /^(?:results?|text|entry|name|outcome|roll|die)?$/i;

export interface Grid {
  readonly title: Title;
  readonly description?: string | undefined;
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** In a spreadsheet every grid is a random table. A page also has prices and levels. */
  readonly isSheet: boolean;
}

function rollOf({ role }: Column, cell: string): Partial<PrintedRow> | undefined {
  if (role === 'WEIGHT') return { weight: isFilled(cell) ? Number(cell) : 1 };
  if (role === 'CHANCE') return isFilled(cell) ? { chance: percentIn(cell) } : undefined;
  const range = rangeIn(cell);
  return range && { range };
}

function noteIn({ role, heading, cells }: Column, index: number): string {
  const cell = cells[index] ?? '';
  return role === 'FIGURE' && isFilled(cell) ? `${heading} ${cell}.` : cell;
}

function rowsOf(rolls: Column | undefined, results: Results, group: Group, warnings: string[]): PrintedRow[] {
  spend(results.cells.length * WORK.tableRow);
  return results.cells.flatMap((cell, index) => {
    const roll = rolls === undefined ? {} : rollOf(rolls, rolls.cells[index] ?? '');
    // A dash is a result, where it has a roll.
    if (!isFilled(cell) && !(/^[-–—]+$/.test(cell) && roll?.range)) return [];
    if (roll === undefined) {
      const isElsewhere =
        !isFilled(rolls?.cells[index] ?? '') && group.rolls.some(({ cells }) => isFilled(cells[index] ?? ''));
      if (!isElsewhere) warnings.push(`The row ${quoted(cell)} has no roll that can be read, and was left out.`);
      return [];
    }
    const { text, description } = rowText(cell);
    const written = results.number?.cells[index] ?? '';
    const number = countIn(written);
    const notes = [
      description ?? '',
      number === undefined ? written : '',
      ...results.notes.map((column) => noteIn(column, index)),
    ];
    return { ...roll, text, number, description: notes.filter(isFilled).join(' ') || undefined };
  });
}

function tablesOf({ title, description, isSheet }: Grid, group: Group, isAlone: boolean): PrintedTable[] {
  return (group.rolls.length === 0 ? [undefined] : group.rolls).flatMap((rolls) =>
    group.results.map((results) => {
      const column = titleIn(results.heading);
      const rolled = titleIn(rolls?.heading ?? '');
      const heading = isAlone && NO_NAME.test(column.name ?? '') ? undefined : column.name;
      const byHeading = !isAlone || (isSheet && rolls === undefined);
      const stem =
        (byHeading ? (heading ?? title.name) : (title.name ?? heading)) ??
        (group.rolls.length === 1 && rolled.die ? rolled.name : undefined);
      const name = group.rolls.length > 1 ? `${stem ?? 'Table'} (${rolled.name ?? rolls?.heading})` : stem;
      const isUnheaded = results.notes.some(({ role }) => role === 'RESULT');
      const warnings = isUnheaded
        ? ['With no header, the columns after the first result were taken for notes on it.']
        : [];
      const die =
        rolled.die ??
        (rolls?.heading === '%' ? 'd100' : undefined) ??
        (rolls === undefined ? column.die : undefined) ??
        title.die;
      return { name, section: title.name, description, die, rows: rowsOf(rolls, results, group, warnings), warnings };
    }),
  );
}

/** A long table is often printed in two halves, side by side. */
function joinHalves(tables: readonly PrintedTable[]): PrintedTable[] {
  const whole: PrintedTable[] = [];
  for (const table of tables) {
    const last = whole.at(-1);
    const goesOn = (table.rows[0]?.range?.from ?? -Infinity) > (last?.rows.at(-1)?.range?.to ?? Infinity);
    if (last === undefined || !goesOn || last.name !== table.name) whole.push(table);
    else
      whole.splice(-1, 1, {
        ...last,
        rows: [...last.rows, ...table.rows],
        warnings: [...last.warnings, ...table.warnings],
      });
  }
  return whole;
}

/** A table that has its rolls along the top, turned so that they run down the side. */
function upright(grid: Grid): Grid {
  const [corner = '', ...top] = grid.header;
  const liesFlat =
    titleIn(corner).die && top.length > 1 && top.every(rangeIn) && !grid.rows.some(([first = '']) => rangeIn(first));
  if (!liesFlat) return grid;
  checkWidth([grid.rows.map(([first = '']) => first)]);
  const [header = [], ...rows] = grid.header.map((cell, index) => [cell, ...grid.rows.map((row) => row[index] ?? '')]);
  return { ...grid, header, rows };
}

export function checkWidth(rows: readonly (readonly string[])[]): void {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (width > MOST_COLUMNS) throw limitExceeded(`A table has at most ${MOST_COLUMNS} columns. Split it.`);
  spend(width * rows.length * WORK.effect);
}

export function readGrid(printed: Grid, reading: Reading): void {
  checkWidth([printed.header, ...printed.rows]);
  const grid = upright(printed);
  const columns = columnsOf(grid.header, grid.rows, grid.isSheet || grid.title.die !== undefined);
  const groups = groupsOf(columns);
  const hasDie =
    grid.title.die !== undefined ||
    groups.some(({ rolls }) => rolls.length > 0) ||
    grid.header.some((cell) => titleIn(cell).die);
  if (groups.length === 0 || !(hasDie || grid.isSheet || columns.length === 1)) {
    reading.warnings.push(
      `The table ${quoted(grid.title.name ?? grid.header.join(', '))} has no die, and was left out.`,
    );
    return;
  }
  const pairs = sumBy(groups, ({ rolls, results }) => Math.max(1, rolls.length) * results.length);
  // Every column of rolls goes with every column of results, so a small grid can stand for a great many rows.
  if (pairs > columns.length) checkRows(pairs * grid.rows.length);
  const isAlone = new Set(groups.flatMap(({ results }) => results.map(({ heading }) => heading))).size === 1;
  for (const table of joinHalves(groups.flatMap((group) => tablesOf(grid, group, isAlone)))) reading.tables.push(table);
}
