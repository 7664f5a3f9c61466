import { times } from '../core/math';
import { grouped } from '../core/words';
import type { Distribution } from '../dice/odds/distribution';
import { type Bin, binsOf, roundStep } from './bins';
import { escapeHtml } from './html';
import { clipped, percentText } from './plain';

const SIZE = { width: 800, height: 420 };
const PLOT = { left: 68, right: 776, top: 100, bottom: 372 };
const COLORS = {
  paper: '#fffdf8',
  ink: '#22303c',
  faint: '#66727d',
  rule: '#e4e0d5',
  bar: '#2f6f9f',
  marked: '#d9822b',
};
const MOST_BARS = 100;
const GRID_LINES = 5;
/** The width of a figure in the axis labels. */
const FIGURE_WIDTH = 8;
/** The room that a bar needs to have its chance written above it. */
const CHANCE_WIDTH = 33;

interface Chart {
  readonly title: string;
  readonly subtitle: string;
  readonly distribution: Distribution;
  /** Bars wholly at or above this total are picked out. */
  readonly atLeast?: number | undefined;
}

interface Scale {
  /** The width that each bar has to itself. */
  readonly slot: number;
  x(index: number): number;
  y(chance: number): number;
}

/** A bar chart as a whole SVG document. Each bar names its totals and chance when pointed at. */
export function renderChart({ title, subtitle, distribution, atLeast = Infinity }: Chart): string {
  const bins = binsOf(distribution, MOST_BARS);
  const levels = gridLevels(Math.max(...bins.map((bin) => bin.chance)));
  const slot = (PLOT.right - PLOT.left) / bins.length;
  const scale: Scale = {
    slot,
    x: (index) => PLOT.left + (index + 0.5) * slot,
    y: (chance) => PLOT.bottom - (chance / Math.max(...levels)) * (PLOT.bottom - PLOT.top),
  };
  const { width, height } = SIZE;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"` +
      ` role="img" font-family="DejaVu Sans, Verdana, sans-serif" font-size="12" fill="${COLORS.faint}">`,
    `<title>${escapeHtml(title)}</title><desc>${escapeHtml(subtitle)}</desc>`,
    `<rect width="${width}" height="${height}" fill="${COLORS.paper}"/>`,
    text(24, 42, clipped(title, 48), `font-size="22" font-weight="bold" fill="${COLORS.ink}"`),
    text(24, 66, clipped(subtitle, 100), 'font-size="13"'),
    ...levels.map((level) => gridLine(level, scale.y(level))),
    ...bins.map((bin, index) => bar(bin, index, scale, bin.min >= atLeast ? COLORS.marked : COLORS.bar)),
    ...axisLabels(bins, scale),
    caption(bins),
    '</svg>\n',
  ].join('\n');
}

/** Round chances from 0 to just past the tallest bar. */
function gridLevels(tallest: number): number[] {
  const step = roundStep((tallest * 9_999) / GRID_LINES) / 10_000;
  return times(Math.ceil(tallest / step - 1e-9) + 1, (index) => index * step);
}

function text(x: number, y: number, content: string, attributes: string): string {
  return `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" ${attributes}>${escapeHtml(content)}</text>`;
}

function gridLine(level: number, y: number): string {
  const stroke = level === 0 ? COLORS.faint : COLORS.rule;
  const line = `<path d="M${PLOT.left} ${y.toFixed(1)}H${PLOT.right}" stroke="${stroke}"/>`;
  return line + text(PLOT.left - 8, y + 4, percentText(level), 'text-anchor="end"');
}

function bar({ label, chance }: Bin, index: number, { slot, x, y }: Scale, fill: string): string {
  if (chance === 0) return '';
  const width = Math.min(96, slot * 0.82);
  const top = Math.min(y(chance), PLOT.bottom - 1);
  const box = `x="${(x(index) - width / 2).toFixed(1)}" y="${top.toFixed(1)}" width="${width.toFixed(1)}" height="${(PLOT.bottom - top).toFixed(1)}"`;
  const shape = `<rect ${box} fill="${fill}"><title>${escapeHtml(`${label}: ${percentText(chance)}`)}</title></rect>`;
  if (slot < CHANCE_WIDTH) return shape;
  const figure = chance < 0.0005 ? '<0.1' : (chance * 100).toFixed(1);
  return shape + text(x(index), top - 5, figure, `text-anchor="middle" font-size="11" fill="${COLORS.ink}"`);
}

function caption([first, second]: readonly Bin[]): string {
  if (first === undefined || second === undefined || first.min === first.max) return '';
  return text(
    PLOT.right,
    SIZE.height - 10,
    `Totals in runs of ${grouped(second.min - first.min)}`,
    'text-anchor="end"',
  );
}

/** As many as fit without touching. A run of totals is marked with its first. */
function axisLabels(bins: readonly Bin[], { slot, x }: Scale): string[] {
  const labels = bins.map((bin) => (bin.min === bin.max ? bin.label : grouped(bin.min)));
  const every = roundStep((Math.max(...labels.map((label) => label.length)) * FIGURE_WIDTH + 10) / slot);
  const apart = every * ((bins[1]?.min ?? 1) - (bins[0]?.min ?? 0));
  const start = Math.max(
    0,
    bins.slice(0, every).findIndex((bin) => bin.min % apart === 0),
  );
  return labels.flatMap((label, index) =>
    index % every === start ? text(x(index), PLOT.bottom + 20, label, `text-anchor="middle" fill="${COLORS.ink}"`) : [],
  );
}
