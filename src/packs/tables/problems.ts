import { at, TenfootError, type Problem } from '../../core/errors';
import { spend, WORK } from '../../core/work';

/** Refusals that are about the input. Any other stops the whole of the work. */
const OF_THE_INPUT: ReadonlySet<string> = new Set(['BAD_INPUT', 'NOT_FOUND', 'AMBIGUOUS_NAME', 'LIMIT_EXCEEDED']);

/** Lists problems under one path, so that one fault does not hide the next. */
export class ProblemList {
  constructor(
    readonly problems: Problem[] = [],
    private readonly path = '',
  ) {}

  at(step: string | number): ProblemList {
    return new ProblemList(this.problems, this.path === '' ? String(step) : `${this.path}.${step}`);
  }

  add(message: string): void {
    spend(WORK.problem);
    this.problems.push({ path: this.path, message });
  }

  /** What `work` gives, or nothing if it refuses. */
  attempt<T>(work: () => T): T | undefined {
    try {
      return at(this.path, work);
    } catch (error) {
      if (!(error instanceof TenfootError) || error.errors.length === 0 || !OF_THE_INPUT.has(error.code)) throw error;
      spend(WORK.problem);
      this.problems.push(...error.errors);
      return undefined;
    }
  }
}
