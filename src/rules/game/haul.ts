/** The tally of what has been found on a trip, which is what is divided and earns experience. */

import { sumBy } from '../../core/math';
import { payFrom } from '../campaign/purse';
import type { CharacterState } from '../characters/state';
import type { Creature } from '../combat/creature';
import { COINS } from '../model/kinds';
import { fromCopper, inCopper, NO_COINS, type Valuables } from '../treasure/coins';
import { mergeTreasure, treasureCopper, type Riches } from '../treasure/hoard';
import { mergeValuables, pieceCount } from '../treasure/valuables';
import type { Game } from './game';
import { partyStates, updateMember } from './party';

export const NO_RICHES: Riches = { coins: NO_COINS, gems: [], jewelry: [] };

/** Each coin and each kind of valuable in `one`, at a count that follows from its count in both. */
function combined(one: Riches, other: Riches, combine: (own: number, others: number) => number): Riches {
  const coins = { ...NO_COINS };
  for (const coin of COINS) coins[coin] = combine(one.coins[coin], other.coins[coin]);
  const valuables = (list: 'gems' | 'jewelry'): Valuables =>
    mergeValuables(one[list]).flatMap((kind) => {
      const alike = other[list].filter(({ name, value }) => name === kind.name && value === kind.value);
      const count = combine(kind.count, pieceCount(alike));
      return count === 0 ? [] : { ...kind, count };
    });
  return { coins, gems: valuables('gems'), jewelry: valuables('jewelry') };
}

function richesInBoth(one: Riches, other: Riches): Riches {
  return combined(one, other, Math.min);
}

export function richesLess(one: Riches, other: Riches): Riches {
  return combined(one, other, (own, others) => Math.max(0, own - others));
}

function tallyOf({ state }: Game, key: string): Riches {
  return state.hauls.find((haul) => haul.key === key) ?? NO_RICHES;
}

export function setHaul({ state }: Game, key: string, { coins, gems, jewelry }: Riches = NO_RICHES): void {
  const haul = { key, coins, gems, jewelry };
  state.hauls = [...state.hauls.filter((each) => each.key !== key), ...(treasureCopper(haul) > 0 ? [haul] : [])];
}

/** As much of its tally as it still has. */
export function haulOf(game: Game, character: CharacterState): Riches {
  return richesInBoth(tallyOf(game, character.key), character);
}

export function addToHaul(game: Game, key: string, found: Riches): void {
  const parts = [tallyOf(game, key), found].map((riches) => ({ ...riches, items: [] }));
  setHaul(game, key, mergeTreasure(parts));
}

/** For one who has just parted with something. What was found goes first, and that part is given back. */
export function takeFromHaul(game: Game, after: CharacterState, parted: Riches): Riches {
  const tally = tallyOf(game, after.key);
  const kept = richesInBoth(richesLess(tally, parted), after);
  setHaul(game, after.key, kept);
  return richesLess(tally, kept);
}

/** The same for what stays in the dungeon, where the party's own money could be found again. */
// ruling: game-haul
export function forfeit(game: Game, after: CharacterState, parted: Riches): void {
  if (game.state.position === undefined) return;
  game.state.forfeited += Math.max(0, treasureCopper(parted) - treasureCopper(takeFromHaul(game, after, parted)));
}

/** In copper. Gems count only in town. */
export function fundsOf(game: Game): number {
  const isInTown = game.state.position === undefined;
  return sumBy(partyStates(game), (each) => (isInTown ? treasureCopper(each) : inCopper(each.coins)));
}

/** From `first`, and then from the richest. The party has the funds. */
export function payTogether(game: Game, copper: number, first?: Creature): void {
  const isInTown = game.state.position === undefined;
  const means = (each: CharacterState): number => (isInTown ? treasureCopper(each) : inCopper(each.coins));
  const rank = (each: CharacterState): number => (each.key === first?.key ? Number.MAX_SAFE_INTEGER : means(each));
  let owed = copper;
  for (const payer of partyStates(game).sort((one, other) => rank(other) - rank(one))) {
    const share = Math.min(owed, means(payer));
    if (share === 0) continue;
    const after = payFrom(payer, share, isInTown);
    updateMember(game, after);
    forfeit(game, after, { ...NO_RICHES, coins: fromCopper(share) });
    owed -= share;
  }
}
