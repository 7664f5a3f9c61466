/** Turns a pack's table, with all that it leads to, into a list of results and the dice that pick among them. */

import { badInput, required } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sum } from '../../core/math';
import { grouped } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { bandFor, type Band } from '../../dice/dice';
import type { Records } from '../../rules/model/records';
import type { OwnDice, OwnStep } from '../../rules/model/schemas/own-dice';
import type { Table, TableRow } from '../../rules/model/schemas/table';
import { calledBy } from '../../rules/tables/endless';
import { oddsOfDie } from '../../rules/tables/faces';
import { numberProblem } from './row';

const MOST_TABLES = 100;
/** The odds are whole numbers that add up to about this. */
const ODDS_SCALE = 100_000;
/** How far tables that lead to one another are followed, for the odds. */
const DEEPEST = 30;

export interface Flattened<Result> {
  readonly own: OwnDice;
  readonly results: readonly Result[];
  /** The same, banded by their odds. */
  readonly rows: readonly (Result & Band)[];
}

/** The table that a row leads to, or the one table in its text. */
function nextOf(row: TableRow): string | undefined {
  const [first, ...others] = calledBy(row);
  return row.tableId ?? (others.length === 0 ? first : undefined);
}

function rowChances({ die, rows }: OwnStep): Map<OwnStep['rows'][number], number> {
  const chances = new Map<OwnStep['rows'][number], number>();
  const odds = oddsOfDie(die);
  spend(odds.length * rows.length * WORK.draw);
  for (const { total, chance } of odds) {
    const row = bandFor(rows, total);
    chances.set(row, (chances.get(row) ?? 0) + chance);
  }
  return chances;
}

function oddsOf(steps: readonly OwnStep[], count: number): Band[] {
  const chances = steps.map(rowChances);
  const shares = new Array<number>(count).fill(0);
  let reached = new Map([[0, 1]]);
  for (let depth = 0; depth < DEEPEST; depth++) {
    const next = new Map<number, number>();
    for (const [from, arrival] of reached) {
      const rows = required(chances[from], 'step of a table');
      spend(rows.size * WORK.draw);
      for (const [{ result, step }, chance] of rows) {
        if (result !== undefined) shares[result] = (shares[result] ?? 0) + arrival * chance;
        if (step !== undefined) next.set(step, (next.get(step) ?? 0) + arrival * chance);
      }
    }
    reached = next;
  }
  const whole = sum(shares) || 1;
  let upTo = 0;
  return shares.map((share) => ({ upTo: (upTo += Math.max(1, Math.round((share / whole) * ODDS_SCALE))) }));
}

/** A row for which `resultOf` gives nothing, and that leads nowhere, is rolled again. */
export function flattened<Result extends object>(
  tables: Records<Table>,
  first: Table,
  resultOf: (row: TableRow) => Result | undefined,
): Flattened<Result> {
  const reached = [first];
  const results: Result[] = [];
  const steps: OwnStep[] = [];
  for (const { name, die, rows } of reached) {
    if (die === undefined)
      throw badInput(`${name} tries each row alone, and one result is needed here. Give it a die.`);
    spend(rows.length * WORK.tableRow);
    const stepRows = rows.map((row) => {
      const upTo = required(row.max, 'range of a row');
      const result = resultOf(row);
      const problem = result && numberProblem(row.number);
      if (problem !== undefined) throw badInput(`In ${name}, ${problem}`);
      if (result !== undefined) return { upTo, result: results.push(result) - 1 };
      const id = nextOf(row);
      if (id === undefined) return { upTo };
      const table = tables.get(id);
      return { upTo, step: reached.includes(table) ? reached.indexOf(table) : reached.push(table) - 1 };
    });
    steps.push({ die, rows: stepRows });
    if (results.length > LIMITS.tableRows || reached.length > MOST_TABLES) {
      throw badInput(`It leads to more than ${MOST_TABLES} tables or ${grouped(LIMITS.tableRows)} results. Use fewer.`);
    }
  }
  const odds = oddsOf(steps, results.length);
  return {
    own: { steps, odds },
    results,
    rows: results.map((result, index) => ({ ...result, ...required(odds[index], 'odds') })),
  };
}
