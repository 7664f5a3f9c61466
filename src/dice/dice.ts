/** Dice notation as the rules print it: `2d6`, `1d8+1`, `3d6*10`, or a plain `4`. */
export type Notation = string;

/** What an action rolls, by label: `{ attack: 'd20 to hit' }`. Callers supply faces under these names. */
export type Labels = Readonly<Record<string, string>>;

/** A table row that holds for every roll from the row before it up to `upTo`. */
export interface Band {
  readonly upTo: number;
}

/** One formula, rolled once. */
export interface Throw {
  /** Every face that came up, in order, dropped and rerolled ones too. */
  readonly faces: readonly number[];
  /** Positions in `faces` of those that do not count. */
  readonly dropped: readonly number[];
  readonly total: number;
}

export interface LoggedRoll extends Throw {
  readonly label: string;
  readonly actor: string | null;
  readonly notation: string;
  readonly supplied: boolean;
  readonly secret: boolean;
}

export interface SuppliedFaces {
  readonly label: string;
  readonly actor?: string | null | undefined;
  readonly faces: readonly number[];
}

/**
 * One named stream of dice: the only source of chance that the rules have. Each call is one entry in the roll log.
 * `actor` is the key of whoever rolls.
 */
export interface Dice {
  /** An independent stream below this one, so that a draw in one part moves no other. One name is one stream. */
  stream(name: string): Dice;
  /** This same stream, with its rolls (and those of streams below it) marked for the referee's eyes only. */
  secretly(): Dice;
  die(label: string, sides: number, actor?: string): number;
  /** `count` like dice as one entry, for rules that look at each face. */
  faces(label: string, count: number, sides: number, actor?: string): number[];
  /** Notation with no dice in it draws and logs nothing. */
  roll(label: string, notation: Notation, actor?: string): number;
  /** As `roll`, with the faces beside the total. */
  rollInFull(label: string, notation: Notation, actor?: string): Throw;
  /** d100 at or under `percent`. A certainty, 0 or 100, draws nothing. */
  percent(label: string, percent: number, actor?: string): boolean;
  /** One entry of an ordered list, on a die of its length. A list of one draws nothing. */
  pick<T>(label: string, entries: readonly T[], actor?: string): T;
  /** One row of a table, on a die of as many sides as its last band reaches. */
  row<T extends Band>(label: string, rows: readonly T[], actor?: string): T;
}

/** The row that `value` falls in. Past the end it is the last row. */
export function bandFor<T extends Band>(rows: readonly T[], value: number): T {
  const row = rows.find((each) => value <= each.upTo) ?? rows.at(-1);
  if (row === undefined) throw new Error('A table has no rows');
  return row;
}
