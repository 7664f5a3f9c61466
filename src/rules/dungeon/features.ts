/** Traps and specials. One that leads to a level that is not there is rolled again (ruling: ways-between-levels). */

import type { Dice } from '../../dice/dice';
import type { Special, Twist } from '../model/edition/dungeon';
import type { RoomSpecial, Trap } from '../model/schemas/encounter';

/** Whether there is a level that way. */
export type Neighbors = Readonly<Record<NonNullable<Twist['leads']>, boolean>>;

function canBe(feature: string | Pick<Trap, 'leads'>, neighbors: Neighbors): boolean {
  return typeof feature === 'string' || feature.leads === undefined || neighbors[feature.leads];
}

export function rollTrap(traps: readonly Trap[], dice: Dice, neighbors: Neighbors): Trap {
  const trap = dice.pick('trap', traps);
  if (canBe(trap, neighbors)) return trap;
  return dice.pick(
    'trap',
    traps.filter((each) => canBe(each, neighbors)),
  );
}

export function rollSpecial(specials: readonly Special[], dice: Dice, neighbors: Neighbors): RoomSpecial {
  const possible = ({ twists }: Special): Special['twists'] => twists.filter((twist) => canBe(twist, neighbors));
  const special = dice.pick('special', specials);
  if (possible(special).length === 0) {
    return rollSpecial(
      specials.filter((each) => possible(each).length > 0),
      dice,
      neighbors,
    );
  }
  const rolled = dice.pick('twist', special.twists);
  const twist = canBe(rolled, neighbors) ? rolled : dice.pick('twist', possible(special));
  const { twists: _twists, ...usual } = special;
  const { text, leads: _leads, ...play }: Twist = typeof twist === 'string' ? { text: twist } : twist;
  return { ...usual, ...play, description: `${special.description} ${text}` };
}
