import { readFile, writeFile } from 'node:fs/promises';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { format } from 'prettier';
import { median, type Figures } from './measure';

const PAGE = join(__dirname, '../../docs/performance.md');
const RESULTS = /(?<=<!-- results -->\n\n)[^]*?(?=\n<!-- end of results -->)/;
const HEADINGS = ['Work', 'Tenfoot', 'Against', 'Its figure', 'Ratio (range)', 'Target', 'Holds'];

export interface Target {
  readonly text: string;
  holds(ratio: number): boolean;
}

export function atLeast(bound: number): Target {
  return { text: `≥ ${bound}`, holds: (ratio) => ratio >= bound };
}

export function atMost(bound: number): Target {
  return { text: `≤ ${bound}`, holds: (ratio) => ratio <= bound };
}

export type Unit = (figure: number) => string;

function rounded(figure: number): string {
  return figure.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

export const perSecond: Unit = (rate) => `${rounded(rate)}/s`;
export const kilobytes: Unit = (bytes) => `${rounded(bytes / 1_000)} KB`;
export const megabytes: Unit = (bytes) => `${rounded(bytes / 2 ** 20)} MB`;
export const duration: Unit = (ns) => {
  if (ns < 1e3) return `${rounded(ns)} ns`;
  return ns < 1e6 ? `${rounded(ns / 1e3)} µs` : `${rounded(ns / 1e6)} ms`;
};

interface Comparison {
  readonly work: string;
  readonly against: string;
  readonly unit: Unit;
  readonly ours: Figures;
  readonly theirs: Figures;
  /** Left out for a ratio that is only reported. */
  readonly target?: Target;
}

export interface Row extends Pick<Comparison, 'work' | 'against' | 'target'> {
  readonly measured: string;
  readonly reference: string;
  /** Ours to theirs, round by round. */
  readonly ratios: Figures;
}

export function compared({ unit, ours, theirs, ...rest }: Comparison): Row {
  const ratios = ours.map((figure, round) => figure / (theirs[round] ?? NaN));
  return { ...rest, measured: unit(median(ours)), reference: unit(median(theirs)), ratios };
}

function cells({ work, measured, against, reference, ratios, target }: Row): string[] {
  const ratio = median(ratios);
  const range = ratios.length > 1 ? ` (${rounded(Math.min(...ratios))}–${rounded(Math.max(...ratios))})` : '';
  const verdict = target === undefined ? ['none', ''] : [target.text, target.holds(ratio) ? 'yes' : '**no**'];
  return [work, measured, against, reference, `**${rounded(ratio)}**${range}`, ...verdict];
}

/** The machine and the table, as Markdown. */
export function report(rows: readonly Row[], kind: string): Promise<string> {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  const verdicts = rows.flatMap(({ target, ratios }) => target?.holds(median(ratios)) ?? []);
  const score = `Targets that hold: ${verdicts.filter(Boolean).length} of ${verdicts.length}.`;
  const table = [HEADINGS, HEADINGS.map(() => '-'), ...rows.map(cells)].map((line) => `| ${line.join(' | ')} |`);
  const text = `${kind} on ${machine}, ${type()}, Node ${process.versions.node}. ${score}\n\n${table.join('\n')}`;
  return format(text, { parser: 'markdown' });
}

export async function record(text: string): Promise<void> {
  const page = await readFile(PAGE, 'utf8');
  if (!RESULTS.test(page)) throw new Error(`${PAGE} has lost the comments that mark its results. Paste them in.`);
  await writeFile(
    PAGE,
    page.replace(RESULTS, () => text),
  );
}
