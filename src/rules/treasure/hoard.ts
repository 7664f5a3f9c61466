import { z } from 'zod';
import { at, limitExceeded } from '../../core/errors';
import { grouped } from '../../core/words';
import type { CarriedItem } from '../items/carried';
import { checkItems } from '../items/inventory';
import { itemsSchema } from '../items/written';
import type { Options } from '../model/options';
import type { Ruleset } from '../model/ruleset';
import { freeKey, header, headerShape } from '../model/state';
import { addCoins, coinCount, coinsSchema, inCopper, NO_COINS, toCopper, toGold, valuablesSchema } from './coins';
import { mergeValuables, valuablesValue } from './valuables';

const MOST_ITEMS = 1_000;

export const treasureSchema = z.strictObject({
  coins: coinsSchema.default(NO_COINS),
  gems: valuablesSchema.default([]),
  jewelry: valuablesSchema.default([]),
  items: itemsSchema(MOST_ITEMS),
});
export type Treasure = z.output<typeof treasureSchema>;

/** What counts for experience. A character has it as well as a hoard. */
export type Riches = Pick<Treasure, 'coins' | 'gems' | 'jewelry'>;

export const hoardStateSchema = z.strictObject({ ...headerShape('HOARD'), ...treasureSchema.shape });
export type HoardState = z.output<typeof hoardStateSchema>;

export const NO_TREASURE: Treasure = Object.freeze({ coins: NO_COINS, gems: [], jewelry: [], items: [] });

export function hoardState(ruleset: Ruleset, options: Options, treasure: Treasure): HoardState {
  const { coins, gems, jewelry, items } = treasure;
  return { ...header('HOARD', ruleset.id, options), coins, gems, jewelry, items };
}

export function isEmpty({ coins, gems, jewelry, items }: Treasure): boolean {
  return coinCount(coins) + gems.length + jewelry.length + items.length === 0;
}

export function treasureCopper({ coins, gems, jewelry }: Riches): number {
  return inCopper(coins) + toCopper(valuablesValue(gems) + valuablesValue(jewelry));
}

/** In gp. Magic items have no price, and do not count. */
export function treasureValue(riches: Riches): number {
  return toGold(treasureCopper(riches));
}

/** The items, renamed where a key is taken. What was in a renamed container stays in it. */
export function withFreeKeys(items: readonly CarriedItem[], takenKeys: Iterable<string> = []): CarriedItem[] {
  const taken = new Set(takenKeys);
  const renamed = new Map<string, string>();
  const keyed = items.map((item) => {
    const key = freeKey(item.key, taken);
    taken.add(key);
    renamed.set(item.key, key);
    return { ...item, key };
  });
  return keyed.map((item) =>
    item.container === undefined ? item : { ...item, container: renamed.get(item.container) ?? item.container },
  );
}

export function mergeTreasure(parts: readonly Treasure[]): Treasure {
  const items: CarriedItem[] = [];
  for (const part of parts.filter((each) => each.items.length > 0)) {
    if (items.length + part.items.length > MOST_ITEMS) {
      throw limitExceeded(`One hoard holds at most ${grouped(MOST_ITEMS)} items. Keep them in several.`);
    }
    const takenKeys = items.map((item) => item.key);
    items.push(...withFreeKeys(part.items, takenKeys));
  }
  return {
    coins: addCoins(...parts.map((part) => part.coins)),
    gems: mergeValuables(...parts.map((part) => part.gems)),
    jewelry: mergeValuables(...parts.map((part) => part.jewelry)),
    items,
  };
}

/** For every hoard that a caller sends. Paths start inside the state. */
export function checkHoard(ruleset: Ruleset, hoard: HoardState): void {
  at('items', () => checkItems(ruleset, hoard.items));
}
