/** Which columns of a grid belong together. */

import { isFilled, type Column } from './columns';
import { countIn } from './names';

/** A column of results, with those that say more about it. */
export interface Results extends Column {
  number?: Column | undefined;
  readonly notes: Column[];
}

/** Columns of rolls, and the results that they give. */
export interface Group {
  readonly rolls: Column[];
  readonly results: Results[];
}

function joinedEnds(from: Column, to: Column): Column {
  return {
    ...from,
    heading: '',
    cells: from.cells.map((cell, row) => [cell, to.cells[row]].filter(Boolean).join('-')),
  };
}

function isCounts({ role, heading, cells }: Column): boolean {
  return role === 'NUMBER' || (heading === '' && cells.filter(isFilled).every(countIn));
}

/** Without headings to name them as tables, further columns only say more about the first result. */
export function groupsOf(columns: readonly Column[]): Group[] {
  const isUnheaded = columns.every(({ heading }) => heading === '');
  let group: Group = { rolls: [], results: [] };
  const groups = [group];
  /** A number that stands to the left of what it counts. */
  let number: Column | undefined;
  for (const column of columns) {
    const { role } = column;
    const last = group.results.at(-1);
    if (role === 'TO') group.rolls.push(joinedEnds(group.rolls.pop() ?? column, column));
    else if (role === 'FROM' || role === 'ROLL' || role === 'WEIGHT' || role === 'CHANCE') {
      if (group.rolls.length > 0 && last !== undefined) groups.push((group = { rolls: [], results: [] }));
      group.rolls.push(column);
    } else if (last === undefined && role === 'NUMBER') number = column;
    else if (last !== undefined && last.number === undefined && isCounts(column)) last.number = column;
    else if (last !== undefined && (role !== 'RESULT' || isUnheaded)) last.notes.push(column);
    else {
      group.results.push({ ...column, number, notes: [] });
      number = undefined;
    }
  }
  return groups.filter(({ results }) => results.length > 0);
}
