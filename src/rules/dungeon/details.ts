import { required } from '../../core/errors';
import { times } from '../../core/math';
import type { Dice } from '../../dice/dice';
import type { RoomDetails } from '../model/edition/dungeon';

/** Deals at random, and repeats nothing until the list is used up. */
function dealer(dice: Dice, list: readonly string[]): () => string {
  let deck: string[] = [];
  return () => {
    if (deck.length === 0) deck = [...list];
    const [dealt] = deck.splice(deck.indexOf(dice.pick('detail', deck)), 1);
    return required(dealt, 'room details');
  };
}

/** For each room something to see, and for two rooms in three a sound or a smell. `own` stands in for the sights. */
export function rollDetails(details: RoomDetails, dice: Dice, rooms: number, own?: readonly string[]): string[][] {
  const first = dealer(dice, own ?? details.sights);
  const seconds = [dealer(dice, details.sounds), dealer(dice, details.smells), undefined];
  return times(rooms, () => {
    const seen = first();
    const second = dice.pick('detail', seconds);
    return second === undefined ? [seen] : [seen, second()];
  });
}
