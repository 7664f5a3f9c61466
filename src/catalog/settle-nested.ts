/** The states that hold characters, monsters and items, settled as in `settle.ts`. */
import { at } from '../core/errors';
import { definedFields } from '../core/fields';
import type { BattleState } from '../rules/battle/state';
import type { ExpeditionState } from '../rules/exploration/state';
import { isListed } from '../rules/items/item';
import type { Ruleset } from '../rules/model/ruleset';
import type { Combatant, Member } from '../rules/monsters/combatant';
import { HOME_MADE_ID, type GroupState } from '../rules/monsters/group';
import type { Treasure } from '../rules/treasure/hoard';
import { findItem, findMonster } from './find';
import { settleCharacter, settleEach, settleField, settleItems, settleSpells } from './settle';

export function settleTreasure<T extends Treasure>(ruleset: Ruleset, treasure: T): T {
  const items = at('items', () => settleItems(ruleset, treasure.items));
  return items === treasure.items ? treasure : { ...treasure, items };
}

function settleWeapon<T extends Combatant>(ruleset: Ruleset, combatant: T): T {
  const { weapon } = combatant;
  if (weapon === undefined || weapon.baseId !== undefined || isListed(ruleset, weapon)) return combatant;
  const { itemId, ...own } = weapon;
  return { ...combatant, weapon: { ...at('weapon', () => findItem(ruleset, itemId)), ...definedFields(own) } };
}

function monsterId(ruleset: Ruleset, name: string): string {
  return name === HOME_MADE_ID ? name : findMonster(ruleset, name).id;
}

function settleMember(ruleset: Ruleset, sent: Member): Member {
  const member = settleField(settleWeapon(ruleset, sent), 'monsterId', (name) => monsterId(ruleset, name));
  return settleField(member, 'spells', (spells) => settleSpells(ruleset, spells));
}

function settleCombatant(ruleset: Ruleset, sent: Combatant): Combatant {
  if (!('character' in sent)) return settleMember(ruleset, sent);
  return settleField(settleWeapon(ruleset, sent), 'character', (character) => settleCharacter(ruleset, character));
}

export function settleGroup<T extends Pick<GroupState, 'monsterId' | 'members' | 'carried'>>(
  ruleset: Ruleset,
  sent: T,
): T {
  let group = settleField(sent, 'monsterId', (name) => monsterId(ruleset, name));
  group = settleField(group, 'members', (members) => settleEach(members, (member) => settleMember(ruleset, member)));
  return settleField(group, 'carried', (treasure) => settleTreasure(ruleset, treasure));
}

export function settleBattle(ruleset: Ruleset, battle: BattleState): BattleState {
  return settleField(battle, 'combatants', (entries) =>
    settleEach(entries, (sent) => {
      const entry = settleField(sent, 'combatant', (combatant) => settleCombatant(ruleset, combatant));
      return settleField(entry, 'carried', (treasure) => settleTreasure(ruleset, treasure));
    }),
  );
}

export function settleExpedition(ruleset: Ruleset, expedition: ExpeditionState): ExpeditionState {
  return settleField(expedition, 'characters', (characters) =>
    settleEach(characters, (character) => settleCharacter(ruleset, character)),
  );
}
