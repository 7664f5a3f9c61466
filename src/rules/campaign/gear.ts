/** The referee's word on what a character has, in a fight or out of one. Nothing is paid for. */
import { at, required, ruleViolation } from '../../core/errors';
import { grouped, listed } from '../../core/words';
import { repacked, withRiches } from '../characters/load';
import type { CharacterState } from '../characters/state';
import { baseArmorClass } from '../characters/statistics';
import { isSameItem } from '../combat/arsenal';
import type { Creature } from '../combat/creature';
import { characterOf, refreshProfile } from '../combat/creatures';
import type { Fight } from '../combat/fight';
import type { CarriedItem } from '../items/carried';
import { addItem, loosened, removeItem } from '../items/inventory';
import { apparentName, equipmentOf } from '../items/item';
import type { Ruleset } from '../model/ruleset';
import { printCoins } from '../treasure/coins';
import type { Treasure } from '../treasure/hoard';
import { printValuables } from '../treasure/valuables';
import { findLot, type ItemLot } from './belongings';
import { findContainer, pack, reequip, takeUp } from './outfitting';
import { applyWearing, equippedOnlyIn } from './wearing';

/** Applied in this order. Errors have the paths of these fields. */
export interface GearChange {
  readonly removeItems: readonly ItemLot[];
  readonly addItems: readonly Treasure[];
  readonly unequip: readonly string[];
  readonly equip: readonly string[];
}

function withItem(ruleset: Ruleset, owner: CharacterState, item: CarriedItem): CharacterState {
  const equipment = addItem(ruleset, owner.equipment, loosened(item));
  const line = required(
    equipment.find((each, index) => each !== owner.equipment[index]),
    'added item',
  );
  const richer = { ...owner, equipment };
  const { container: name, quantity } = item;
  if (name === undefined) return item.equipped === true ? at('equipped', () => takeUp(ruleset, richer, line)) : richer;
  if (item.equipped === true) throw ruleViolation('An item is in use or packed away, not both.', 'equipped');
  const container = at('container', () => findContainer(ruleset, owner, name));
  return pack(ruleset, richer, { container, items: [{ item: line.key, quantity }] });
}

function withGain(ruleset: Ruleset, owner: CharacterState, gain: Treasure): CharacterState {
  return gain.items.reduce((each, item) => withItem(ruleset, each, item), withRiches(owner, gain));
}

function itemNames(ruleset: Ruleset, items: readonly CarriedItem[]): string[] {
  return items.map((item) => apparentName(ruleset, item) + (item.quantity === 1 ? '' : ` × ${grouped(item.quantity)}`));
}

function gainNames(ruleset: Ruleset, { items, coins, gems, jewelry }: Treasure): string[] {
  return [...itemNames(ruleset, items), printCoins(coins), ...printValuables([...gems, ...jewelry])].filter(Boolean);
}

function tell({ events }: Fight, { key, name }: Creature, verb: string, names: readonly string[]): void {
  if (names.length > 0) events?.push({ kind: 'ITEM', text: `${name} ${verb} ${listed(names)}.`, actor: key });
}

/** The weapon that it was told to fight with gives way to one that it takes up, and goes when it is put away or lost. */
function dropNamedWeapon(ruleset: Ruleset, creature: Creature, before: CharacterState, after: CharacterState): void {
  const { weapon, ...origin } = creature.origin;
  if (weapon === undefined) return;
  const isNamed = (item: CarriedItem): boolean => isSameItem(ruleset, item, weapon);
  const isLost = before.equipment.some(isNamed) && !after.equipment.some(isNamed);
  const hasAnother = equippedOnlyIn(after, before).some((item) => equipmentOf(ruleset, item)?.weapon !== undefined);
  if (isLost || hasAnother || equippedOnlyIn(before, after).some(isNamed)) creature.origin = origin;
}

function noteFixedArmor(
  { ruleset, events }: Fight,
  creature: Creature,
  before: CharacterState,
  after: CharacterState,
): void {
  const { origin, name, key } = creature;
  if (origin.armorClass === undefined || baseArmorClass(ruleset, before) === baseArmorClass(ruleset, after)) return;
  events?.push({
    kind: 'REFEREE',
    text: `${name} keeps the Armor Class that it was given, whatever it wears.`,
    actor: key,
  });
}

/** A curse keeps an item from being put away, but not from being removed. */
export function changeGear(fight: Fight, creature: Creature, change: GearChange): void {
  const { ruleset } = fight;
  const field = (['removeItems', 'addItems', 'unequip', 'equip'] as const).find((each) => change[each].length > 0);
  if (field === undefined) return;
  const before = characterOf(creature);
  if (before === null) throw ruleViolation(`${creature.name} is no character, and has no equipment to change.`, field);

  let owner = repacked(before);
  const lost = change.removeItems.map((lot, index) => {
    const { item, quantity } = at(`removeItems.${index}`, () => findLot(ruleset, owner.equipment, lot));
    owner = { ...owner, equipment: removeItem(owner.equipment, item.key, quantity) };
    return { ...item, quantity };
  });
  const bare = owner;
  for (const [index, gain] of change.addItems.entries()) {
    owner = at(`addItems.${index}`, () => withGain(ruleset, owner, gain));
  }
  const after = reequip(ruleset, owner, change);
  tell(fight, creature, 'loses', itemNames(ruleset, lost));
  tell(
    fight,
    creature,
    'gains',
    change.addItems.flatMap((gain) => gainNames(ruleset, gain)),
  );
  tell(fight, creature, 'puts away', itemNames(ruleset, equippedOnlyIn(bare, after)));
  tell(fight, creature, 'takes up', itemNames(ruleset, equippedOnlyIn(after, bare)));

  noteFixedArmor(fight, creature, before, after);
  dropNamedWeapon(ruleset, creature, before, after);
  creature.character = after;
  refreshProfile(ruleset, creature);
  applyWearing(fight, creature, before, after);
}
