/** Moving treasure between a hoard and a character. */
import { at, ruleViolation } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { grouped } from '../../core/words';
import { loadedSpeed, repacked, withShare } from '../characters/load';
import type { Rules } from '../characters/rules';
import type { CharacterState } from '../characters/state';
import { hoardingProblems, packingProblems } from '../characters/violations';
import type { CarriedItem } from '../items/carried';
import { addItem, loosened, removeItem } from '../items/inventory';
import type { RulesContext } from '../model/context';
import { isDeadCharacter } from '../model/dying';
import { COINS } from '../model/kinds';
import type { Ruleset } from '../model/ruleset';
import { coinCount, COPPER_VALUE, inCopper, inGold, NO_COINS, printGold, toGold, type Coins } from '../treasure/coins';
import { takePieces, type WantedPieces } from '../treasure/exchange';
import { mergeTreasure, NO_TREASURE, withFreeKeys, type Treasure } from '../treasure/hoard';
import { JEWELRY_WEIGHT } from '../treasure/weight';
import { checkChange, checkUnbound, detached, findLot, isBound, newProblem, type ItemLot } from './belongings';
import { checkStowable, withCoinsIn } from './outfitting';
import { afterHandingOver } from './purse';

/** Part of a treasure. With no field given, it is the whole. Errors have the paths of these fields. */
export interface LootSelection {
  readonly coins?: Coins | undefined;
  readonly valuables?: readonly WantedPieces[] | undefined;
  readonly items?: readonly ItemLot[] | undefined;
}

export interface Transfer {
  readonly character: CharacterState;
  readonly hoard: Treasure;
  readonly moved: Treasure;
}

interface Split {
  readonly part: Treasure;
  readonly rest: Treasure;
}

export function isWholeSelection({ coins, valuables, items }: LootSelection): boolean {
  return (coins ?? valuables ?? items) === undefined;
}

function withoutCoins(purse: Coins, coins: Coins): Coins {
  const left = { ...purse };
  for (const coin of COINS) {
    if (coins[coin] > purse[coin]) {
      throw ruleViolation(`There are ${grouped(purse[coin])} ${coin}, not ${grouped(coins[coin])}.`, `coins.${coin}`);
    }
    left[coin] -= coins[coin];
  }
  return left;
}

/** A hoard has only the coins that lie in it, but a character can make change. */
function withChangeMade(purse: Coins, coins: Coins): Coins {
  if (inCopper(coins) <= inCopper(purse)) return afterHandingOver(purse, coins);
  throw ruleViolation(`The coins are worth ${printGold(inGold(purse))}, not ${printGold(inGold(coins))}.`, 'coins');
}

export function splitTreasure(
  ruleset: Ruleset,
  treasure: Treasure,
  selection: LootSelection,
  coinsLeft = withoutCoins,
): Split {
  if (isWholeSelection(selection)) {
    return {
      part: { ...treasure, items: treasure.items.map((item) => detached(item, item.quantity)) },
      rest: NO_TREASURE,
    };
  }
  const { coins = NO_COINS, valuables = [], items: lots = [] } = selection;
  const { left, taken } = at('valuables', () => takePieces(treasure, valuables));
  let { items } = treasure;
  const chosen = lots.map((lot, index) => {
    const { item, quantity } = at(`items.${index}`, () => findLot(ruleset, items, lot));
    items = removeItem(items, item.key, quantity);
    return detached(item, quantity);
  });
  return {
    part: mergeTreasure([{ coins, ...taken, items: [] }, ...chosen.map((item) => ({ ...NO_TREASURE, items: [item] }))]),
    rest: { coins: coinsLeft(treasure.coins, coins), ...left, items },
  };
}

function withLoot(ruleset: Ruleset, looter: CharacterState, loot: Treasure, container?: CarriedItem): CharacterState {
  if (container === undefined) return withShare(ruleset, looter, loot);
  for (const item of loot.items) at('container', () => checkStowable(ruleset, { ...item, key: '' }, container));
  const items = loot.items.map((item) => ({ ...item, container: container.key }));
  const held = looter.equipment.find(({ key }) => key === container.key)?.coinsHeld ?? 0;
  return withCoinsIn(withShare(ruleset, looter, { ...loot, items }), container.key, held + coinCount(loot.coins));
}

/** The items under the keys that they get among the looter's own. */
function rekeyed(ruleset: Ruleset, looter: CharacterState, loot: Treasure, container?: CarriedItem): Treasure {
  let pack = looter.equipment;
  const items = loot.items.map((item) => {
    const before = pack;
    pack = addItem(ruleset, before, { ...item, container: container?.key });
    return { ...item, key: pack.find((line, index) => line !== before[index])?.key ?? item.key };
  });
  return { ...loot, items: withFreeKeys(items) };
}

/** Some like things, any number of which can be taken. */
interface LootKind {
  readonly count: number;
  /** In gp for each coin of weight. */
  readonly goldPerWeight: number;
  some(count: number): Treasure;
}

/** Items first, then whatever is worth the most for its weight. */
function kindsIn(treasure: Treasure): LootKind[] {
  const items = treasure.items.map((item): LootKind => ({
    count: item.quantity,
    goldPerWeight: Infinity,
    some: (quantity) => ({ ...NO_TREASURE, items: [{ ...item, quantity }] }),
  }));
  const coins = COINS.map((coin): LootKind => ({
    count: treasure.coins[coin],
    goldPerWeight: toGold(COPPER_VALUE[coin]),
    some: (count) => ({ ...NO_TREASURE, coins: { ...NO_COINS, [coin]: count } }),
  }));
  const valuables = (['gems', 'jewelry'] as const).flatMap((list) =>
    treasure[list].map((lot): LootKind => ({
      count: lot.count,
      goldPerWeight: lot.value / (list === 'gems' ? 1 : JEWELRY_WEIGHT),
      some: (count) => ({ ...NO_TREASURE, [list]: [{ ...lot, count }] }),
    })),
  );
  return [
    ...items,
    ...[...coins, ...valuables].filter(({ count }) => count > 0).sort((a, b) => b.goldPerWeight - a.goldPerWeight),
  ];
}

/** The greatest count up to `most` that fits, given that every smaller one then does. */
function mostThat(fits: (count: number) => boolean, most: number): number {
  if (fits(most)) return most;
  let [low, high] = [0, most > 1 && fits(1) ? most : 1];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

interface LootRequest extends LootSelection {
  readonly container?: CarriedItem | undefined;
  /** In feet per turn. What would slow the looter below it, or not fit, or break its vows, stays behind. */
  readonly keepMovement?: number | undefined;
}

function carriablePart(
  rules: Rules,
  looter: CharacterState,
  loot: Treasure,
  request: LootRequest,
  movement: number,
): Split {
  const { ruleset } = rules;
  let carrier = looter;
  const bears = (more: Treasure): boolean => {
    if (carrier.equipment.length + more.items.length > LIMITS.carriedItems) return false;
    const next = withLoot(ruleset, carrier, more, request.container);
    const isLegal = [packingProblems, hoardingProblems].every((check) => !newProblem(ruleset, carrier, next, check));
    return isLegal && loadedSpeed(rules, next) >= movement;
  };
  const [taken, left]: [Treasure[], Treasure[]] = [[], []];
  for (const { count, some } of kindsIn(loot)) {
    const borne = mostThat((number) => bears(some(number)), count);
    if (borne < count) left.push(some(count - borne));
    if (borne === 0) continue;
    taken.push(some(borne));
    carrier = withLoot(ruleset, carrier, some(borne), request.container);
  }
  return { part: mergeTreasure(taken), rest: mergeTreasure(left) };
}

export function takeFrom(rules: Rules, hoard: Treasure, character: CharacterState, request: LootRequest): Transfer {
  const { ruleset } = rules;
  const { keepMovement, container } = request;
  const looter = repacked(character);
  const wanted = splitTreasure(ruleset, hoard, request);
  const { part, rest } =
    keepMovement === undefined
      ? { ...wanted, rest: NO_TREASURE }
      : carriablePart(rules, looter, wanted.part, request, keepMovement);
  const carrier = withLoot(ruleset, looter, part, container);
  at('items', () => checkChange(ruleset, looter, carrier, hoardingProblems)); // ruling: monk-treasure
  at('container', () => checkChange(ruleset, looter, carrier, packingProblems));
  return {
    character: carrier,
    hoard: mergeTreasure([wanted.rest, rest]),
    moved: rekeyed(ruleset, looter, part, container),
  };
}

/** When everything is left, what a curse binds to the character stays with it. Nothing is bound to the dead. */
export function leaveIn(
  { ruleset, options }: RulesContext,
  hoard: Treasure,
  owner: CharacterState,
  selection: LootSelection,
): Transfer {
  const { coins, gems, jewelry, equipment } = owner;
  const lives = !isDeadCharacter(options, owner);
  const bound = lives && isWholeSelection(selection) ? equipment.filter((item) => isBound(ruleset, item)) : [];
  const items = equipment.filter((item) => !bound.includes(item));
  for (const [index, lot] of (selection.items ?? []).entries()) {
    if (lives) at(`items.${index}`, () => checkUnbound(ruleset, owner, findLot(ruleset, items, lot).item));
  }
  const { part, rest } = splitTreasure(ruleset, { coins, gems, jewelry, items }, selection, withChangeMade);
  const { items: kept, ...riches } = rest;
  const character = repacked({
    ...owner,
    ...riches,
    equipment: [...bound.map((item) => ({ ...loosened(item), equipped: true })), ...kept],
  });
  const heap = mergeTreasure([hoard, part]);
  return { character, hoard: heap, moved: { ...part, items: heap.items.slice(hoard.items.length) } };
}
