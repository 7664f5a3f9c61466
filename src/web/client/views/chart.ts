import { grouped } from '../../../core/words';
import type { Distribution } from '../../../dice/odds/distribution';
import { binsOf, type Bin } from '../../../formats/bins';
import { barLengths, percentText } from '../../../formats/plain';
import { h } from '../dom';
import { folded, table } from './card';
import { gauge } from './gauge';

const MOST_BARS = 40;
/** With more bars than this, there is no room for a chance over each. */
const MOST_CAPTIONED = 20;
/** How many characters fit along the axis of a phone. */
const AXIS_LENGTH = 48;

/** A bar may stand for several totals, of which only some are enough. */
function shareReaching(distribution: Distribution, { min, max }: Bin, atLeast: number): number {
  if (min >= atLeast || max < atLeast) return Number(min >= atLeast);
  const totals = distribution.filter(({ total }) => total >= min && total <= max);
  return totals.filter(({ total }) => total >= atLeast).length / totals.length;
}

/** Bars for the eye, and the same figures as a table for a screen reader. */
export function chart(distribution: Distribution, atLeast: number | null): HTMLElement[] {
  const bins = binsOf(distribution, MOST_BARS);
  const heights = barLengths(bins);
  const marks = bins.map(({ min }) => grouped(min));
  const every = Math.ceil((bins.length * (Math.max(...marks.map(({ length }) => length)) + 1)) / AXIS_LENGTH);
  const columns = bins.map((bin, index) => {
    const { label, chance } = bin;
    const bar = gauge(heights[index] ?? 0);
    const share = shareReaching(distribution, bin, atLeast ?? Infinity);
    if (share > 0) bar.append(gauge(share, 'marked'));
    if (bins.length <= MOST_CAPTIONED) bar.dataset.caption = (chance * 100).toFixed(1);
    const mark = h('span', { class: 'mark' }, index % every === 0 && marks[index]);
    return h('div', { title: `${label}: ${percentText(chance)}` }, bar, mark);
  });
  const rows = bins.map(({ label, chance }) => [label, percentText(chance)]);
  return [
    h('div', { class: 'chart', role: 'img', 'aria-label': 'A bar chart of the table below.' }, ...columns),
    folded('The chance of each total', table(['Total', 'Chance'], rows)),
  ];
}
