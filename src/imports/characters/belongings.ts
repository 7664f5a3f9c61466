/** An imported character's coins, valuables and items, each in its container. */
import { matchItem } from '../../catalog/find';
import { limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { times } from '../../core/math';
import { grouped, quoted, slug } from '../../core/words';
import { capacityOf, repacked } from '../../rules/characters/load';
import type { CharacterState } from '../../rules/characters/state';
import type { CarriedItem } from '../../rules/items/carried';
import { DEEPEST_PACKING } from '../../rules/items/inventory';
import { apparentName, trueName } from '../../rules/items/item';
import { freeKey } from '../../rules/model/state';
import { addCoins, NO_COINS } from '../../rules/treasure/coins';
import { mergeValuables } from '../../rules/treasure/valuables';
import type { Belonging, ItemDraft, ValuableDraft } from './draft';
import type { Reading } from './report';

type Belongings = Pick<CharacterState, 'equipment' | 'coins' | 'gems' | 'jewelry'>;

class Luggage {
  readonly items: CarriedItem[] = [];
  private readonly byId = new Map<string, CarriedItem>();

  constructor(
    private readonly reading: Reading,
    drafts: readonly ItemDraft[],
  ) {
    const keys = new Set<string>();
    for (const { item, id } of drafts) {
      const key = freeKey(slug(apparentName(reading.ruleset, { key: '', ...item })) || 'item', keys);
      const carried = { key, ...item };
      keys.add(key);
      this.items.push(carried);
      if (id !== undefined) this.byId.set(id, carried);
    }
  }

  /** By its key, by a name of its record, or by the last word of its key: `sack`. */
  private named(name: string): CarriedItem | undefined {
    const key = slug(name);
    const itemId = matchItem(this.reading.ruleset, name)?.choice.itemId;
    return (
      this.items.find((item) => item.key === key) ??
      this.items.find((item) => item.itemId === itemId || item.key.endsWith(`-${key}`))
    );
  }

  /** The container that a source names, if it is one. */
  private holder(inside: string, what: string): CarriedItem | undefined {
    const { ruleset, report } = this.reading;
    const holder = this.byId.get(inside) ?? this.named(inside);
    if (holder !== undefined && capacityOf(ruleset, holder) !== undefined) return holder;
    const why = holder === undefined ? 'which is not among the items' : 'for which the rules give no capacity';
    const place = holder === undefined ? inside : trueName(ruleset, holder);
    report.warn(`${what}: carried loose, not in ${quoted(place)}, ${why}.`);
    return undefined;
  }

  /** Past the limit for one that is inside itself. */
  private depth(item: CarriedItem): number {
    let depth = 0;
    for (let key = item.container; key !== undefined && depth <= DEEPEST_PACKING; depth++) {
      key = this.items.find((each) => each.key === key)?.container;
    }
    return depth;
  }

  pack(drafts: readonly ItemDraft[]): void {
    const { ruleset, report } = this.reading;
    for (const [index, item] of this.items.entries()) {
      const inside = drafts[index]?.inside;
      const holder = inside === undefined || item.equipped ? undefined : this.holder(inside, trueName(ruleset, item));
      if (holder !== undefined) item.container = holder.key;
    }
    for (const item of this.items) {
      if (this.depth(item) <= DEEPEST_PACKING) continue;
      delete item.container;
      report.warn(`${trueName(ruleset, item)} is inside itself or packed too deep, and is carried loose.`);
    }
  }

  packCoins(inside: string, count: number): void {
    const holder = this.holder(inside, 'Coins');
    if (holder !== undefined) holder.coinsHeld = Math.min(LIMITS.coins, (holder.coinsHeld ?? 0) + count);
  }
}

/** Spells and charges are each piece's own, so two scrolls of sleep are no stack. */
function unstacked(draft: ItemDraft): ItemDraft[] {
  const { spellIds, charges, quantity } = draft.item;
  if ((spellIds ?? charges) === undefined) return [draft];
  return times(Math.min(quantity, LIMITS.carriedItems + 1), () => ({ ...draft, item: { ...draft.item, quantity: 1 } }));
}

export function gather(reading: Reading, all: readonly Belonging[]): Belongings {
  const drafts = all.filter((each) => each.kind === 'item').flatMap(unstacked);
  if (drafts.length > LIMITS.carriedItems) {
    throw limitExceeded(`A character carries at most ${grouped(LIMITS.carriedItems)} different items. Leave some out.`);
  }
  const luggage = new Luggage(reading, drafts);
  luggage.pack(drafts);
  const purses = all.filter((each) => each.kind === 'coins').filter(({ count }) => count > 0);
  for (const { inside, count } of purses) if (inside !== undefined) luggage.packCoins(inside, count);
  const valuables = (kind: ValuableDraft['kind']): Belongings['gems'] =>
    mergeValuables(all.flatMap((each) => (each.kind === kind ? each : [])));
  return repacked({
    equipment: luggage.items,
    coins: addCoins(...purses.map(({ coin, count }) => ({ ...NO_COINS, [coin]: count }))),
    gems: valuables('gems'),
    jewelry: valuables('jewelry'),
  });
}
