import type { RulesContext } from '../model/context';
import { header } from '../model/state';
import { isMember, type Member } from '../monsters/combatant';
import { HOME_MADE_ID, type GroupState } from '../monsters/group';
import type { Treasure } from '../treasure/hoard';
import type { Creature } from './creature';
import { combatantOf } from './creatures';

/** A group, and those of its members who are in a fight, by the key that each has in the group. */
export interface GroupInFight {
  readonly group: GroupState;
  readonly creatures: Map<string, Creature>;
}

export function newGroup({ ruleset, options }: RulesContext, members: Member[]): GroupState {
  const monsterId = members[0]?.monsterId ?? HOME_MADE_ID;
  return Object.assign(header('GROUP', ruleset.id, options), { monsterId, members });
}

/** Callers read the first group as the monsters that they named, even when a bare set of figures fought them. */
export function homeMadeLast(groups: readonly GroupState[]): GroupState[] {
  const rank = ({ monsterId }: GroupState): number => Number(monsterId === HOME_MADE_ID);
  return groups.toSorted((one, other) => rank(one) - rank(other));
}

/** For monsters of one kind that are in no group. */
export function formGroup(context: RulesContext, creatures: readonly Creature[], carried?: Treasure): GroupInFight {
  const group = newGroup(context, creatures.map(({ origin }) => origin).filter(isMember));
  return {
    group: carried === undefined ? group : { ...group, carried },
    creatures: new Map(creatures.map((creature) => [creature.key, creature])),
  };
}

/** The group as the fight has left it. This is the one way back from creatures to a group's state. */
export function groupAfter({ group, creatures }: GroupInFight): GroupState {
  const members = group.members.map((member) => {
    const creature = creatures.get(member.key);
    const now = creature && combatantOf(creature);
    return now !== undefined && isMember(now) ? { ...now, key: member.key } : member;
  });
  return { ...group, members };
}
