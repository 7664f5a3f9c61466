import { at, badInput } from '../../core/errors';
import { quoted } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { checkCharacter } from '../characters/check';
import { checkItems } from '../items/inventory';
import { equipmentOf, isListed } from '../items/item';
import { ownNameProblems, targetOf, type Target } from '../model/references';
import type { Ruleset } from '../model/ruleset';
import type { Header } from '../model/state';
import type { Combatant, Member } from './combatant';
import { HOME_MADE_ID, type GroupState } from './group';
import { recordWith } from './own-record';

function unknown(ruleset: Ruleset, kind: string, id: string, path: string): Error {
  return badInput(`${ruleset.id} has no ${kind} with the id ${quoted(id)}. Look its id up.`, path);
}

function checkWeapon(ruleset: Ruleset, { weapon }: Combatant): void {
  if (weapon === undefined || equipmentOf(ruleset, weapon) !== undefined) return;
  throw unknown(ruleset, 'weapon', weapon.baseId ?? weapon.itemId, 'weapon');
}

/** The paths and texts of the ids in some data. `field` is the path without its list positions. */
function* idsIn(data: unknown, path: string, field = path): Generator<{ target: Target; id: string; path: string }> {
  const target = typeof data === 'string' ? targetOf(field) : undefined;
  if (target !== undefined) yield { target, id: String(data), path };
  if (typeof data !== 'object' || data === null) return;
  for (const [key, part] of Object.entries(data))
    yield* idsIn(part, `${path}.${key}`, Array.isArray(data) ? field : `${field}.${key}`);
}

function isKnown(ruleset: Ruleset, target: Target, id: string): boolean {
  if (target === 'monster') return ruleset.monsters.find(id) !== undefined;
  return target === 'spell' ? ruleset.spells.find(id) !== undefined : isListed(ruleset, { itemId: id });
}

/** The monsters, spells and items that some powers or effects name. They lie in the field `field`. */
export function checkIdsIn(ruleset: Ruleset, data: unknown, field: string): void {
  for (const { target, id, path } of idsIn(data, field)) {
    if (!isKnown(ruleset, target, id)) throw unknown(ruleset, target, id, path);
  }
}

/** The rules trust the ids and names in a member's own powers and attacks, as they do a record's. */
export function checkOwn(ruleset: Ruleset, member: Member): void {
  const { monsterId = '', name, record, powers, attacks = [] } = member;
  if (record === undefined && powers === undefined) return;
  spend(WORK.profile);
  checkIdsIn(ruleset, powers, 'powers');
  const whole = recordWith(member, ruleset.monsters.find(monsterId));
  const [problem] = ownNameProblems({ ...whole, name: name ?? whole.name, attacks: [...whole.attacks, ...attacks] });
  if (problem !== undefined) throw badInput(problem.message, problem.path.replace(/^(?!powers)/, 'record.'));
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
  checkOwn(ruleset, member);
}

/** For every combatant in a state that was sent. */
export function checkCombatant(ruleset: Ruleset, combatant: Combatant): void {
  if (!('character' in combatant)) return checkMember(ruleset, combatant);
  at('character', () => checkCharacter(ruleset, combatant.character));
  checkWeapon(ruleset, combatant);
}

/** For every group that a caller sends. Paths start inside the state. */
export function checkGroup(
  ruleset: Ruleset,
  { monsterId, members, carried }: Omit<GroupState, keyof Header<'GROUP'>>,
): void {
  if (monsterId !== HOME_MADE_ID && ruleset.monsters.find(monsterId) === undefined) {
    throw badInput(`${ruleset.id} has no monster with the id ${quoted(monsterId)}. Look its id up.`, 'monsterId');
  }
  for (const [index, member] of members.entries()) at(`members.${index}`, () => checkCombatant(ruleset, member));
  at('carried.items', () => checkItems(ruleset, carried?.items ?? []));
}
