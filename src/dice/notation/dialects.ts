/** Forms that popular rollers read in different ways, each with the note that says how it was read here. */
export const DIALECT_NOTES = {
  x: 'An x multiplies. To explode, write 1d6!; to repeat, 6#3d6.',
  percent: 'd% is 1 to 100.',
  keep: 'A bare k keeps the highest dice.',
  drop: 'A second d drops the lowest dice.',
  keeps: 'Each keep chooses among the dice that the one before has left.',
  reroll: 'A bare r rerolls only the faces named, until another shows. To reroll once, write ro; for 2 or less, ro<3.',
  explode: 'A die that an explosion adds can explode too.',
  strict: 'A < or > leaves the number itself out. To count it, write <= or >=.',
  order:
    'In whatever order you write them, dice are rerolled, then explode, then meet a minimum, and are then kept or dropped.',
  division: 'Division rounds down.',
  precedence: 'Multiplying and dividing come before adding. To change that, use parentheses: (2d6+1)*10.',
  spacedCount: 'A number and a space before a die are how many dice to add up. For separate rolls, write 6#1d20.',
  spacedDrop: 'A die after a space is added. To drop dice, write 4d6dl2.',
  signedDie: 'A sign before a die is only a sign. For advantage, write 1d20 adv or 1d20 dis.',
  lostPlus: 'A space between two terms is a plus. For separate rolls, part them with a semicolon.',
} as const;

export type Dialect = keyof typeof DIALECT_NOTES;
