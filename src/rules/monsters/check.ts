import { at, badInput } from '../../core/errors';
import { quoted } from '../../core/words';
import { checkCharacter } from '../characters/check';
import { checkItems } from '../items/inventory';
import { equipmentOf } from '../items/item';
import type { Ruleset } from '../model/ruleset';
import type { Combatant, Member } from './combatant';
import { HOME_MADE_ID, type GroupState } from './group';

function unknown(ruleset: Ruleset, kind: string, id: string, path: string): Error {
  return badInput(`${ruleset.id} has no ${kind} with the id ${quoted(id)}. Look its id up.`, path);
}

function checkWeapon(ruleset: Ruleset, { weapon }: Combatant): void {
  if (weapon === undefined || equipmentOf(ruleset, weapon) !== undefined) return;
  throw unknown(ruleset, 'weapon', weapon.baseId ?? weapon.itemId, 'weapon');
}

function checkMember(ruleset: Ruleset, member: Member): void {
  const { monsterId, spells = [], hitPoints, maxHitPoints } = member;
  if (monsterId !== undefined && !ruleset.monsters.find(monsterId))
    throw unknown(ruleset, 'monster', monsterId, 'monsterId');
  for (const [index, { spellId }] of spells.entries()) {
    if (!ruleset.spells.find(spellId)) throw unknown(ruleset, 'spell', spellId, `spells.${index}.spellId`);
  }
  if (hitPoints > maxHitPoints) {
    throw badInput(`${hitPoints} hit points are more than its full ${maxHitPoints}. Raise maxHitPoints.`, 'hitPoints');
  }
  checkWeapon(ruleset, member);
}

/** For every combatant in a state that was sent. */
export function checkCombatant(ruleset: Ruleset, combatant: Combatant): void {
  if (!('character' in combatant)) return checkMember(ruleset, combatant);
  at('character', () => checkCharacter(ruleset, combatant.character));
  checkWeapon(ruleset, combatant);
}

/** For every group that a caller sends. Paths start inside the state. */
export function checkGroup(ruleset: Ruleset, { monsterId, members, carried }: GroupState): void {
  if (monsterId !== HOME_MADE_ID && ruleset.monsters.find(monsterId) === undefined) {
    throw badInput(`${ruleset.id} has no monster with the id ${quoted(monsterId)}. Look its id up.`, 'monsterId');
  }
  for (const [index, member] of members.entries()) at(`members.${index}`, () => checkCombatant(ruleset, member));
  at('carried.items', () => checkItems(ruleset, carried?.items ?? []));
}
