import { badInput, limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { listed, quoted } from '../../core/words';
import type { CharacterState } from '../characters/state';
import type { CarriedItem, ItemChoice } from '../items/carried';
import type { CharacterClass } from '../model/basics';
import type { HitDice } from '../model/hit-dice';
import type { Monster } from '../model/schemas/monster';
import type { Member, Overrides } from '../monsters/combatant';
import type { GroupState } from '../monsters/group';
import type { AnyLeader } from '../monsters/leaders';

/**
 * Combatants that are asked for. They start from one of `sizes`, `character`, `group` and `class`, or else from
 * nothing, and every other field overrides. The states have been checked.
 */
export interface CombatantRequest
  extends
    Omit<Overrides, 'weapon'>,
    Pick<Member, 'name' | 'alignment' | 'abilities' | 'size' | 'tags' | 'spells' | 'conditions' | 'record' | 'powers'> {
  /** One monster, or its sizes to roll among. */
  readonly sizes?: readonly Monster[] | undefined;
  /** That monster's king or captain, in place of one of its rank and file. */
  readonly leader?: AnyLeader | undefined;
  readonly character?: CharacterState | undefined;
  readonly group?: GroupState | undefined;
  /** The key of the one member of `group` who is meant. */
  readonly member?: string | undefined;
  readonly class?: CharacterClass | undefined;
  readonly classId?: string | undefined;
  readonly level?: number | undefined;
  readonly key?: string | undefined;
  readonly count?: number | undefined;
  readonly hitDice?: HitDice | undefined;
  readonly hitPoints?: number | undefined;
  readonly maxHitPoints?: number | undefined;
  /** Those that a stat line lists: one figure for all, or one for each. They give way to the two above. */
  readonly listedHitPoints?: readonly number[] | undefined;
  /** A function, since a character made from a class has no equipment to choose from until it is made. */
  readonly chooseWeapon?: ((equipment: readonly CarriedItem[]) => ItemChoice) | undefined;
}

type Counted = Pick<CombatantRequest, 'group' | 'member' | 'count'>;

/** How many combatants some requests stand for, before any is made. */
export function combatantCount(requests: readonly (Counted | undefined)[]): number {
  return sumBy(requests, (request) => {
    if (request?.group === undefined) return request === undefined ? 0 : (request.count ?? 1);
    return request.member === undefined ? Math.min(request.group.members.length, request.count ?? Infinity) : 1;
  });
}

export function checkCombatantCount(count: number): void {
  if (count <= LIMITS.combatants) return;
  throw limitExceeded(`A fight has at most ${LIMITS.combatants} combatants, and this one has ${count}. Split it up.`);
}

/** Those of its group whom a request means. */
export function membersMeant({ member, count }: Counted, { members }: GroupState): Member[] {
  const meant = members.filter(({ key }) => (member ?? key) === key).slice(0, count);
  if (meant.length > 0) return meant;
  const keys = members.slice(0, 10).map(({ key }) => key);
  throw badInput(`The group has no member ${quoted(member ?? '')}. Use a key such as ${listed(keys, 'or')}.`, 'member');
}
