import type { Block, Card, Fact } from './card';
import { barLines, padded, tableLines, widest, widthOf, wrapped } from './monospace';
import { filledBlocks, imageOf, oneLine, paragraphs } from './plain';

const WIDTH = 80;
const BAR_LENGTH = 40;
const WIDEST_LABEL = 28;

/** A card for a terminal 80 columns wide. */
export function renderText(card: Card): string {
  const title = wrapped(oneLine(card.title), WIDTH);
  const subtitle = prose(card.subtitle ?? '');
  const image = imageOf(card);
  const parts = [
    [...title, '═'.repeat(Math.min(WIDTH, widest([...title, ...subtitle]))), ...subtitle],
    ...filledBlocks(card).map((block) => [...headingLines(oneLine(block.heading ?? '')), ...bodyLines(block)]),
    image === undefined ? [] : [image],
    prose(card.footer ?? ''),
  ];
  const filled = parts.filter((lines) => lines.length > 0);
  return `${filled.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function prose(text: string): string[] {
  return paragraphs(text).flatMap((paragraph) => wrapped(paragraph, WIDTH));
}

function headingLines(heading: string): string[] {
  if (heading === '') return [];
  const rule = WIDTH - widthOf(heading) - 4;
  return rule > 0 ? [`── ${heading} ${'─'.repeat(rule)}`] : hanging('── ', heading);
}

function bodyLines(block: Block): string[] {
  if ('text' in block) return prose(block.text);
  if ('facts' in block) return factLines(block.facts);
  if ('items' in block) return block.items.flatMap((item) => hanging('• ', oneLine(item)));
  return 'rows' in block ? tableLines(block.columns, block.rows, WIDTH) : barLines(block.bars, BAR_LENGTH);
}

function factLines(facts: readonly Fact[]): string[] {
  const width = Math.min(WIDEST_LABEL, widest(facts.map(([label]) => oneLine(label))));
  return facts.flatMap(([label, value]) => hanging(`${padded(oneLine(label), width)}  `, oneLine(value)));
}

function hanging(lead: string, text: string): string[] {
  const indent = ' '.repeat(Math.min(WIDEST_LABEL + 2, widthOf(lead)));
  return wrapped(text, WIDTH - indent.length).map((line, index) => ((index === 0 ? lead : indent) + line).trimEnd());
}
