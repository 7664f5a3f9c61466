/** Whoever a morale check or a turning is about: a kind of monster, a group, or a character. */
import { findMonsterSizes } from '../../catalog/find';
import { at, badInput } from '../../core/errors';
import type { Dice } from '../../dice/dice';
import { addCondition } from '../../rules/combat/conditions';
import type { Creature } from '../../rules/combat/creature';
import { hasCondition, inFight } from '../../rules/combat/status';
import { ROUNDS_PER } from '../../rules/model/effects/duration';
import type { Surrounding } from '../../rules/model/effects/terms';
import { checkGroup } from '../../rules/monsters/check';
import { sentCharacter } from '../characters/character';
import { Roster } from '../combat/action';
import type { CombatantFields } from '../combat/combatant-input';
import type { Context, Frozen } from '../define';
import type { MonsterGroup } from '../monsters/group-shape';

export const SIZE_LABEL = { size: 'Which size, for a monster that comes in several' };

type Subject = Pick<CombatantFields, 'monster' | 'count' | 'group' | 'character'>;

export interface Subjects {
  readonly stage: Roster;
  /** Those who are still there to be shaken. */
  readonly present: Creature[];
  /** The group that was sent, as it now stands. */
  groups(): Frozen<MonsterGroup[]>;
}

/** No hit points are rolled. With no dice, a monster of several sizes is the smallest. */
export function subjectsOf(
  { ruleset, options, dice }: Context & { readonly dice?: Dice },
  { monster: name, count, group, character }: Subject,
  surroundings?: readonly Surrounding[],
): Subjects {
  const stage = new Roster({ ruleset, options }, surroundings);
  if (dice !== undefined) stage.fight.dice = dice;
  if (group !== undefined) at('group', () => checkGroup(ruleset, group));
  const sizes = name === undefined ? [] : at('monster', () => findMonsterSizes(ruleset, name));
  const monster = (sizes.length > 1 && dice !== undefined ? dice.pick('size', sizes) : sizes[0])?.id;
  const [given, second] = Object.entries({ monster, group, character }).filter(([, value]) => value !== undefined);
  if (second !== undefined) throw badInput(`Send "${given?.[0]}" or "${second[0]}", not both.`, second[0]);
  if (character !== undefined) sentCharacter(ruleset, character);
  const all = given === undefined ? [] : stage.all({ monster, count, group, character }, given[0], 0);
  return {
    stage,
    present: all.filter((creature) => inFight(creature) && !hasCondition(creature, 'AFRAID')),
    groups: () => (group === undefined ? [] : stage.close().monsters),
  };
}

/** For the rest of the encounter, which is counted as a turn. */
export function putToFlight({ stage }: Subjects, creatures: readonly Creature[], cause: string): void {
  for (const creature of creatures)
    addCondition(stage.fight, creature, { kind: 'AFRAID', rounds: ROUNDS_PER.turn, cause });
}
