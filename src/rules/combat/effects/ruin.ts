import { wornArmor } from '../../characters/load';
import type { CarriedItem } from '../../items/carried';
import { loosened, removeItem } from '../../items/inventory';
import { apparentName, clings, equipmentOf, isMagic, plusOf } from '../../items/item';
import type { Save } from '../../model/basics';
import { rollRounds } from '../../model/effects/duration';
import type { Nature } from '../../model/effects/terms';
import type { Ruleset } from '../../model/ruleset';
import type { CorrodeEffect } from '../../model/schemas/effect';
import { addCondition } from '../conditions';
import type { Creature } from '../creature';
import { refreshProfile } from '../creatures';
import { kill } from '../damage';
import type { Fight } from '../fight';
import { savingThrow } from '../save';
import { hasCondition } from '../status';
import type { Cause } from './cause';
import { carried, endEffectsOf, setEquipment, updateItem, useUp } from './gear';
import { overlaps } from './match';
import { tellReferee } from './notes';

/** What acid, blasts and magic do to the things that a character carries. */

const RUINOUS: readonly Nature[] = ['FIRE', 'LIGHTNING', 'ACID', 'COLD', 'BREATH'];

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
  return items.find(
    (item) => item !== undefined && !(equipmentOf(ruleset, item)?.metal ? effect.sparesMetal : effect.metalOnly),
  );
}

/** The ordinary thing that a magic item is made as, where there is one. */
export function madePlain(ruleset: Ruleset, item: CarriedItem): CarriedItem | undefined {
  const { key, quantity, equipped } = item;
  const itemId = equipmentOf(ruleset, item)?.id;
  return itemId === undefined ? undefined : { key, quantity, itemId, ...(equipped && { equipped }) };
}

export function dissolve(fight: Fight, owner: Creature, key: string | undefined): void {
  const item = carried(owner, key);
  if (item === undefined) return;
  useUp(owner, item.key);
  reportItem(fight, owner, item, 'is eaten away');
  refreshProfile(fight.ruleset, owner);
}

// ruling: acid-on-gear
export function corrode(fight: Fight, target: Creature, effect: CorrodeEffect, cause: Cause): void {
  const { ruleset, dice } = fight;
  const item = exposedItem(fight, target, effect, cause);
  if (item === undefined || hasCondition(target, 'CORRODING', item.key)) return;
  const stuff = isMagic(ruleset, item) ? 'magic' : equipmentOf(ruleset, item)?.metal ? 'metal' : 'other';
  const delay = effect.after?.[stuff];
  if (delay !== undefined) {
    return addCondition(fight, target, {
      kind: 'CORRODING',
      rounds: rollRounds(delay, 0, dice, target.key),
      cause: item.key,
    });
  }
  if (stuff !== 'magic') return dissolve(fight, target, item.key);
  const plus = plusOf(ruleset, item);
  if (
    effect.resistPercent === undefined ||
    dice.percent('chance', effect.resistPercent * (effect.flat ? 1 : Math.max(1, plus)), target.key)
  ) {
    return reportItem(fight, target, item, 'resists');
  }
  updateItem(target, plus > 1 ? { ...item, plus: plus - 1 } : (madePlain(ruleset, item) ?? item));
  reportItem(fight, target, item, plus > 1 ? 'loses some of its magic' : 'loses its magic');
  refreshProfile(ruleset, target);
}

/** The item that the cause names, or else one at random. With no ordinary counterpart, it leaves the sheet. */
export function disenchant(fight: Fight, owner: Creature, vanishes: boolean, cause: Cause): void {
  const { ruleset } = fight;
  const magical =
    owner.character?.equipment.filter((item) => isMagic(ruleset, item) && item.key !== cause.itemKey) ?? [];
  if (magical.length === 0)
    return tellReferee(fight, `${owner.name} has no magic item on record. If it has one, that is ruined.`, cause);
  const item = magical.find(({ key }) => key === cause.targetItem) ?? fight.dice.pick('figure', magical, owner.key);
  if (item.equipped) endEffectsOf(fight, owner, item);
  const plain = vanishes ? undefined : madePlain(ruleset, item);
  if (plain === undefined) setEquipment(owner, (items) => removeItem(items, item.key));
  else updateItem(owner, plain);
  reportItem(
    fight,
    owner,
    item,
    vanishes ? 'vanishes' : plain === undefined ? 'is drained, and worthless' : 'loses its magic',
  );
  refreshProfile(ruleset, owner);
}

/** The things stay on the sheet, since they can be picked up again. A curse keeps its hold. */
export function strip(fight: Fight, owner: Creature): void {
  const { ruleset } = fight;
  for (const item of owner.character?.equipment ?? []) {
    if (!item.equipped || clings(ruleset, item)) continue;
    updateItem(owner, loosened(item));
    endEffectsOf(fight, owner, item);
  }
  refreshProfile(ruleset, owner);
  const text = `All that ${owner.name} wore and carried lies on the floor, and has to be equipped again.`;
  fight.events?.push({ kind: 'REFEREE', text, target: owner.key });
}

// ruling: item-saves
export function destroyGear(fight: Fight, owner: Creature, save: Save): void {
  const { ruleset, options } = fight;
  if (owner.character === null) return;
  const quiet = { ...fight, events: null };
  for (const item of owner.character.equipment) {
    if (equipmentOf(ruleset, item)?.category === 'ANIMAL') continue;
    const maySave = options.itemSaves === true && isMagic(ruleset, item);
    if (maySave && savingThrow(quiet, owner, save, { modifier: plusOf(ruleset, item) }).success) {
      reportItem(fight, owner, item, 'survives');
    } else setEquipment(owner, (items) => removeItem(items, item.key));
  }
  refreshProfile(ruleset, owner);
  fight.events?.push({ kind: 'ITEM_DAMAGED', text: `${owner.name}'s gear is destroyed.`, target: owner.key });
}

/** For a character just killed by a blast. */
export function ruinGear(fight: Fight, owner: Creature, natures: readonly Nature[]): void {
  if (!overlaps(RUINOUS, natures) || !(fight.ruleset.combat.gearPerishes || fight.options.itemSaves)) return;
  destroyGear(fight, owner, natures.includes('BREATH') ? 'breath' : 'spells');
}

/** Body and gear alike, so that nothing is left to raise. */
export function destroy(fight: Fight, creature: Creature): void {
  destroyGear(fight, creature, 'spells');
  kill(fight, creature);
  addCondition(fight, creature, { kind: 'DESTROYED' });
}
