/** The things that a character carries, as a fight uses them up. */
import type { CarriedItem } from '../../items/carried';
import { removeItem, replaceItem } from '../../items/inventory';
import { apparentName, powersOf, trueName } from '../../items/item';
import type { Condition } from '../../model/effects/condition';
import { ROUNDS_PER } from '../../model/effects/duration';
import type { Ruleset } from '../../model/ruleset';
import { changeAmount, removeConditions } from '../conditions';
import type { Creature, Strike } from '../creature';
import { refreshProfile } from '../creatures';
import type { Fight } from '../fight';
import { restoreAlignment } from './curses';

export function carried({ character }: Creature, key: string | undefined): CarriedItem | undefined {
  return character?.equipment.find((item) => item.key === key);
}

export function setEquipment(creature: Creature, change: (items: readonly CarriedItem[]) => CarriedItem[]): void {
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

/** Whether the item's power put this condition on its wearer for as long as it is worn. */
function isKeptUpBy(ruleset: Ruleset, item: CarriedItem, { kind, cause, rounds }: Condition): boolean {
  const names = [trueName(ruleset, item), apparentName(ruleset, { ...item, identified: false })];
  if (rounds !== undefined || !names.includes(cause ?? '')) return false;
  return powersOf(ruleset, item).some(
    ({ use }) =>
      use?.target === 'SELF' && use.effects.some((each) => each.kind === 'condition' && each.condition === kind),
  );
}

/** For an item that has come off, or lost its magic. */
export function endEffectsOf(fight: Fight, wearer: Creature, item: CarriedItem): void {
  removeConditions(fight, wearer, (condition) => isKeptUpBy(fight.ruleset, item, condition));
  if (powersOf(fight.ruleset, item).some(({ whenWorn }) => whenWorn)) restoreAlignment(fight, wearer);
}
