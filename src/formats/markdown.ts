import type { Block, Card } from './card';
import { barLines } from './monospace';
import { filledBlocks, imageOf, isFigures, oneLine, paragraphs } from './plain';

const BAR_LENGTH = 30;

/** For a place where no list or heading can begin, such as the title of an embed. */
export function escapeInline(text: string | number): string {
  return oneLine(text)
    .replace(/[\\`*_~|[\]<>]|&(?=#?\w+;)|:(?=\/\/)/g, '\\$&')
    .replace(/@(?=everyone|here)/g, '@\u200b');
}

/** One line that shows as it was typed, in CommonMark, on GitHub and in Discord. */
export function escapeMarkdown(text: string | number): string {
  return escapeInline(text)
    .replace(/^#|^[-+](?!\d)/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/** Nothing can be escaped inside a fence, so a backtick that might close it becomes a look-alike. */
export function fenced(lines: readonly string[]): string {
  return `\`\`\`\n${lines.join('\n').replaceAll('`', 'ˋ')}\n\`\`\``;
}

export function renderMarkdown(card: Card): string {
  const image = imageOf(card);
  const parts = [
    `# ${escapeMarkdown(card.title)}`,
    italic(card.subtitle),
    image === undefined ? '' : `![${escapeMarkdown(card.title)}](<${image}>)`,
    ...filledBlocks(card).flatMap((block) => [block.heading ? `## ${escapeMarkdown(block.heading)}` : '', body(block)]),
    italic(card.footer),
  ];
  return `${parts.filter((part) => part !== '').join('\n\n')}\n`;
}

export function italic(text = ''): string {
  const escaped = escapeMarkdown(text);
  return escaped === '' ? '' : `*${escaped}*`;
}

function body(block: Block): string {
  if ('text' in block) return paragraphs(block.text).map(escapeMarkdown).join('\n\n');
  if ('items' in block) return block.items.map((item) => `- ${escapeMarkdown(item)}`).join('\n');
  if ('bars' in block) return fenced(barLines(block.bars, BAR_LENGTH));
  if ('rows' in block) return table(block.columns, block.rows);
  return block.facts.map(([label, value]) => `- **${escapeMarkdown(label)}:** ${escapeMarkdown(value)}`).join('\n');
}

function table(columns: readonly string[], rows: readonly (readonly string[])[]): string {
  const cells = (row: readonly string[]): string[] => columns.map((_, column) => escapeMarkdown(row[column] ?? ''));
  const rule = columns.map((_, column) => (isFigures(rows, column) ? '---:' : '---'));
  return [cells(columns), rule, ...rows.map(cells)].map((row) => `| ${row.join(' | ')} |`).join('\n');
}
