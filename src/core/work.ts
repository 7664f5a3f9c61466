/**
 * Work, counted while it is done. An operation's `cost` is an estimate from its input; this is the check on it. Any
 * loop whose length the rules or the dice decide calls `spend`, and whoever runs the operation may stop it there.
 */
export interface Meter {
  /** Throws to stop the work. Once it has thrown it always does, so a `catch` in the rules cannot hide that. */
  spend(units: number): void;
}

/** What each step costs, in the units of `LIMITS.cost`. `npm run search` shows whether they still fit the clock. */
export const WORK = {
  draw: 0.005,
  /** One combatant's part in a round, and its look at one other. */
  turn: 0.15,
  sighting: 0.004,
  /** Weighing one way to attack, and aiming a spell or power at one creature. */
  choice: 0.05,
  aiming: 0.02,
  blow: 0.08,
  /** Putting a blow into words, where events are kept. */
  account: 0.5,
  effect: 0.1,
  /** Working out a combatant's figures, and making a character. */
  profile: 2,
  character: 10,
  /** A day of a journey, and as much again for each character on it. */
  travelDay: 8,
  /** One gem or piece of jewelry that is listed by itself. */
  piece: 0.02,
  /** Comparing a word that was typed with the names of one record. */
  comparison: 0.1,
  /** Reading one character of Markdown, and of a stat block. */
  markdownCharacter: 0.1,
  statBlockCharacter: 0.15,
  /** Entering one word of a pack's names in an index, and trying one loose reading of a name. */
  indexedWord: 0.1,
  reading: 0.5,
  /** Taking the markup off one line of a bestiary, and reading one of its blocks. */
  statBlockLine: 0.5,
  statBlock: 50,
  /** Reading one character of YAML. */
  yamlCharacter: 0.5,
  /** Reading one character of CSV, and one row. */
  csvCharacter: 0.02,
  csvRow: 5,
  /** One character of a pack: knowing it again, and checking it when it is new. */
  packKnown: 0.001,
  packChecked: 0.05,
  /** Wording one problem of a pack. */
  problem: 5,
  /** Reading one row of a random table, and rolling it. */
  tableRow: 2,
  /** Checking one square of a map, and one step of measuring a corridor. */
  square: 0.005,
  step: 0.02,
  /** Reading one square of an imported map, and weighing one wall as a place for stairs. */
  mapSquare: 0.5,
  mapWall: 0.005,
  /** Writing one actor for Foundry, one item or row of a table, and one token. */
  actor: 60,
  item: 5,
  token: 3,
  /** One field of a result. */
  field: 0.01,
} as const;

/** Operations are synchronous, so a thread has one meter at a time, and no rule needs a parameter for it. */
let current: Meter | undefined;

export function spend(units: number): void {
  current?.spend(units);
}

export function metered<T>(meter: Meter, work: () => T): T {
  const outer = current;
  current = meter;
  try {
    return work();
  } finally {
    current = outer;
  }
}
