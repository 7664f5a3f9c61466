import type { Block, Card, Fact } from '../../formats/card';

const FACT = /^- \*\*((?:\\.|[^\\])*?):\*\* ?(.*)$/;
const CELL = /\| ((?:\\.|[^\\|])*) (?=\|)/g;

function unescaped(text = ''): string {
  return text.replace(/\\(.)/g, '$1');
}

function cellsOf(line: string): string[] {
  return Array.from(line.matchAll(CELL), ([, cell]) => unescaped(cell));
}

function factOf(line: string): Fact {
  const [, label, value] = FACT.exec(line) ?? [];
  return [unescaped(label), unescaped(value)];
}

function blockOf(part: string): Block {
  const lines = part.split('\n');
  if (part.startsWith('- **')) return { facts: lines.map(factOf) };
  if (part.startsWith('- ')) return { items: lines.map((line) => unescaped(line.slice(2))) };
  if (!part.startsWith('|')) return { text: unescaped(part) };
  const [columns = [], , ...rows] = lines.map(cellsOf);
  return { columns, rows };
}

function italicText(part: string | undefined): string | undefined {
  return part?.startsWith('*') ? unescaped(part.slice(1, -1)) : undefined;
}

/** The card behind an answer's `markdown`, so that the page words a result just as the service does. It reads no bars. */
export function readCard(markdown: string): Card {
  const [title = '', ...parts] = markdown.trimEnd().split('\n\n');
  const blocks = parts.flatMap((part, index): Block[] => {
    if (/^(\*|!\[|## )/.test(part)) return [];
    const above = parts[index - 1];
    return [{ heading: above?.startsWith('## ') ? unescaped(above.slice(3)) : undefined, ...blockOf(part) }];
  });
  const [subtitle, footer] = [italicText(parts[0]), italicText(parts.slice(1).at(-1))];
  return { title: unescaped(title.slice(2)), subtitle, blocks, footer };
}
