/** What each column of a grid is for. */

import { countIn } from './names';
import { chained, rangeIn, titleIn } from './ranges';

const ROLES = [
  ['FROM', /^(?:from|min|low|range ?l)$/],
  ['TO', /^(?:to|max|high|range ?h)$/],
  ['WEIGHT', /^(?:weight|frequency)$/],
  ['CHANCE', /^(?:% )?(?:chance|probability)(?: \(?%\)?)?$/],
  ['ROLL', /^(?:#|%|no\.?|nr\.?|d|di(?:c?e)(?: roll)?|rolls?(?: range)?|range|score|wurf)$/],
  ['NUMBER', /^(?:#|no\.?|number|num|qty\.?|quantity|amount|count|na|(?:#|no\.?|number) ?(?:app|enc)[a-z.]*)$/],
  ['NOTES', /^(?:notes?|description|details?|effects?|comments?|remarks?)$/],
  [
    'FIGURE',
    /^(?:a?ac|armou?r class|hd|hit dice|hp|thac0|#?att?|attacks?|dmg|damage|mv|move(?:ment)?|saves?(?: as)?|ml|morale|al|xp|cr|price|cost|value|weight|page|source)$/,
  ],
] as const;

export type Role = (typeof ROLES)[number][0] | 'RESULT';

export interface Column {
  readonly role: Role;
  readonly heading: string;
  readonly cells: readonly string[];
}

export function isFilled(cell: string): boolean {
  return !/^[-–—.… ]*$/.test(cell);
}

export function percentIn(cell: string): number | undefined {
  const percent = Number(/^(\d{1,3}) ?%?$/.exec(cell)?.[1]);
  return percent <= 100 ? percent : undefined;
}

export function namesAColumn(heading: string): boolean {
  return ROLES.some(([role, pattern]) => role !== 'FIGURE' && pattern.test(heading.toLowerCase()));
}

function roleOf(
  { heading, cells }: Omit<Column, 'role'>,
  before: readonly Role[],
  isLast: boolean,
  isRolled: boolean,
): Role {
  const filled = cells.filter(isFilled);
  const ranges = filled.flatMap((cell) => rangeIn(cell) ?? []);
  const areRolls = ranges.length * 2 > filled.length;
  const runsOn = areRolls && (ranges.length === 1 || chained(ranges) * 2 > ranges.length);
  const hasResult = before.includes('RESULT');
  const fits: Readonly<Record<Exclude<Role, 'RESULT'>, boolean>> = {
    FROM: areRolls,
    TO: areRolls && before.at(-1) === 'FROM',
    WEIGHT: filled.every((cell) => /^\d{1,6}$/.test(cell)) && !before.includes('ROLL') && !before.includes('FROM'),
    CHANCE: filled.every((cell) => percentIn(cell) !== undefined) && !before.includes('ROLL'),
    ROLL:
      areRolls &&
      (!hasResult || runsOn) &&
      !(hasResult && /^(?:#|no)/i.test(heading) && before[0] === 'ROLL' && before.length < 3),
    NUMBER: hasResult || (!isLast && !(before.length === 0 && runsOn) && filled.every(countIn)),
    NOTES: hasResult,
    FIGURE: hasResult && before.some((role) => role !== 'RESULT'),
  };
  const named = ROLES.find(([role, pattern]) => fits[role] && pattern.test(heading.toLowerCase()))?.[0];
  if (named !== undefined) return named;
  if (areRolls && titleIn(heading).die !== undefined) return 'ROLL';
  return before.length === 0 && ((areRolls && heading === '') || (runsOn && isRolled)) ? 'ROLL' : 'RESULT';
}

/** With `isRolled`, figures in the first column are rolls whatever its heading. Empty columns are left out. */
export function columnsOf(
  header: readonly string[],
  rows: readonly (readonly string[])[],
  isRolled: boolean,
): Column[] {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const columns: Column[] = [];
  for (let index = 0; index < width; index++) {
    const cells = rows.map((row) => row[index] ?? '');
    const heading = header[index] ?? '';
    if (!cells.some(isFilled)) continue;
    const before = columns.map(({ role }) => role);
    columns.push({ heading, cells, role: roleOf({ heading, cells }, before, index === width - 1, isRolled) });
  }
  return columns;
}
