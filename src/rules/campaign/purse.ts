/** Paying out of a character's wealth. Sums are in copper pieces. */
import { ruleViolation } from '../../core/errors';
import { repacked } from '../characters/load';
import type { CharacterState } from '../characters/state';
import type { Coin } from '../model/kinds';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import { addCoins, fromCopper, inCopper, inGold, pay, printGold, toCopper, toGold } from '../treasure/coins';
import { treasureCopper } from '../treasure/hoard';

export function credited(character: CharacterState, copper: number, coin: Coin = 'gp'): CharacterState {
  return { ...character, coins: addCoins(character.coins, fromCopper(copper, coin)) };
}

/** The cheapest gems and jewelry go at their value, until the coins come to `copper`. Platinum keeps the change light. */
function cashedIn(character: CharacterState, copper: number): CharacterState {
  const lots = (['gems', 'jewelry'] as const).flatMap((list) => character[list].map((lot) => ({ list, lot })));
  let owner = character;
  for (const { list, lot } of lots.sort((a, b) => a.lot.value - b.lot.value)) {
    const short = copper - inCopper(owner.coins);
    if (short <= 0) break;
    const count = Math.min(lot.count, Math.ceil(short / toCopper(lot.value)));
    const left = count === lot.count ? [] : [{ ...lot, count: lot.count - count }];
    const kept = owner[list].flatMap((each) => (each === lot ? left : [each]));
    owner = credited({ ...owner, [list]: kept }, count * toCopper(lot.value), 'pp');
  }
  return owner;
}

export function payFrom(character: CharacterState, price: number, withValuables = false): CharacterState {
  const payer = withValuables ? cashedIn(character, price) : character;
  if (price > inCopper(payer.coins)) {
    const funds = printGold(inGold(payer.coins));
    const wayOut = treasureCopper(payer) >= price ? ' in coins. Set "spendValuables" to pay with gems too' : '';
    throw ruleViolation(`That costs ${printGold(toGold(price))}, and ${payer.name} has only ${funds}${wayOut}.`);
  }
  return repacked({ ...payer, coins: pay(payer.coins, price) });
}

/** What a character under a vow of poverty has beyond its upkeep. */
// ruling: monk-upkeep
export function surplusOf(ruleset: Ruleset, character: CharacterState): number {
  const { keepsGoldPerLevel } = classOf(ruleset, character);
  if (keepsGoldPerLevel === undefined) return 0;
  return Math.max(0, treasureCopper(character) - toCopper(keepsGoldPerLevel * character.level));
}
