import type { Block, Card, Fact } from '../../../formats/card';
import { isFigures } from '../../../formats/plain';
import { h, type Child } from '../dom';

const DICE_HEADING = 'Dice';
/** A fact longer than this gets a line to itself. */
const SHORT_FACT = 26;
const LEAD_IN = /^([A-Z][\w'’ -]{1,28}:) (.*)$/;

export function heading({ title, subtitle }: Pick<Card, 'title' | 'subtitle'>): HTMLElement {
  return h('header', {}, h('h2', {}, title), subtitle !== undefined && h('p', {}, subtitle));
}

export function section(title: string | undefined, ...body: readonly Child[]): HTMLElement {
  return h('section', {}, title !== undefined && h('h3', {}, title), ...body);
}

export function factList(facts: readonly Fact[], kind = 'facts'): HTMLElement {
  const entries = facts.map(([label, value]) =>
    h('div', { class: String(value).length > SHORT_FACT && 'long' }, h('dt', {}, label), h('dd', {}, value)),
  );
  return h('dl', { class: kind }, ...entries);
}

export function table(columns: readonly string[], rows: readonly (readonly string[])[]): HTMLElement {
  const figures = columns.map((_, column) => isFigures(rows, column));
  const line = (tag: 'th' | 'td', cells: readonly string[]): HTMLElement =>
    h('tr', {}, ...cells.map((cell, column) => h(tag, { class: figures[column] && 'figure' }, cell)));
  const body = h('tbody', {}, ...rows.map((cells) => line('td', cells)));
  return h('table', {}, h('thead', {}, line('th', columns)), body);
}

function item(text: string): HTMLElement {
  const [, leadIn, rest] = LEAD_IN.exec(text) ?? [];
  return leadIn === undefined ? h('li', {}, text) : h('li', {}, h('b', {}, leadIn), ' ', rest);
}

function body(block: Block, facts: string): Child {
  if ('text' in block) return h('p', {}, block.text);
  if ('facts' in block) return factList(block.facts, facts);
  if ('items' in block) return h('ul', {}, ...block.items.map(item));
  return 'rows' in block && table(block.columns, block.rows);
}

export function folded(title: string, ...content: readonly Child[]): HTMLDetailsElement {
  return h('details', {}, h('summary', {}, title), ...content);
}

/** `facts` is the class that lays out its lists of facts. */
export function sections(blocks: readonly Block[], facts = 'entries'): HTMLElement[] {
  return blocks
    .filter((block) => block.heading !== DICE_HEADING)
    .map((each) => section(each.heading, body(each, facts)));
}

export function diceLog({ blocks }: Card): Child {
  const dice = blocks.find((block) => block.heading === DICE_HEADING);
  return dice !== undefined && folded('The dice behind it', body(dice, 'entries'));
}
