import { sumBy } from '../../core/math';
import type { CarriedItem } from '../items/carried';
import { equipmentOf, itemWeight, magicOf } from '../items/item';
import type { Ruleset } from '../model/ruleset';
import type { Equipment } from '../model/schemas/equipment';
import { coinCount } from '../treasure/coins';
import type { Riches } from '../treasure/hoard';
import { richesWeight } from '../treasure/weight';

/** What goes on its own legs, wheels or keel, and bears its own load. */
const SELF_BORNE: readonly (Equipment['category'] | undefined)[] = ['ANIMAL', 'TACK', 'VEHICLE', 'VESSEL', 'SIEGE'];

export type Belongings = Riches & { readonly equipment: readonly CarriedItem[] };

export function isSelfBorne(ruleset: Ruleset, item: CarriedItem): boolean {
  return SELF_BORNE.includes(equipmentOf(ruleset, item)?.category);
}

/** Bags made for a mount are their owner's to carry until they are on one (ruling: saddle-bags). */
function weighsOnOwner(ruleset: Ruleset, item: CarriedItem): boolean {
  const made = equipmentOf(ruleset, item);
  return !SELF_BORNE.includes(made?.category) || (made?.category === 'TACK' && made.capacity !== undefined);
}

/** Weighs a character's belongings, container by container. */
export class Weights {
  readonly coinsHeld = new Map<string, number>();
  private readonly packed = new Map<string | undefined, CarriedItem[]>();
  /** The treasure that is in no container. */
  readonly looseRiches: number;

  constructor(
    private readonly ruleset: Ruleset,
    character: Belongings,
  ) {
    // Coins may have been spent since they were packed, and then the last containers are the emptier.
    let loose = coinCount(character.coins);
    for (const item of character.equipment) {
      const held = Math.min(loose, item.coinsHeld ?? 0);
      loose -= held;
      if (held > 0) this.coinsHeld.set(item.key, held);
      const others = this.packed.get(item.container);
      if (others === undefined) this.packed.set(item.container, [item]);
      else others.push(item);
    }
    this.looseRiches = richesWeight(character) - coinCount(character.coins) + loose;
  }

  /** What is in a container, or with no key on the character, each piece weighed by `weigh`. */
  contents(key: string | undefined, weigh: (item: CarriedItem) => number): number {
    const coins = key === undefined ? this.looseRiches : (this.coinsHeld.get(key) ?? 0);
    return this.packed.has(key) ? coins + sumBy(this.itemsIn(key), (item) => this.burden(item, weigh)) : coins;
  }

  /** Those directly in a container, or with no key those that the character bears itself. */
  itemsIn(key: string | undefined): CarriedItem[] {
    return (this.packed.get(key) ?? []).filter((item) => key !== undefined || weighsOnOwner(this.ruleset, item));
  }

  private burden(item: CarriedItem, weigh: (item: CarriedItem) => number): number {
    const magic = magicOf(this.ruleset, item);
    if (magic?.capacity === undefined || magic.weight === undefined)
      return weigh(item) + this.contents(item.key, weigh);
    // A magic bag's printed weight is what it comes to when full (ruling: bag-of-holding-weight).
    const inside = this.contents(item.key, (each) => itemWeight(this.ruleset, each));
    return Math.max(1, Math.ceil((inside * magic.weight) / Math.max(1, magic.capacity)));
  }
}
