/** Paying out of a character's wealth. Sums are in copper pieces. */
import { ruleViolation } from '../../core/errors';
import { repacked } from '../characters/load';
import type { CharacterState } from '../characters/state';
import { COINS, type Coin } from '../model/kinds';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import {
  addCoins,
  fromCopper,
  inCopper,
  inGold,
  NO_COINS,
  pay,
  printGold,
  toCopper,
  toGold,
  type Coins,
} from '../treasure/coins';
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

function checkFunds(payer: CharacterState, price: number): void {
  if (price <= inCopper(payer.coins)) return;
  const funds = printGold(inGold(payer.coins));
  const wayOut = treasureCopper(payer) >= price ? ' in coins. Set "spendValuables" to pay with gems too' : '';
  throw ruleViolation(`That costs ${printGold(toGold(price))}, and ${payer.name} has only ${funds}${wayOut}.`);
}

export function payFrom(character: CharacterState, price: number, withValuables = false): CharacterState {
  const payer = withValuables ? cashedIn(character, price) : character;
  checkFunds(payer, price);
  return repacked({ ...payer, coins: pay(payer.coins, price) });
}

/** What is left of a purse that is worth enough. The very coins go where it has them, and change is made for the rest. */
export function afterHandingOver(purse: Coins, coins: Coins): Coins {
  const [spare, lacking] = [{ ...NO_COINS }, { ...NO_COINS }];
  for (const coin of COINS) {
    spare[coin] = Math.max(0, purse[coin] - coins[coin]);
    lacking[coin] = Math.max(0, coins[coin] - purse[coin]);
  }
  return pay(spare, inCopper(lacking));
}

export function payCoins(character: CharacterState, coins: Coins, withValuables: boolean): CharacterState {
  const payer = withValuables ? cashedIn(character, inCopper(coins)) : character;
  checkFunds(payer, inCopper(coins));
  return repacked({ ...payer, coins: afterHandingOver(payer.coins, coins) });
}

/** What a character under a vow of poverty has beyond its upkeep. */
// ruling: monk-upkeep
export function surplusOf(ruleset: Ruleset, character: CharacterState): number {
  const { keepsGoldPerLevel } = classOf(ruleset, character);
  if (keepsGoldPerLevel === undefined) return 0;
  return Math.max(0, treasureCopper(character) - toCopper(keepsGoldPerLevel * character.level));
}
