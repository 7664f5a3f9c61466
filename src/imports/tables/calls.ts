/** The tables and dice that a row calls for, written so that a pack rolls them. */

import { quoted, slug } from '../../core/words';
import { spend, WORK } from '../../core/work';
import type { Ruleset } from '../../rules/model/ruleset';
import type { RowDraft } from '../../rules/model/schemas/table-draft';
import { MOST_PIECES, piecesOf } from './inline';
import { countIn, rollableTable } from './names';
import type { PrintedRow } from './printed';

const ROLL_ON =
  /^(?:roll|see|go)(?: again| once)?(?: on| to)? (?:the )?(.{1,100}?)(?: (?:sub-?)?table)?(?: below| above| instead)?\.?$/i;
const ROLL_AGAIN =
  /^(?:re-?roll|roll again|roll (?:again )?(twice|thrice|two times|three times))(?: more)?(?: on this table)?(?:,? and combine(?: the results)?)?[.!]?$/i;
const OPENING_RANGE = /^\d{1,3}[-–—]\d{1,4}(?= \p{L})/u;

export interface Sibling {
  readonly id: string;
  readonly name: string;
}

export interface Surroundings {
  readonly ruleset: Ruleset;
  readonly self: Sibling;
  /** The file's tables, by their ids, the slugs of their names, and `#` with the id that the file gives. */
  readonly siblings: ReadonlyMap<string, Sibling>;
  readonly warnings: string[];
}

export interface Linked {
  readonly draft: RowDraft;
  /** The ids of the tables that it calls. */
  readonly calls: readonly string[];
}

/** In brackets, a table that is missing from a pack is only words, so a record is sound without its siblings. */
function callTo({ id, name }: Sibling): string {
  return `[${slug(name) === id && !/[[\]]/.test(name) && piecesOf(`[${name}]`)[0]?.kind === 'TABLE' ? name : id}]`;
}

function tableCalled({ ruleset, siblings }: Surroundings, name: string): Sibling | undefined {
  return siblings.get(slug(name)) ?? siblings.get(slug(`${name} table`)) ?? rollableTable(ruleset, name);
}

/** A row that does no more than send the roller to a table. */
export function sentOn(around: Surroundings, { text, link }: PrintedRow): Linked | undefined {
  const { self, siblings, warnings } = around;
  const again = ROLL_AGAIN.exec(text);
  if (again !== null) {
    const number = again[1] && (/twice|two/i.test(again[1]) ? '2' : '3');
    return { draft: { text, table: self.id, ...(number && { number }) }, calls: [self.id] };
  }
  const named = link === undefined ? ROLL_ON.exec(text)?.[1] : text;
  const same = /^[[{]/.test(text) ? undefined : siblings.get(slug(text));
  const table =
    siblings.get(`#${link}`) ??
    (same === self ? undefined : same) ??
    (named === undefined ? undefined : tableCalled(around, named));
  if (table !== undefined && link !== undefined && siblings.get(`#${link}`) === undefined && same === undefined) {
    warnings.push(`The table ${quoted(text)} is not in the file, so it was taken to be ${table.id}.`);
  }
  if (table !== undefined) return { draft: { text: callTo(table) }, calls: [table.id] };
  if (link === undefined) return undefined;
  warnings.push(`The table ${quoted(text)} is not in the file. It is rolled if the pack has a table of that name.`);
  return worded({ ...around, warnings: [] }, { text: `[${text.replace(/[[\]]/g, '')}]` });
}

/** Words, with any tables and dice that stand among them. */
export function worded(around: Surroundings, { text, number }: PrintedRow): Linked {
  const calls: string[] = [];
  const [range = ''] = number === undefined ? (OPENING_RANGE.exec(text) ?? []) : [];
  const count = countIn(range);
  const pieces = piecesOf(count === undefined ? text : count + text.slice(range.length));
  spend(pieces.length * WORK.tableRow);
  if (pieces.length > MOST_PIECES)
    around.warnings.push(`The row ${quoted(text)} has too many dice and tables in it, and was cut short.`);
  if (/\{\{|\d\]\]/.test(pieces.map((piece) => (piece.kind === 'WORDS' ? piece.written : ' ')).join(''))) {
    around.warnings.push(`The roll in ${quoted(text)} cannot be read, and was kept as text.`);
  }
  const written = pieces.slice(0, MOST_PIECES).map((piece) => {
    if (piece.kind !== 'TABLE') return piece.written;
    const table = tableCalled(around, piece.name);
    if (table === undefined)
      around.warnings.push(
        `No table here is called ${quoted(piece.name)}, so it stays as text unless the pack has one.`,
      );
    else calls.push(table.id);
    if (table !== undefined) return callTo(table);
    return piece.sure ? `[${piece.name.replace(/[[\]]/g, '')}]` : piece.written;
  });
  const amount = number ?? count;
  return { draft: { text: written.join(''), ...(amount !== undefined && { number: amount }) }, calls };
}
