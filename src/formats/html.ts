import type { Bar, Block } from './card';
import { barLengths, isFigures, oneLine, paragraphs, percentText } from './plain';

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** One line that is safe as text or as a quoted attribute, in HTML and in SVG. */
export function escapeHtml(text: string | number): string {
  return oneLine(text).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

export function renderBlock(block: Block): string {
  return `<section>${block.heading ? element('h3', block.heading) : ''}${body(block)}</section>`;
}

function element(tag: string, text: string | number, attributes = ''): string {
  return `<${tag}${attributes}>${escapeHtml(text)}</${tag}>`;
}

function each<T>(items: readonly T[], render: (item: T, index: number) => string): string {
  return items.map(render).join('');
}

function body(block: Block): string {
  if ('text' in block) return each(paragraphs(block.text), (paragraph) => element('p', paragraph));
  if ('items' in block) return `<ul>${each(block.items, (item) => element('li', item))}</ul>`;
  if ('bars' in block) return bars(block.bars);
  if ('rows' in block) return table(block.columns, block.rows);
  return `<dl>${each(block.facts, ([label, value]) => `<div>${element('dt', label)}${element('dd', value)}</div>`)}</dl>`;
}

function table(columns: readonly string[], rows: readonly (readonly string[])[]): string {
  const classes = columns.map((_, column) => (isFigures(rows, column) ? ' class="figure"' : ''));
  const line = (tag: string, row: readonly string[]): string =>
    `<tr>${each(classes, (attribute, column) => element(tag, row[column] ?? '', attribute))}</tr>`;
  return `<table><thead>${line('th', columns)}</thead><tbody>${each(rows, (row) => line('td', row))}</tbody></table>`;
}

function bars(all: readonly Bar[]): string {
  const lengths = barLengths(all);
  const rows = each(all, ({ label, chance }, index) => {
    const meter = `<td><meter value="${(lengths[index] ?? 0).toFixed(4)}" aria-hidden="true"></meter></td>`;
    return `<tr>${element('th', label, ' scope="row"')}${element('td', percentText(chance), ' class="figure"')}${meter}</tr>`;
  });
  return `<table class="bars"><tbody>${rows}</tbody></table>`;
}
