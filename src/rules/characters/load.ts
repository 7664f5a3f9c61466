import { sumBy } from '../../core/math';
import { bandFor } from '../../dice/dice';
import type { CarriedItem } from '../items/carried';
import { addItem } from '../items/inventory';
import { equipmentOf, isListed, itemWeight, magicOf } from '../items/item';
import { classLevel, classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { SpeedBand } from '../model/schemas/equipment';
import { addCoins, coinCount } from '../treasure/coins';
import type { Riches, Treasure } from '../treasure/hoard';
import { mergeValuables } from '../treasure/valuables';
import type { Rules } from './rules';
import { slotsFilled } from './slots';
import type { CharacterState } from './state';
import { Weights, type Belongings } from './weights';
import { wornTraits } from './worn-magic';

export { isSelfBorne } from './weights';

const FULL_SPEED = 120;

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
  const each = magicOf(ruleset, item)?.capacity ?? item.capacity ?? made?.capacity;
  if (each !== undefined) return Math.floor(each * item.quantity);
  return made?.category === 'VEHICLE' || made?.category === 'VESSEL' ? null : undefined;
}

export function containerLoads(ruleset: Ruleset, character: CharacterState): ContainerLoad[] {
  const scales = new Weights(ruleset, character);
  const loads: ContainerLoad[] = [];
  for (const item of character.equipment) {
    const capacity = capacityOf(ruleset, item);
    if (capacity === undefined) continue;
    const weight = scales.contents(item.key, (each) => itemWeight(ruleset, each));
    const speeds = equipmentOf(ruleset, item)?.speeds;
    loads.push({
      item,
      weight,
      coins: scales.coinsHeld.get(item.key) ?? 0,
      capacity,
      speed: speeds === undefined ? null : speedUnder(speeds, weight / item.quantity),
    });
  }
  return loads;
}

/** The weight of treasure that costs a band, where speed goes by armor. Nothing where it goes by weight. */
function treasureBurdenOf({ ruleset, options }: Rules): number | undefined {
  return options.encumbranceByArmor === true && options.encumbranceBySlots !== true
    ? ruleset.characters.encumbrance.treasureBurden
    : undefined;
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
export function loadOf(rules: Rules, character: Belongings): number {
  const { ruleset } = rules;
  if (treasureBurdenOf(rules) !== undefined) return treasureLoad(ruleset, character);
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

/** The weight that worn magic lets it bear besides. */
function extraStrength(ruleset: Ruleset, character: CharacterState): number {
  return sumBy(wornTraits(ruleset, character), (trait) => (trait.kind === 'load' ? trait.coins : 0));
}

function speedByLoad(rules: Rules, character: CharacterState, load: number): number {
  const { ruleset } = rules;
  const felt = load - extraStrength(ruleset, character);
  const byWeight = speedUnder(ruleset.characters.encumbrance.speeds, felt);
  const burden = treasureBurdenOf(rules);
  return burden === undefined || byWeight === 0 ? byWeight : speedByArmor(ruleset, character, felt >= burden);
}

interface Slots {
  readonly used: number;
  /** The most that cost no speed. */
  readonly unburdened: number;
  /** The most that it can move under. */
  readonly limit: number;
  readonly speed: number;
}

/** Nothing without the option `encumbranceBySlots`. */
export function slotsOf({ ruleset, options }: Rules, character: CharacterState): Slots | undefined {
  if (options.encumbranceBySlots !== true) return undefined;
  const { abilities, encumbrance } = ruleset.characters;
  const { speeds, loosePerSlot } = encumbrance.slots;
  const extra =
    bandFor(abilities, character.abilities.strength).modifier +
    Math.floor(extraStrength(ruleset, character) / loosePerSlot);
  const used = slotsFilled(ruleset, character);
  const [unburdened = 0, limit = 0] = [speeds[0]?.upTo, speeds.at(-1)?.upTo];
  return { used, unburdened: unburdened + extra, limit: limit + extra, speed: speedUnder(speeds, used - extra) };
}

/** Feet per turn under the load, before any magic that hastens or any condition. */
export function loadedSpeed(rules: Rules, character: CharacterState, load?: number): number {
  const speed = slotsOf(rules, character)?.speed ?? speedByLoad(rules, character, load ?? loadOf(rules, character));
  const own = classLevel(classOf(rules.ruleset, character), character.level).martialArts?.speed ?? FULL_SPEED;
  return Math.floor((speed * own) / FULL_SPEED); // ruling: monk-load
}

// ruling: running-speed
export function perRound(feetPerTurn: number): number {
  return Math.floor(feetPerTurn / 3);
}

export function withShare(ruleset: Ruleset, character: CharacterState, share: Treasure): CharacterState {
  const equipment = share.items.reduce((items, item) => addItem(ruleset, items, item), character.equipment);
  return { ...withRiches(character, share), equipment };
}

export function withRiches(character: CharacterState, { coins, gems, jewelry }: Riches): CharacterState {
  return {
    ...character,
    coins: addCoins(character.coins, coins),
    gems: mergeValuables(character.gems, gems),
    jewelry: mergeValuables(character.jewelry, jewelry),
  };
}
