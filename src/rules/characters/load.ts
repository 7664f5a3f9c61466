import { sumBy } from '../../core/math';
import type { CarriedItem } from '../items/carried';
import { addItem } from '../items/inventory';
import { equipmentOf, isListed, itemWeight, magicOf } from '../items/item';
import { classLevel, classOf } from '../model/lookups';
import type { Options } from '../model/options';
import type { Ruleset } from '../model/ruleset';
import type { Equipment, SpeedBand } from '../model/schemas/equipment';
import { addCoins, coinCount } from '../treasure/coins';
import type { Riches, Treasure } from '../treasure/hoard';
import { mergeValuables } from '../treasure/valuables';
import { richesWeight } from '../treasure/weight';
import type { CharacterState } from './state';
import { wornTraits } from './worn-magic';

const FULL_SPEED = 120;
/** What goes on its own legs, wheels or keel, and bears its own load. */
const SELF_BORNE: readonly (Equipment['category'] | undefined)[] = ['ANIMAL', 'TACK', 'VEHICLE', 'VESSEL', 'SIEGE'];

type Belongings = Riches & { readonly equipment: readonly CarriedItem[]; readonly options?: Options };

interface ContainerLoad {
  readonly item: CarriedItem;
  readonly weight: number;
  /** How many of the owner's coins are part of that weight. */
  readonly coins: number;
  /** A vehicle or a vessel has no printed limit. */
  readonly capacity: number | null;
  /** An animal's, in feet per turn. */
  readonly speed: number | null;
}

export function isSelfBorne(ruleset: Ruleset, item: CarriedItem): boolean {
  return SELF_BORNE.includes(equipmentOf(ruleset, item)?.category);
}

/** Bags made for a mount are their owner's to carry until they are on one (ruling: saddle-bags). */
function weighsOnOwner(ruleset: Ruleset, item: CarriedItem): boolean {
  const made = equipmentOf(ruleset, item);
  return !SELF_BORNE.includes(made?.category) || (made?.category === 'TACK' && made.capacity !== undefined);
}

/** With no more coins in its containers than it has. Those on its person are the first to be spent. */
export function repacked<Owner extends Belongings>(owner: Owner): Owner {
  let loose = coinCount(owner.coins);
  const equipment = owner.equipment.map((item) => {
    if (item.coinsHeld === undefined) return item;
    const { coinsHeld: wanted, ...emptied } = item;
    const coinsHeld = Math.min(loose, wanted);
    loose -= coinsHeld;
    return coinsHeld === 0 ? emptied : { ...item, coinsHeld };
  });
  return { ...owner, equipment };
}

export function speedUnder(bands: readonly SpeedBand[], weight: number): number {
  return bands.find((band) => weight <= band.upTo)?.speed ?? 0;
}

/** What it can hold: a number, null for no limit, or nothing if it is no container. */
export function capacityOf(ruleset: Ruleset, item: CarriedItem): number | null | undefined {
  const made = equipmentOf(ruleset, item);
  const each = magicOf(ruleset, item)?.capacity ?? made?.capacity;
  if (each !== undefined) return each * item.quantity;
  return made?.category === 'VEHICLE' || made?.category === 'VESSEL' ? null : undefined;
}

/** Weighs a character's belongings, container by container. */
class Weights {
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
    const borne = (this.packed.get(key) ?? []).filter((item) => key !== undefined || weighsOnOwner(this.ruleset, item));
    return coins + sumBy(borne, (item) => this.burden(item, weigh));
  }

  private burden(item: CarriedItem, weigh: (item: CarriedItem) => number): number {
    const magic = magicOf(this.ruleset, item);
    if (magic?.capacity === undefined || magic.weight === undefined)
      return weigh(item) + this.contents(item.key, weigh);
    // A magic bag's printed weight is what it comes to when full (ruling: bag-of-holding-weight).
    const inside = this.contents(item.key, (each) => itemWeight(this.ruleset, each));
    return Math.max(1, Math.ceil((inside * magic.weight) / magic.capacity));
  }
}

export function containerLoads(ruleset: Ruleset, character: CharacterState): ContainerLoad[] {
  const scales = new Weights(ruleset, character);
  return character.equipment.flatMap((item) => {
    const capacity = capacityOf(ruleset, item);
    if (capacity === undefined) return [];
    const weight = scales.contents(item.key, (each) => itemWeight(ruleset, each));
    const speeds = equipmentOf(ruleset, item)?.speeds;
    return [
      {
        item,
        weight,
        coins: scales.coinsHeld.get(item.key) ?? 0,
        capacity,
        speed: speeds === undefined ? null : speedUnder(speeds, weight / item.quantity),
      },
    ];
  });
}

/** The weight of treasure that costs a band, where speed goes by armor. Nothing where it goes by weight. */
function treasureBurdenOf(ruleset: Ruleset, { options }: Belongings): number | undefined {
  return options?.encumbranceByArmor === true ? ruleset.characters.encumbrance.treasureBurden : undefined;
}

// ruling: treasure-burden
function treasureLoad(ruleset: Ruleset, character: Belongings): number {
  const isTreasure = (item: CarriedItem): boolean =>
    equipmentOf(ruleset, item) === undefined && (isListed(ruleset, item) || (item.value ?? 0) > 0);
  return new Weights(ruleset, character).contents(undefined, (item) =>
    isTreasure(item) ? itemWeight(ruleset, item) : 0,
  );
}

/** In coins: all that is on the character's own back, or where speed goes by armor only the treasure. */
export function loadOf(ruleset: Ruleset, character: Belongings): number {
  if (treasureBurdenOf(ruleset, character) !== undefined) return treasureLoad(ruleset, character);
  const { gearWeight } = ruleset.characters.encumbrance;
  let flat = 0;
  const weighed = new Weights(ruleset, character).contents(undefined, (item) => {
    if (
      gearWeight === undefined ||
      item.weight !== undefined ||
      ruleset.equipment.find(item.itemId)?.category !== 'GEAR'
    )
      return itemWeight(ruleset, item);
    flat = gearWeight;
    return 0;
  });
  return weighed + flat;
}

export function wornArmor(
  ruleset: Ruleset,
  character: CharacterState,
  category: 'ARMOR' | 'SHIELD',
): CarriedItem | undefined {
  return character.equipment.find(
    (item) => item.equipped === true && equipmentOf(ruleset, item)?.category === category,
  );
}

/** No armor, leather and metal take the first three bands, and a load of treasure the next one down. */
function speedByArmor(ruleset: Ruleset, character: CharacterState, burdened: boolean): number {
  const worn = wornArmor(ruleset, character, 'ARMOR');
  const armor = worn === undefined ? 0 : equipmentOf(ruleset, worn)?.metal === true ? 2 : 1;
  return ruleset.characters.encumbrance.speeds[armor + (burdened ? 1 : 0)]?.speed ?? 0;
}

/** Feet per turn under the load, before any magic that hastens or any condition. */
export function loadedSpeed(ruleset: Ruleset, character: CharacterState, load = loadOf(ruleset, character)): number {
  const felt = load - sumBy(wornTraits(ruleset, character), (trait) => (trait.kind === 'load' ? trait.coins : 0));
  const byWeight = speedUnder(ruleset.characters.encumbrance.speeds, felt);
  const burden = treasureBurdenOf(ruleset, character);
  const speed = burden === undefined || byWeight === 0 ? byWeight : speedByArmor(ruleset, character, felt >= burden);
  const own = classLevel(classOf(ruleset, character), character.level).martialArts?.speed ?? FULL_SPEED;
  return Math.floor((speed * own) / FULL_SPEED); // ruling: monk-load
}

// ruling: running-speed
export function perRound(feetPerTurn: number): number {
  return Math.floor(feetPerTurn / 3);
}

export function withShare(ruleset: Ruleset, character: CharacterState, share: Treasure): CharacterState {
  return {
    ...character,
    coins: addCoins(character.coins, share.coins),
    gems: mergeValuables(character.gems, share.gems),
    jewelry: mergeValuables(character.jewelry, share.jewelry),
    equipment: share.items.reduce((items, item) => addItem(ruleset, items, item), character.equipment),
  };
}
