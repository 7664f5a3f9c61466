/** What a fight does to the things that a character carries. */
import { wornArmor } from '../../characters/load';
import type { CarriedItem } from '../../items/carried';
import { removeItem, replaceItem } from '../../items/inventory';
import { apparentName, equipmentOf, isMagic, plusOf } from '../../items/item';
import { ROUNDS_PER } from '../../model/effects/duration';
import type { Nature } from '../../model/effects/terms';
import type { CorrodeEffect } from '../../model/schemas/effect';
import { changeAmount } from '../conditions';
import type { Creature, Strike } from '../creature';
import { refreshProfile } from '../creatures';
import type { Fight } from '../fight';
import { savingThrow } from '../save';
import type { Cause } from './cause';
import { overlaps } from './match';

const RUINOUS: readonly Nature[] = ['FIRE', 'LIGHTNING', 'ACID', 'COLD', 'BREATH'];

export function carried({ character }: Creature, key: string | undefined): CarriedItem | undefined {
  return character?.equipment.find((item) => item.key === key);
}

function setEquipment(creature: Creature, change: (items: readonly CarriedItem[]) => CarriedItem[]): void {
  const { character } = creature;
  if (character !== null) creature.character = { ...character, equipment: change(character.equipment) };
}

export function updateItem(creature: Creature, item: CarriedItem): void {
  setEquipment(creature, (items) => replaceItem(items, item));
}

export function useUp(creature: Creature, key: string): void {
  setEquipment(creature, (items) => removeItem(items, key, 1));
}

/** Gives whether there was a charge to spend. An item whose charges nobody has counted never runs out. */
export function spendCharge(fight: Fight, creature: Creature, key: string | undefined): boolean {
  const item = carried(creature, key);
  if (item?.charges === undefined) return true;
  if (item.charges === 0) return false;
  updateItem(creature, { ...item, charges: item.charges - 1 });
  if (item.charges === 1) refreshProfile(fight.ruleset, creature);
  return true;
}

/** Counts off whatever one attack uses up. */
// ruling: thrown-weapons
export function spendShot(fight: Fight, creature: Creature, { name, stock, wielded }: Strike): void {
  if (stock !== undefined)
    changeAmount(fight, creature, { kind: 'SPENT', cause: name, amount: 1, rounds: ROUNDS_PER.day });
  if (wielded?.spends === undefined) return;
  const { key, recovered } = wielded.spends;
  if (recovered) changeAmount(fight, creature, { kind: 'THROWN', cause: key, amount: 1 });
  else useUp(creature, key);
}

function reportItem(fight: Fight, owner: Creature, item: CarriedItem, fate: string): void {
  const name = apparentName(fight.ruleset, item).toLowerCase();
  fight.events?.push({ kind: 'ITEM_DAMAGED', text: `${owner.name}'s ${name} ${fate}.`, target: owner.key });
}

function exposedItem(fight: Fight, target: Creature, effect: CorrodeEffect, cause: Cause): CarriedItem | undefined {
  const { ruleset } = fight;
  const { character } = target;
  if (character === null) return undefined;
  const items =
    cause.weaponKey === undefined
      ? [
          wornArmor(ruleset, character, 'ARMOR'),
          wornArmor(ruleset, character, 'SHIELD'),
          ...character.equipment.filter((item) => item.equipped && equipmentOf(ruleset, item)?.category === 'WEAPON'),
        ]
      : [carried(target, cause.weaponKey ?? undefined)];
  return items.find((item) => item !== undefined && (!effect.metalOnly || equipmentOf(ruleset, item)?.metal));
}

export function corrode(fight: Fight, target: Creature, effect: CorrodeEffect, cause: Cause): void {
  const { ruleset } = fight;
  const item = exposedItem(fight, target, effect, cause);
  if (item === undefined) return;
  const plus = plusOf(ruleset, item);
  if (!isMagic(ruleset, item)) {
    useUp(target, item.key);
    reportItem(fight, target, item, 'is eaten away');
  } else if (
    effect.resistPercent === undefined ||
    fight.dice.percent('chance', effect.resistPercent * Math.max(1, plus), target.key)
  ) {
    return reportItem(fight, target, item, 'resists');
  } else {
    const { key, quantity, equipped } = item;
    const plain = {
      key,
      quantity,
      itemId: equipmentOf(ruleset, item)?.id ?? item.itemId,
      ...(equipped && { equipped }),
    };
    updateItem(target, plus > 1 ? { ...item, plus: plus - 1 } : plain);
    reportItem(fight, target, item, plus > 1 ? 'loses some of its magic' : 'loses its magic');
  }
  refreshProfile(ruleset, target);
}

/** For a character just killed by a blast. */
// ruling: item-saves
export function ruinGear(fight: Fight, owner: Creature, natures: readonly Nature[]): void {
  const { ruleset, options } = fight;
  const { character } = owner;
  if (character === null || !overlaps(RUINOUS, natures) || !(ruleset.combat.gearPerishes || options.itemSaves)) return;
  const save = natures.includes('BREATH') ? 'breath' : 'spells';
  const quiet = { ...fight, events: null };
  for (const item of character.equipment) {
    if (equipmentOf(ruleset, item)?.category === 'ANIMAL') continue;
    const maySave = options.itemSaves === true && isMagic(ruleset, item);
    if (maySave && savingThrow(quiet, owner, save, { modifier: plusOf(ruleset, item) }).success) {
      reportItem(fight, owner, item, 'survives');
    } else setEquipment(owner, (items) => removeItem(items, item.key));
  }
  refreshProfile(ruleset, owner);
  fight.events?.push({ kind: 'ITEM_DAMAGED', text: `${owner.name}'s gear is destroyed.`, target: owner.key });
}
