/** Reads a sheet's header, where one field may take several columns, and gives each row its fields. */
import { listed, quoted } from '../../../core/words';
import type { CsvRow } from '../../csv';
import { LONGEST_VALUE, type Block, type Field, type Fields, type Note } from '../block';
import { isNone, trimmed } from '../text';
import { slotOf } from './labels';

interface Column {
  readonly field: Field | 'note' | 'prose';
  /** Columns of one field and part say the same thing, briefly and in full. Its parts are joined. */
  readonly part: string;
  readonly isShort: boolean;
}

const LENGTH = /\b(?:short|long|full|brief|abbr\w*|text|desc|round|encounter|turn|base)\b/g;
const MODE = /\b(fly|swim|glide|burrow|web)(?:m?ing)?\b/;
const SAVE = /^(?:(?:saves?|sv) )?(?:vs )?(?:([dwpbs])|(d)eath|(w)ands?|(p)araly\w+|(b)reath|(s)pells?)(?: save)?$/;
const PLACE = /^(?:na|no app\w*|number(?: appearing)?|appearing) (dungeon|lair|wild)\w*$/;

export function columnOf(heading: string): Column | undefined {
  if (heading.length > 40 || /\d.*\d/.test(heading)) return undefined;
  const words = trimmed(
    heading
      .replace(/(?<=[a-z])(?=[A-Z][a-z])|[_()\s.-]+/g, ' ')
      .toLowerCase()
      .replace(/ +/g, ' '),
  );
  const isShort = /short|brief|abbr|round|encounter/.test(words);
  const [, number = ''] = /(?<=att|atk|attacks?|dmg|damage|move|movement|speed|mv) ?([1-9])\b/.exec(words) ?? [];
  const label = words.replace(LENGTH, '').replace(number, '').trim();
  const [mode, save, place] = [MODE.exec(label)?.[1], SAVE.exec(label)?.slice(1).join(''), PLACE.exec(label)?.[1]];
  if (/^(?:monster|creature)s?$/.test(label)) return { field: 'name', part: '', isShort };
  if (/^(?:description|desc|notes?|flavou?r)$/.test(words)) return { field: 'prose', part: words, isShort };
  if (/^(?:abilities|specials|traits|powers)$/.test(label)) return { field: 'note', part: label, isShort };
  if (mode !== undefined) return { field: 'movement', part: `${mode} `, isShort };
  if (save !== undefined) return { field: 'saves', part: save, isShort };
  if (place !== undefined) return { field: 'numberAppearing', part: place === 'dungeon' ? '' : 'lair ', isShort };
  const slot = slotOf(heading) ?? slotOf(/^(?:walk|land|ground)\b/.test(label) ? 'move' : label);
  if (slot === undefined || slot === 'speed') return undefined;
  return { field: slot, part: slot === 'note' ? label : number, isShort };
}

export function isHeader(cells: readonly string[]): boolean {
  const fields = cells.map((cell) => columnOf(cell)?.field);
  const hasArmor = fields.includes('armorClass') || fields.includes('ascendingArmorClass');
  return hasArmor && fields.includes('hitDice') && !cells.some((cell) => /^-?\d/.test(cell));
}

interface Cell extends Column {
  readonly text: string;
}

/** Of the columns for one thing, the long one, unless only another has dice. */
function fullest(cells: readonly Cell[]): string {
  const worth = ({ text, isShort }: Cell): number =>
    (/\dd\d/.test(text) ? 2 : 0) + (isShort ? 0 : 1) + text.length / 1e4;
  return cells.toSorted((a, b) => worth(b) - worth(a))[0]?.text ?? '';
}

function valueOf(field: Field, cells: readonly Cell[]): string {
  const textOf = (part: string): string => fullest(cells.filter((cell) => cell.part === part));
  const parts = [...new Set(cells.map(({ part }) => part))];
  if (field === 'saves' && parts.length >= 5) return `${[...'dwpbs'].map(textOf).join('/')} (${textOf('')})`;
  const said = parts.filter((part) => part === '' || !isNone(textOf(part)) || field === 'numberAppearing');
  const texts = said.map((part) => (part.endsWith(' ') ? part : '') + textOf(part));
  return texts
    .join(', ')
    .replace(/, (?=or )/g, ' ')
    .slice(0, LONGEST_VALUE);
}

export function blocksOfRows([header, ...rows]: readonly CsvRow[]): Block[] {
  const headings = header?.cells ?? [];
  const named = headings.map(columnOf);
  // A lone D is a saving throw only beside the other four.
  const hasSaves = named.some((column) => column?.field === 'saves' && column.part === 'w');
  const columns = named.map((column): Column | undefined =>
    column?.part === 'd' && !hasSaves ? { ...column, field: 'damage', part: '' } : column,
  );
  if (!columns.some((column) => column?.field === 'name')) {
    columns[
      columns.findIndex((column, index) => !column && rows.some(({ cells }) => /\p{L}/u.test(cells[index] ?? '')))
    ] = { field: 'name', part: '', isShort: false };
  }
  const labels = ['attacks', ...headings.map((heading) => heading.toLowerCase())];
  let name = '';
  return rows.flatMap(({ line, cells: texts }) => {
    const cells = columns.flatMap((column, index) => (column && texts[index] ? { ...column, text: texts[index] } : []));
    if (texts.filter((text) => text !== '').length < 2) return [];
    const fields: Fields = {};
    const notes: Note[] = [];
    for (const { field, part, text } of cells) {
      if (field !== 'note' && field !== 'prose')
        fields[field] ??= valueOf(
          field,
          cells.filter((cell) => cell.field === field),
        );
      else if (!isNone(text)) notes.push({ label: field === 'note' ? part : undefined, text });
    }
    const unknown = texts.flatMap((text, index) =>
      text !== '' && !columns[index] ? { heading: headings[index] || `column ${index + 1}`, text } : [],
    );
    notes.push(...unknown.map(({ heading, text }) => ({ text: `${heading}: ${text}.` })));
    const unread = listed(unknown.map(({ heading }) => quoted(heading)));
    // A row with no name is another size of the one above it.
    name = trimmed(fields.name ?? name, '*');
    return {
      line,
      fields: { ...fields, name },
      labels,
      notes,
      warnings: unread === '' ? [] : [`Kept in the description, unread: ${unread}.`],
    };
  });
}
