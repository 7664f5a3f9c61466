/** Obsidian's Fantasy Statblocks: YAML in a fence, in front matter, or pasted alone. */
import { TenfootError } from '../../../core/errors';
import { parseYaml } from '../../yaml';
import {
  LONGEST_VALUE,
  MOST_NOTES,
  unreadable,
  type Block,
  type Field,
  type Fields,
  type Note,
  type PrintedAttack,
  type Span,
} from '../block';
import { printedAttack } from '../fields/printed-attacks';
import { trimmed } from '../text';
import { fieldsOf, listOf } from './json';
import { slotOf } from './labels';
import { plain } from './page';

const KEYS = new Map<string, Field>([
  ['jds', 'saves'],
  ['nbr', 'numberAppearing'],
  ['alignement', 'alignment'],
  ['loot', 'treasure'],
]);
const FENCE = /^\s*(?:```|~~~)/;
const KEY = /^(?:[\w-]+:(?:\s|$)|\s|- |$)/;

/** YAML takes a `[[link|text]]` for a list in a list. */
function textOf(value: unknown): string {
  if (typeof value === 'string') return plain(value);
  const parts = listOf(value).map((part) =>
    Array.isArray(part) ? (textOf(part).split('|').at(-1) ?? '') : textOf(part),
  );
  return parts.join(', ');
}

function keysOf(value: unknown): Readonly<Record<string, unknown>> {
  return Object.fromEntries(Object.entries(fieldsOf(value)).map(([key, part]) => [key.toLowerCase(), part]));
}

function entriesOf(value: unknown): Note[] {
  return listOf(value)
    .map(keysOf)
    .map(({ name, desc }) => ({ label: textOf(name) || undefined, text: textOf(desc) }));
}

/** An action is one use of an attack, and one whose name opens with "or" starts another routine. */
function routinesOf(actions: readonly Note[]): PrintedAttack[][] {
  const routines: PrintedAttack[][] = [[]];
  for (const { label, text } of actions) {
    if (label === undefined) continue;
    if (/^o[ru] /i.test(label)) routines.push([]);
    const attack = printedAttack(label.replace(/^o[ru] /i, '').slice(0, LONGEST_VALUE));
    const damage = trimmed(text.slice(0, LONGEST_VALUE).replace(/^d20[^,]*/i, ''));
    routines.at(-1)?.push({ ...attack, damage: damage || attack.damage });
  }
  return routines;
}

function blockOf(yaml: string, line: number, name: string | undefined): Block {
  const keys = keysOf(parseYaml(yaml, 'Its statblock', 'failsafe'));
  const fields: Fields = {};
  for (const [key, value] of Object.entries(keys)) {
    const slot = KEYS.get(key) ?? slotOf(key.replace(/[_-]/g, ' '));
    const text = slot === undefined ? '' : trimmed(textOf(value)).slice(0, LONGEST_VALUE);
    if (slot !== undefined && slot !== 'note' && slot !== 'speed' && text !== '') fields[slot] ??= text;
  }
  const [hitDice, , armorClass, thac0] = listOf(keys['stats']).map(textOf);
  if (listOf(keys['stats']).length === 4) Object.assign(fields, { hitDice, armorClass, thac0, ...fields });
  if (textOf(keys['nbr_dj']) !== '')
    fields.numberAppearing = `${fields.numberAppearing ?? 0} (${textOf(keys['nbr_dj']).slice(0, 40)})`;
  fields.name = trimmed(fields.name ?? name ?? '', '*');
  const subtype = textOf(keys['subtype']);
  const prose = [subtype === textOf(keys['source']) ? '' : subtype, textOf(keys['description'])];
  const notes = [...prose.map((text) => ({ text })), ...entriesOf(keys['traits'])].filter(({ text }) => text !== '');
  const labels = ['attacks', textOf(keys['layout']).toLowerCase()];
  const block = { line, fields, labels, notes: notes.slice(0, MOST_NOTES), warnings: [] };
  if (listOf(keys['stats']).length === 6 && keys['cr'] !== undefined) {
    return { ...block, fault: 'It belongs to another game, as its challenge rating shows. Convert its figures first.' };
  }
  if (fields.armorClass === undefined && fields.hitDice === undefined) {
    return { ...block, fault: 'Its statblock has neither ac nor hit_dice. Fill them in.' };
  }
  return fields.attacks === undefined && fields.damage === undefined
    ? { ...block, routines: routinesOf(entriesOf(keys['actions']).slice(0, MOST_NOTES)) }
    : block;
}

function blockOrFault(lines: readonly string[], line: number, name: string | undefined): Block {
  try {
    return blockOf(lines.join('\n'), line, name);
  } catch (error) {
    if (!(error instanceof TenfootError) || error.code !== 'BAD_INPUT') throw error;
    return unreadable(line, error.message, nameIn(lines) ?? name);
  }
}

function nameIn(lines: readonly string[]): string | undefined {
  const line = lines.find((each) => /^name:/i.test(each));
  return line && trimmed(plain(line.slice('name:'.length)), `"'`);
}

export function obsidianBlocks(sources: readonly string[]): Span[] {
  const spans: Span[] = [];
  let name: string | undefined;
  for (let from = 0; from < sources.length; from++) {
    const opener = sources[from] ?? '';
    const isFenced = /^\s*(?:```|~~~) ?statblocks?\s*$/i.test(opener);
    const isFrontMatter = opener.trimEnd() === '---' && /^[\w-]+:/.test(sources[from + 1] ?? '');
    if (!isFenced && !isFrontMatter && !/^(?:name|layout):/i.test(opener)) continue;
    const start = isFenced || isFrontMatter ? from + 1 : from;
    const isInside = (line: string): boolean =>
      isFenced ? !FENCE.test(line) : KEY.test(line) && (isFrontMatter || !/^name:/i.test(line));
    let end = start + 1;
    while (end < sources.length && isInside(sources[end] ?? '')) end++;
    const lines = sources.slice(start, end);
    const hasFigures = isFenced || lines.some((line) => /^(?:hit_dice|jds|thaco):/i.test(line));
    const to = Math.min(sources.length, start > from ? end + 1 : end);
    if (hasFigures) spans.push({ from, to, blocks: [blockOrFault(lines, from + 1, name)], hasProse: true });
    else if (isFrontMatter && !lines.some((line) => /^(?:ac|hd):/i.test(line)))
      spans.push({ from, to, blocks: [], hasProse: false });
    name = hasFigures ? undefined : nameIn(lines);
    from = to - 1;
  }
  return spans;
}
