/** Foundry's roll tables, of any version, and the files that people write by hand for its importers. */

import { badInput } from '../../core/errors';
import { parseJson } from '../../core/json';
import { counted, quoted, slug } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { WORD_JOINER } from '../../formats/foundry/text';
import { plainText } from '../markdown';
import { squeezed } from './lines';
import { countIn } from './names';
import { checkRows, type PrintedRow, type PrintedTable, type Range, type Reading } from './printed';
import { dieIn, rangeIn } from './ranges';

type Fields = Readonly<Record<string, unknown>>;

const LINK = /@(\w{1,20})\[([^[\]]{1,200})\](?:\{([^{}]{0,200})\})?/g;
const BREAK = /<\/(?:p|div|li|h\d)>|<br ?\/?>|\n/i;

export function isJson(text: string): boolean {
  return /^\s*(?:\/\/.*\n\s*){0,9}(?:(?:\[\s*)?\{\s*(?:["'“}]|\w+:)|\[\s*["\]])/.test(text);
}

function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

function figureOf(value: unknown): number | undefined {
  return /^-?\d{1,9}$/.test(textOf(value)) ? Number(value) : undefined;
}

function tidied(text: string): string {
  return squeezed(text.replaceAll(WORD_JOINER, ''));
}

/** The paragraphs of rich text. A link gives its label, and one to a table stays in brackets, to be rolled in place. */
function paragraphsOf(html: unknown): string[] {
  const labeled = textOf(html).replace(LINK, (_link, kind: string, target: string, label: string = target) =>
    `${kind}.${target}`.includes('RollTable.') ? `[${label}]` : label,
  );
  // Only tags and entities are markup here.
  const words = (part: string): string =>
    plainText(part.replace(/<[a-z/][^<>]*>|[\\`*_~[\]]/gi, (mark) => (mark.length > 1 ? '' : `\\${mark}`)));
  return labeled
    .split(BREAK)
    .map((part) => tidied(words(part)))
    .filter((part) => part !== '');
}

function rangeOf({ range, rangeL, rangeH }: Fields): Range | undefined {
  if (typeof range === 'string') return rangeIn(range.trim());
  const [from, to = from] = (Array.isArray(range) ? range : [range ?? rangeL, rangeH]).slice(0, 2).map(figureOf);
  return from === undefined || to === undefined ? undefined : { from, to };
}

/** The id of the table that a row links to, where it links to a table at all. */
function linkOf({ documentUuid, collection, documentCollection, resultId, documentId }: Fields): string | undefined {
  const uuid = textOf(documentUuid);
  if (uuid !== '') return uuid.includes('RollTable.') ? uuid.split('.').at(-1) : undefined;
  const id = textOf(documentId ?? resultId);
  return id !== '' && /table/i.test(textOf(documentCollection ?? collection)) ? id : undefined;
}

function rowOf(result: unknown): PrintedRow {
  spend(WORK.tableRow);
  const fields = typeof result === 'object' ? fieldsOf(result) : { text: result };
  const name = tidied(textOf(fields.name)) || paragraphsOf(fields.text).join(' ');
  const paragraphs = paragraphsOf(fields.description);
  const counts = name === '' ? [] : paragraphs.map((each) => countIn(each.replace(/^Number: /, '')));
  const rest = paragraphs
    .filter((_, index) => counts[index] === undefined)
    .map((each) => each.replace(/^Notes: /, ''))
    .join(' ');
  return {
    range: rangeOf(fields),
    weight: figureOf(fields.weight),
    text: name || rest,
    description: name === '' || slug(rest) === slug(name) ? undefined : rest || undefined,
    number: counts.find((count) => count !== undefined),
    link: linkOf(fields),
  };
}

function tableOf(fields: Fields, results: readonly unknown[]): PrintedTable {
  const formula = squeezed(textOf(fields.formula));
  const die = dieIn(formula);
  const warnings =
    formula !== '' && die === undefined ? [`The formula ${quoted(formula)} is not a die that can be read.`] : [];
  const about = {
    name: tidied(textOf(fields.name)) || undefined,
    description: paragraphsOf(fields.description).join('\n'),
    key: textOf(fields._id ?? fields.id),
    warnings,
  };
  checkRows(results.length);
  const rows = results.map(rowOf);
  if (fieldsOf(fieldsOf(fields.flags).ose).treasure === true) {
    return {
      ...about,
      rows: rows.map(({ range, weight = 100, ...row }) => ({ ...row, chance: Math.min(weight, 100) })),
    };
  }
  // Foundry works the ranges out from the weights when it is asked to, and until then they may be all alike.
  const isUnranged = rows.length > 1 && new Set(rows.map(({ range }) => `${range?.from}-${range?.to}`)).size === 1;
  if (isUnranged && rows[0]?.range) warnings.push('Every row has the same range, so their weights were used instead.');
  return { ...about, die, rows: isUnranged ? rows.map(({ range, ...row }) => row) : rows };
}

/** A `.db` file has a document to a line, and a later line takes the place of an earlier one with its id. */
function documentsOf(text: string): unknown[] {
  const lines = text.split('\n').map((line) => line.trim());
  const filled = lines.filter((line) => line !== '');
  if (filled.length < 2 || !filled.slice(0, 2).every((line) => line.startsWith('{') && line.endsWith('}')))
    return [parseJson(text, 'The text')];
  const documents = lines.flatMap((line, index) =>
    line === '' ? [] : [fieldsOf(parseJson(line, `Line ${index + 1}`))],
  );
  return [...new Map(documents.map((each) => [each._id ?? each, each])).values()].filter(
    (each) => each.$$deleted !== true,
  );
}

export function readFoundry(text: string, reading: Reading): void {
  const documents = documentsOf(text).flatMap((document): unknown => {
    const { tables, items } = fieldsOf(document);
    const list = [document, tables, items].find(Array.isArray);
    return list === undefined
      ? document
      : list.length > 0 && list.every((each) => typeof each === 'string')
        ? { results: list }
        : list;
  });
  let others = 0;
  for (const fields of documents.map(fieldsOf)) {
    const results = [fields.results, fields.entries].find(Array.isArray);
    if (results === undefined) others++;
    else reading.tables.push(tableOf(fields, results));
  }
  if (reading.tables.length === 0)
    throw badInput('The JSON holds no roll table. One has a "name" and a list of "results".');
  if (others > 0) reading.warnings.push(`${counted(others, 'document')} with no "results" went unread.`);
}
