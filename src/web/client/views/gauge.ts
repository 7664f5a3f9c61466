import { h } from '../dom';

/** A bar that is `share` full, from 0 to 1. The figure beside it says the same, so a screen reader skips it. */
export function gauge(share: number, tone?: 'marked'): HTMLElement {
  const bar = h('span', { class: tone === undefined ? 'gauge' : `gauge ${tone}`, 'aria-hidden': 'true' });
  bar.style.setProperty('--share', String(Math.max(0, share)));
  return bar;
}

export function gaugeRow(label: string, bar: HTMLElement, figure: string, struck = false): HTMLElement {
  return h('li', { class: struck && 'struck' }, h('span', {}, label), bar, h('span', { class: 'figure' }, figure));
}

export function gaugeList(rows: readonly HTMLElement[]): HTMLElement {
  return h('ul', { class: 'gauges' }, ...rows);
}
