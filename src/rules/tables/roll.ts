import { required } from '../../core/errors';
import { times } from '../../core/math';
import { spend, WORK } from '../../core/work';
import type { RulesContext } from '../model/context';
import type { RowPart, Table, TableRow } from '../model/schemas/table';
import { isRollable } from '../model/table-rows';
import { pickSize } from '../monsters/dwellers';
import { numberAppearing } from '../monsters/roll-group';
import { tablesOf } from './all';

export const TABLE_LABELS = {
  table: 'the die of the table, then that of each subtable',
  chance: 'd100 for each row of a table whose rows are tried alone',
  size: 'which size of a monster that comes in several',
  number: 'how many of what a pack’s row names',
  inline: 'dice in the text of a pack’s row',
} as const;

/** Some tables send the roller to one another, so a chain is cut off here. */
const LONGEST_CHAIN = 10;
/** A row may call several tables, so the tables of one result are counted too. */
const MOST_TABLES = 100;

export interface TableRoll {
  readonly table: Table;
  readonly total: number;
  readonly row: TableRow;
  readonly monsterId: string | undefined;
  readonly number: number | undefined;
  /** The row for reading, with whatever is in it rolled. */
  text: string;
}

export interface TableResult {
  readonly text: string;
  /** In the order that they were made. */
  readonly rolls: readonly TableRoll[];
  /** A table that was called went unrolled, and stands in the text by its name. */
  readonly cutShort: boolean;
}

interface Progress {
  readonly context: RulesContext;
  readonly follow: boolean;
  readonly rolls: TableRoll[];
  tables: number;
  cutShort: boolean;
}

type Hit = Pick<TableRoll, 'total' | 'row'>;

function printedText({ columns }: Table, { cells }: TableRow): string {
  const filled = cells.flatMap((cell, index) =>
    cell === '' || cell === '-' ? [] : { cell: String(cell), column: columns[index] },
  );
  const bare = (cell: string, index: number): boolean => index === 0 && /\p{L}{2}/u.test(cell);
  return filled.map(({ cell, column }, index) => (bare(cell, index) ? cell : `${column}: ${cell}`)).join('; ');
}

function rollRows({ dice }: RulesContext, { die, rows }: Table, modifier: number): Hit[] {
  spend(rows.length * WORK.draw);
  if (die === undefined) {
    return rows.flatMap((row) => {
      const total = dice.die('chance', 100) + modifier;
      return total <= (row.chance ?? 0) ? { total, row } : [];
    });
  }
  const total = dice.roll('table', die) + modifier;
  return [{ total, row: required(rows.find(({ max = Infinity }) => total <= max) ?? rows.at(-1), 'table rows') }];
}

function sizesOf({ encounter }: TableRow): readonly string[] {
  return encounter !== undefined && 'monsterIds' in encounter ? encounter.monsterIds : [];
}

/** What a pack's row leaves to the dice. A book's row is given as it is printed. */
function rollNamed(context: RulesContext, row: TableRow): Pick<TableRoll, 'monsterId' | 'number'> {
  const { ruleset, dice } = context;
  const ids = sizesOf(row);
  const monster =
    ids.length === 0
      ? undefined
      : pickSize(
          context,
          ids.map((id) => ruleset.monsters.get(id)),
        );
  const number = row.number ?? (monster && numberAppearing(monster, false));
  return {
    monsterId: monster?.id,
    number: number === undefined ? undefined : Math.max(0, dice.roll('number', number)),
  };
}

/** What a table that a row calls gives, if it is rolled. */
function call(progress: Progress, tableId: string, depth: number): string | undefined {
  const table = tablesOf(progress.context.ruleset).get(tableId);
  if (!progress.follow || !isRollable(table)) return undefined;
  if (depth < LONGEST_CHAIN && progress.tables < MOST_TABLES) return rollText(progress, table, 0, depth + 1);
  progress.cutShort = true;
  return undefined;
}

function rollPart(progress: Progress, part: RowPart, number: number | undefined, depth: number): string {
  const { ruleset, dice } = progress.context;
  if (typeof part === 'string') return part;
  if ('tableId' in part) return call(progress, part.tableId, depth) ?? `[${tablesOf(ruleset).get(part.tableId).name}]`;
  if (part.counts) return String(number);
  const total = dice.roll('inline', part.dice);
  return part.shown ? `${total} (${part.dice})` : String(total);
}

function ownText(progress: Progress, { row, monsterId, number }: TableRoll, depth: number): string {
  const { parts = [String(row.cells[0])] } = row;
  let text = parts.map((part) => rollPart(progress, part, number, depth)).join('');
  if (monsterId !== undefined && sizesOf(row).length > 1)
    text += `: ${progress.context.ruleset.monsters.get(monsterId).name}`;
  const isCounted =
    row.tableId !== undefined ||
    text.startsWith(`${number} `) ||
    parts.some((part) => typeof part === 'object' && 'counts' in part);
  if (number !== undefined && !isCounted) text += ` (${number})`;
  spend(WORK.tableRow + text.length * WORK.effect);
  return text;
}

/** A row that leads on gives way to what comes of that, unless it has words of its own. */
function followed(progress: Progress, { row: { tableId, parts }, number = 1, text }: TableRoll, depth: number): string {
  if (tableId === undefined) return text;
  const next = times(Math.min(number, MOST_TABLES), () => call(progress, tableId, depth) ?? [])
    .flat()
    .join('; ');
  if (next === '') return text;
  return parts === undefined ? next : `${text}: ${next}`;
}

function rollText(progress: Progress, table: Table, modifier: number, depth: number): string {
  progress.tables++;
  const texts = rollRows(progress.context, table, modifier).map(({ total, row }) => {
    const named = table.own ? rollNamed(progress.context, row) : { monsterId: row.monsterId, number: undefined };
    const roll: TableRoll = { table, total, row, ...named, text: '' };
    progress.rolls.push(roll);
    roll.text = table.own ? ownText(progress, roll, depth) : printedText(table, row);
    return followed(progress, roll, depth);
  });
  return texts.length === 0 ? 'Nothing' : texts.join('; ');
}

/** The roll on a table, and with `follow` those on the tables that it calls. `modifier` is for the first alone. */
export function rollOnTable(context: RulesContext, table: Table, modifier: number, follow: boolean): TableResult {
  const progress: Progress = { context, follow, rolls: [], tables: 0, cutShort: false };
  const text = rollText(progress, table, modifier, 1);
  return { text, rolls: progress.rolls, cutShort: progress.cutShort };
}
