import { grouped } from '../../core/words';

/** What a state holds in one hook, goal or room's notes. */
export const LONGEST_PROSE = 4_000;

export function shortened(text: string, most: number, what: string, warnings: string[]): string {
  if (text.length <= most) return text;
  warnings.push(`${what} had to be cut to ${grouped(most)} characters.`);
  return `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
