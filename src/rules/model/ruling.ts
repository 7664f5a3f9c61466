export const RULING_TOPICS = [
  'CHARACTERS',
  'COMBAT',
  'EXPLORATION',
  'SPELLS',
  'MONSTERS',
  'TREASURE',
  'DUNGEONS',
  'WILDERNESS',
  'SEA',
  'TOWN',
  'STRONGHOLDS',
  'BLACKMOOR',
] as const;

/** What a ruling mainly rests on: the rules' own text, a related edition or restatement, or our own judgment. */
export const RULING_BASES = ['TEXT', 'OTHER_EDITION', 'JUDGMENT'] as const;

/** What Tenfoot does where a book is silent, damaged or at odds with itself. */
export interface Ruling {
  readonly id: string;
  readonly topic: (typeof RULING_TOPICS)[number];
  /** What the book leaves open. */
  readonly question: string;
  readonly answer: string;
  readonly basis: (typeof RULING_BASES)[number];
}
