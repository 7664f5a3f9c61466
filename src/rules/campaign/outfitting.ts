/** What is worn, held and packed. */
import { at, ruleViolation } from '../../core/errors';
import { sumBy } from '../../core/math';
import { grouped } from '../../core/words';
import { capacityOf, isSelfBorne, repacked } from '../characters/load';
import type { CharacterState } from '../characters/state';
import { packingProblems, ringProblems, wieldingProblems } from '../characters/violations';
import type { CarriedItem } from '../items/carried';
import { addItem, checkNesting, findCarried, loosened, removeItem, replaceItem } from '../items/inventory';
import { apparentName, equipmentOf } from '../items/item';
import type { Ruleset } from '../model/ruleset';
import { coinCount } from '../treasure/coins';
import { checkChange, checkUnbound, detached, findLot, type ItemLot } from './belongings';

function putAway(ruleset: Ruleset, owner: CharacterState, item: CarriedItem): CharacterState {
  checkUnbound(ruleset, owner, item);
  return item.equipped === true ? { ...owner, equipment: replaceItem(owner.equipment, loosened(item)) } : owner;
}

export function takeUp(ruleset: Ruleset, owner: CharacterState, item: CarriedItem): CharacterState {
  if (owner.conditions.some(({ kind }) => kind === 'GASEOUS'))
    throw ruleViolation(`${owner.name} is a cloud of gas, and can wear or hold nothing.`);
  if (isSelfBorne(ruleset, item)) throw ruleViolation(`${apparentName(ruleset, item)} cannot be worn or held.`);
  const { category } = equipmentOf(ruleset, item) ?? {};
  const displaced = owner.equipment.filter(
    (other) =>
      (category === 'ARMOR' || category === 'SHIELD') &&
      other !== item &&
      equipmentOf(ruleset, other)?.category === category,
  );
  const bare = displaced.reduce((each, other) => putAway(ruleset, each, other), owner);
  const ready = { ...bare, equipment: replaceItem(bare.equipment, { ...loosened(item), equipped: true }) };
  for (const check of [wieldingProblems, ringProblems]) checkChange(ruleset, owner, ready, check);
  return ready;
}

/** Things are put away first. Armor or a shield takes the place of the one in use. */
export function reequip(
  ruleset: Ruleset,
  character: CharacterState,
  names: Readonly<Record<'equip' | 'unequip', readonly string[]>>,
): CharacterState {
  let owner = character;
  for (const [field, change] of [
    ['unequip', putAway],
    ['equip', takeUp],
  ] as const) {
    for (const [index, name] of names[field].entries()) {
      owner = at(`${field}.${index}`, () => change(ruleset, owner, findCarried(ruleset, owner.equipment, name)));
    }
  }
  return owner;
}

export function findContainer(ruleset: Ruleset, owner: CharacterState, name: string): CarriedItem {
  const item = findCarried(ruleset, owner.equipment, name);
  if (capacityOf(ruleset, item) !== undefined) return item;
  throw ruleViolation(
    `${apparentName(ruleset, item)} cannot hold anything. Name a sack, a pack, an animal or a vehicle.`,
  );
}

/** Only what has no printed limit takes an animal or a vehicle. Tack goes on an animal too. */
export function checkStowable(ruleset: Ruleset, item: CarriedItem, container: CarriedItem): void {
  const saddles = equipmentOf(ruleset, item)?.category === 'TACK' && isSelfBorne(ruleset, container);
  if (item.key !== container.key && (!isSelfBorne(ruleset, item) || saddles || capacityOf(ruleset, container) === null))
    return;
  throw ruleViolation(`${apparentName(ruleset, item)} does not go in or on ${container.key}.`);
}

function move(
  ruleset: Ruleset,
  owner: CharacterState,
  lot: ItemLot,
  container: CarriedItem | undefined,
): CharacterState {
  const { item, quantity } = findLot(ruleset, owner.equipment, lot);
  checkUnbound(ruleset, owner, item);
  if (container !== undefined) checkStowable(ruleset, item, container);
  const place = container && { container: container.key };
  const equipment =
    quantity === item.quantity
      ? replaceItem(owner.equipment, { ...loosened(item), ...place })
      : addItem(ruleset, removeItem(owner.equipment, item.key, quantity), { ...detached(item, quantity), ...place });
  return { ...owner, equipment };
}

/** So many of the owner's coins are in the container from now on. */
export function withCoinsIn(owner: CharacterState, key: string, count: number): CharacterState {
  const free =
    coinCount(owner.coins) - sumBy(owner.equipment, (item) => (item.key === key ? 0 : (item.coinsHeld ?? 0)));
  if (count > free) {
    throw ruleViolation(
      `${owner.name} has ${grouped(free)} coins that are not packed elsewhere, not ${grouped(count)}.`,
    );
  }
  const equipment = owner.equipment.map((item) => (item.key === key ? { ...item, coinsHeld: count } : item));
  return repacked({ ...owner, equipment });
}

interface Packing {
  /** With none, the items come out of wherever they are. */
  readonly container?: CarriedItem | undefined;
  readonly items: readonly ItemLot[];
  readonly coins?: number | undefined;
}

/** Paths are the fields of the packing. */
// ruling: packed-treasure
export function pack(
  ruleset: Ruleset,
  character: CharacterState,
  { container, items, coins }: Packing,
): CharacterState {
  let owner = repacked(character);
  for (const [index, lot] of items.entries()) owner = at(`items.${index}`, () => move(ruleset, owner, lot, container));
  if (container !== undefined && coins !== undefined)
    owner = at('coins', () => withCoinsIn(owner, container.key, coins));
  at('container', () => {
    checkNesting(owner.equipment);
    checkChange(ruleset, character, owner, packingProblems);
  });
  return owner;
}
