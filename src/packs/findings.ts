import { TenfootError, type Problem } from '../core/errors';
import { spend, WORK } from '../core/work';

export type Report = (path: string, message: string) => void;

/** What checking a pack has found so far. */
export class Findings {
  readonly problems: Problem[] = [];
  /** What was assumed. None of these stops the pack. */
  readonly warnings: Problem[] = [];

  readonly report: Report = (path, message) => this.add([{ path, message }]);

  /** Wording a problem takes time, and a pack can hold one to every few characters. */
  add(problems: readonly Problem[]): void {
    spend(problems.length * WORK.problem);
    for (const problem of problems) this.problems.push(problem);
  }

  /** What `work` gives, or nothing if it refuses, which is then a problem at `path`. */
  attempt<T>(path: string, work: () => T, advice = (): string => ''): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof TenfootError)) throw error;
      this.report(path, `${error.message} ${advice()}`.trim());
      return undefined;
    }
  }
}

/** One line, which names the path once. */
export function printProblem({ path, message }: Problem): string {
  return message.startsWith(path) ? message : `${path}: ${message}`;
}
