import type { Ruleset } from '../../rules/model/ruleset';
import type { ClassRecord } from '../../rules/model/schemas/class';

/** What an import has to say besides the character. Saying a thing twice says it once. */
export class Report {
  readonly warnings = new Set<string>();
  /** Lines for the character's notes. */
  readonly notes = new Set<string>();

  warn(warning: string): void {
    this.warnings.add(warning);
  }

  /** For what a state has no other place for. */
  keep(note: string, why: string): void {
    this.notes.add(note);
    this.warn(`${why} It is kept in the notes.`);
  }
}

/** Whose sheet a name is on, which settles the list of a spell. */
export interface Reader {
  readonly ruleset: Ruleset;
  readonly record: ClassRecord;
}

/** One character's import, once its class is known. */
export interface Reading extends Reader {
  readonly report: Report;
}
