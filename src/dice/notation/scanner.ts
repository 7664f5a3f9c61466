import { badInput, limitExceeded, type TenfootError } from '../../core/errors';
import { quoted } from '../../core/words';
import type { Dialect } from './dialects';

const SPACE = /\s*/y;
const NUMBER = /\d{1,3}(?:,\d{3})+(?!\d)|\d+/y;
const FRACTION = /\.\d/y;

/** A cursor over notation. Patterns must be sticky. */
export class Scanner {
  /** The forms met so far that other rollers read differently. */
  readonly dialects = new Set<Dialect>();
  private position = 0;

  constructor(private readonly text: string) {}

  get done(): boolean {
    return this.position === this.text.length;
  }

  /** Consumes the pattern if it comes next. */
  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.position;
    const found = pattern.exec(this.text)?.[0];
    this.position += found?.length ?? 0;
    return found;
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.position;
    return pattern.test(this.text);
  }

  /** Whether there was any. */
  skipSpace(): boolean {
    return this.take(SPACE) !== '';
  }

  number(): number | undefined {
    const digits = this.take(NUMBER);
    if (digits === undefined) return undefined;
    if (this.sees(FRACTION)) {
      throw badInput('Dice notation takes whole numbers only. For a fraction, multiply and divide: 1d6*3/2.');
    }
    const value = Number(digits.replaceAll(',', ''));
    if (!Number.isSafeInteger(value))
      throw limitExceeded(`The number ${quoted(digits)} is too large. Use a smaller one.`);
    return value;
  }

  expected(what: string): TenfootError {
    const rest = this.text.slice(this.position).trim();
    const found = rest === '' ? 'it ends' : `found ${quoted(rest)}`;
    return badInput(`Cannot read the dice notation ${quoted(this.text)}: expected ${what}, but ${found}.`);
  }
}
