import { limitExceeded, TenfootError } from '../../core/errors';
import { isRecord } from '../../core/is-record';
import { LIMITS } from '../../core/limits';
import { grouped } from '../../core/words';
import type { Meter } from '../../core/work';
import { checkCost } from '../../operations/define/prepare';
import type { Progress } from '../pool/progress';
import { sizeOf } from './size';

/** The work that any request may do, and how many times its price on top of that. */
const BASE_ALLOWANCE = 300_000;
const TIMES_THE_PRICE = 10;

/** In the units of `LIMITS.cost`. */
const PRICES = {
  byteRead: 0.01,
  entryRead: 0.2,
  byteWritten: 0.001,
  entryWritten: 0.02,
  entryFormatted: 0.1,
  entryCoerced: 0.05,
};

const OUTGROWN = new Error('The request has outgrown the place where it runs');

/** What one run of a request has used. */
export abstract class Budget implements Meter {
  /** The estimate from its input. */
  price = 0;
  work = 0;
  bytes = 0;
  /** Whether it was stopped so that it can be run again, in the pool and paid for. */
  outgrown = false;

  /** `credit` is the highest price that may be run without asking the client's rate limit first. */
  constructor(private readonly credit: number) {}

  /** An answer that is larger than this will not be written here. */
  protected abstract readonly mostBytes: number;

  abstract spend(units: number): void;

  setPrice(price: number): void {
    checkCost(price);
    this.price = price;
    if (price > this.credit) this.outgrow();
  }

  /** Call before a body is parsed. */
  readBody(text: string): void {
    this.spend(text.length * PRICES.byteRead);
  }

  /** Call before an input is checked. Its packs are charged for as they are read, which costs little for a known one. */
  readInput(input: unknown): void {
    const { entries, bytes } = sizeOf(isRecord(input) && 'packs' in input ? { ...input, packs: null } : input);
    this.spend(entries * PRICES.entryRead + bytes * PRICES.byteWritten);
  }

  /** Call before GraphQL variables are coerced. */
  readVariables(variables: unknown): void {
    this.spend(sizeOf(variables).entries * PRICES.entryCoerced);
  }

  /** Call before a value is written out: as JSON, or in another format, for whose size that of the JSON stands. */
  writeValue(value: unknown, formatted = false): void {
    const { entries, bytes } = sizeOf(value, this.mostBytes);
    this.spend(entries * (formatted ? PRICES.entryFormatted : PRICES.entryWritten));
    this.writeBytes(bytes);
  }

  /** Call before a field is computed from a value. What comes of it is written like any other. */
  computeFrom(value: unknown): void {
    this.spend(sizeOf(value, this.mostBytes).entries * PRICES.entryFormatted);
  }

  /** A file is made before its size is known, and is bounded by the limits on rooms and pixels. */
  writeFile(bytes: number): void {
    this.spend(bytes * PRICES.byteWritten);
  }

  writeBytes(bytes: number): void {
    this.bytes += bytes;
    this.spend(bytes * PRICES.byteWritten);
    if (this.bytes > LIMITS.answerBytes) throw tooManyBytes();
  }

  protected outgrow(): never {
    this.outgrown = true;
    throw OUTGROWN;
  }
}

function tooManyBytes(): TenfootError {
  return limitExceeded(
    `The answer would be larger than the limit of ${grouped(LIMITS.answerBytes)} bytes. ` +
      'Ask for less, or split it into several requests.',
  );
}

/** On the event loop nothing is refused for its work: it is sent to the pool. */
export class InlineBudget extends Budget {
  protected readonly mostBytes = LIMITS.inlineWork / PRICES.byteWritten;

  constructor() {
    super(LIMITS.inlineCost);
  }

  spend(units: number): void {
    this.work += units;
    if (this.work > LIMITS.inlineWork) this.outgrow();
  }
}

/** How often a thread reports its work and looks for the order to stop: about every millisecond. */
const REPORT_EVERY = 100;

export class PoolBudget extends Budget {
  protected readonly mostBytes = LIMITS.answerBytes;
  private nextReport = 0;

  constructor(
    credit: number,
    private readonly progress: Progress,
  ) {
    super(credit);
  }

  spend(units: number): void {
    this.work += units;
    if (this.work < this.nextReport) return;
    const allowance = BASE_ALLOWANCE + TIMES_THE_PRICE * this.price;
    this.progress.work = Math.min(this.work, allowance);
    if (this.progress.stopped) throw new TenfootError('TIMEOUT', 'The work was stopped.');
    if (this.work > allowance) throw tooMuchWork(allowance);
    this.nextReport = Math.min(this.work + REPORT_EVERY, allowance);
  }
}

function tooMuchWork(allowance: number): TenfootError {
  return limitExceeded(
    `This request takes more than the ${grouped(Math.floor(allowance))} units of work that one of its size is allowed. ` +
      'Ask for fewer rounds, attacks, pieces or fields, or split it into several requests.',
  );
}
