import { TenfootError } from '../../core/errors';
import { metered, spend } from '../../core/work';

/** About three seconds. A row full of brackets can be read as a name in hundreds of ways. */
const MOST_WORK = 300_000;

/** The work that the tables of one file may take, which is much less than a request may. */
export class Allowance {
  private spent = 0;

  spend(units: number): void {
    this.spent += units;
    // With no path, since no one table is at fault.
    if (this.spent > MOST_WORK)
      throw new TenfootError('LIMIT_EXCEEDED', 'The text has too many names to look up at once. Split it.', []);
  }

  /** The request is charged for it too. */
  run<T>(work: () => T): T {
    const before = this.spent;
    try {
      return metered(this, work);
    } finally {
      spend(this.spent - before);
    }
  }
}
