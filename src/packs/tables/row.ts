/** One row of a pack's table, with its names looked up. */

import { badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { listed, slug } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { parseNotation } from '../../dice/notation/formula';
import { rangeAsDice } from '../../dice/notation/range';
import { MOST_PIECES, piecesOf, type Piece } from '../../imports/tables/inline';
import { namedIn } from '../../imports/tables/names';
import { PLAIN_DICE } from '../../rules/model/plain-dice';
import type { RowPart, TableRow } from '../../rules/model/schemas/table';
import type { RowDraft } from '../../rules/model/schemas/table-draft';
import { linkOf, type Link, type RowContext } from './link';
import type { TableNames } from './names';
import type { ProblemList } from './problems';

const LINKS = ['monster', 'npcParty', 'item', 'spell', 'table'] as const;

/** A dungeon's list and a hoard hold the number, so it has their limits. */
export function numberProblem(number: string | undefined): string | undefined {
  if (number === undefined) return undefined;
  const { min, max } = parseNotation(number);
  if (PLAIN_DICE.test(number) && min >= 1 && max <= LIMITS.combatants) return undefined;
  return `${number} cannot be a number met or found. Write plain dice that give 1 to ${LIMITS.combatants}, such as 2d4 or 1d6*10.`;
}

/** In the place of a book's table, a row that is only a name is that monster or item. */
export function rowDraftOf({ ruleset, gives }: RowContext, row: string | RowDraft): RowDraft {
  const draft = typeof row === 'string' ? { text: row } : row;
  if (gives === undefined || draft.text === undefined || LINKS.some((link) => draft[link] !== undefined)) return draft;
  const named = namedIn(ruleset, gives, draft.text);
  // An NPC party rolls its own size.
  if (named?.npcParty !== undefined) return { npcParty: named.npcParty, ...draft, text: named.text };
  if (named !== undefined) return { ...named, ...draft, text: named.text };
  const callsTable = piecesOf(draft.text).some(({ kind }) => kind === 'TABLE');
  return typeof row === 'string' && !callsTable ? { [gives]: row } : draft;
}

function partOf(tables: TableNames, piece: Piece, before: Piece | undefined): RowPart {
  if (piece.kind === 'WORDS') return piece.written;
  // Dice amid words may be damage that is rolled again and again, so they stay in sight.
  if (piece.kind === 'DICE')
    return { dice: piece.dice, ...(piece.bare && before?.written.endsWith('(') === false && { shown: true }) };
  const table = piece.sure ? tables.find(piece.name) : tables.match(piece.name);
  return table === undefined ? piece.written : { tableId: table.id };
}

function partsOf(tables: TableNames, text: string): RowPart[] {
  const pieces = piecesOf(text);
  spend(pieces.length * WORK.tableRow);
  if (pieces.length > MOST_PIECES)
    throw badInput('The row has too many dice and tables in it. Split it over several tables.');
  return pieces.map((piece, index) => partOf(tables, piece, pieces[index - 1]));
}

/** The dice in a row's text that say how many there are: those of its `number`, or else those that open it. */
function countAmong(parts: readonly RowPart[], number: string | undefined): { dice: string } | undefined {
  const dice = (number === undefined ? parts.slice(0, 1) : parts).filter(
    (part) => typeof part === 'object' && 'dice' in part,
  );
  return dice.find((part) => number === undefined || part.dice === number);
}

export function rowOf(context: RowContext, draft: RowDraft, report: ProblemList): TableRow {
  const fields = LINKS.filter((each) => draft[each] !== undefined);
  const [field = 'text'] = fields;
  if (fields.length > 1) report.add(`A row names one thing, and this has ${listed(fields)}. Put the rest in its text.`);
  if (fields.length === 0 && !draft.text?.trim())
    report.add('The row is empty. Give it a text, monster, item, spell or table.');
  if (
    fields.length > 0 &&
    context.gives !== undefined &&
    ![context.gives, 'table', context.gives === 'monster' && 'npcParty'].includes(field)
  ) {
    report.at(field).add(`The table that this one replaces gives ${context.gives}s. Name one, or make this row text.`);
  }
  const { name, number: named, ...link }: Link = report.at(field).attempt(() => linkOf(context, draft)) ?? { name: '' };
  const text = draft.text?.trim() || name;
  const hasWords = name === '' || slug(text) !== slug(name);
  const parts = hasWords ? (report.at('text').attempt(() => partsOf(context.tables, text)) ?? []) : [];

  const amount = draft.number ?? named;
  const written =
    amount === undefined ? undefined : report.at('number').attempt(() => parseNotation(rangeAsDice(amount)).text);
  const count =
    (fields.length === 0 && written === undefined) || field === 'npcParty' ? undefined : countAmong(parts, written);
  const number = written ?? count?.dice;
  const problem = context.gives !== undefined && field === context.gives ? numberProblem(number) : undefined;
  if (problem !== undefined) report.at('number').add(problem);
  if (field === 'npcParty' && number !== undefined)
    report.at('number').add('An NPC party rolls its own size. Leave "number" out.');

  return {
    ...link,
    cells: [text],
    ...(number !== undefined && { number }),
    ...(draft.description && { description: draft.description }),
    ...(hasWords && { parts: parts.map((part) => (part === count ? { dice: count.dice, counts: true } : part)) }),
  };
}
