/** The limits that more than one part of the service must agree on. */
export const LIMITS = {
  bodyBytes: 1_048_576,
  jsonDepth: 32,
  graphqlTokens: 5_000,
  graphqlLines: 10_000,
  graphqlDepth: 12,
  seedLength: 128,
  notationLength: 500,
  notationDice: 10_000,
  dieSides: 1_000_000,
  loggedRolls: 2_000,
  /** Dice that one action, or one trial of a simulation, may draw. */
  draws: 2_000_000,
  pageSize: 500,
  nameLength: 100,
  keyLength: 64,
  roomsPerFloor: 500,
  floors: 10,
  dungeonLevel: 100,
  combatants: 500,
  partySize: 50,
  trials: 100_000,
  hitPoints: 100_000,
  /** How far below 0 the `deathAt` option can put death. */
  hitPointsBelowZero: 100,
  coins: 1_000_000_000,
  xp: 1_000_000_000,
  carriedItems: 200,
  packs: 10,
  /** Of each kind, in one pack. */
  packRecords: 1_000,
  tableRows: 1_000,
  /** The highest roll on a pack's table. */
  tableFaces: 10_000,
  /** What one request may cost. A unit is about ten microseconds of work: one small look-up. */
  cost: 3_000_000,
  /** Calls that cost more than this leave the event loop for the worker pool. */
  inlineCost: 500,
  /** So does a request whose counted work passes this, whatever its cost. */
  inlineWork: 2_000,
  answerBytes: 33_554_432,
} as const;
