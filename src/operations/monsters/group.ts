import { sumBy } from '../../core/math';
import type { FoundryDocument } from '../../formats/foundry/document';
import { foundryGroup } from '../../formats/foundry/monster';
import type { Rules } from '../../rules/characters/rules';
import { spellName } from '../../rules/characters/spells';
import type { Creature } from '../../rules/combat/creature';
import { creatureFrom } from '../../rules/combat/creatures';
import { recordOfGroup } from '../../rules/combat/group-record';
import { hasCondition } from '../../rules/combat/status';
import type { RulesContext } from '../../rules/model/context';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Member } from '../../rules/monsters/combatant';
import type { GroupState } from '../../rules/monsters/group';
import { pluralOf } from '../../rules/monsters/kind';
import { dragonAge } from '../../rules/monsters/member';
import { statLine } from '../../rules/monsters/stat-line';
import { hoardState } from '../../rules/treasure/hoard';
import { objectType } from '../define';
import { recordLinks } from '../lookups/links';
import { hoardView } from '../treasure/hoard';
import { groupCard } from './group-card';
import { groupShape, type GroupMember, type MonsterGroup } from './group-shape';

export function groupActor({ state }: MonsterGroup, { ruleset }: RulesContext): FoundryDocument {
  return foundryGroup(ruleset, state);
}

export const MonsterGroupType = objectType(
  'MonsterGroup',
  'Monsters of one kind, each with its hit points.',
  groupShape,
  {
    card: groupCard,
    foundry: groupActor,
    links: recordLinks('monster'),
    // What it carries is in its own state too.
    kept: ({ state }) => ({ state }),
  },
);

function dragonView(member: Member, creature: Creature): GroupMember['dragon'] {
  const { monster } = creature;
  if (monster?.dragon === undefined) return null;
  return {
    age: dragonAge(monster, member),
    talks: creature.spells.length > 0,
    asleep: hasCondition(creature, 'DOZING'),
  };
}

function memberView(ruleset: Ruleset, member: Member): GroupMember {
  const creature = creatureFrom(ruleset, member);
  const { hitDice, armorClass, thac0, damageBonus, xp } = creature.profile;
  return {
    key: member.key,
    name: creature.name,
    leader: member.role === 'LEADER' || member.role === 'BODYGUARD',
    hitDice: hitDice.text,
    hitPoints: { current: member.hitPoints, max: member.maxHitPoints },
    armorClass,
    thac0,
    damageBonus,
    xp,
    spells: creature.spells.filter(({ cast }) => cast !== true).map((spell) => spellName(ruleset, spell)),
    dragon: dragonView(member, creature),
  };
}

export function groupView(rules: Rules, state: GroupState): MonsterGroup {
  const { ruleset } = rules;
  const monster = recordOfGroup(ruleset, state);
  const members = state.members.map((member) => memberView(ruleset, member));
  return {
    groupId: null,
    monsterId: monster.id,
    name: monster.name,
    pluralName: pluralOf(monster),
    count: members.length,
    alignment: state.members[0]?.alignment ?? monster.alignments[0] ?? 'NEUTRAL',
    statLine: statLine(rules, monster),
    members,
    carried: state.carried === undefined ? null : hoardView(ruleset, hoardState(ruleset, state.options, state.carried)),
    xp: sumBy(members, ({ xp }) => xp),
    state,
  };
}
