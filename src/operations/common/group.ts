import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { sumBy } from '../../core/math';
import { quoted } from '../../core/words';
import type { FoundryDocument } from '../../formats/foundry/document';
import { foundryGroup } from '../../formats/foundry/monster';
import { spellName } from '../../rules/characters/spells';
import { checkCombatant } from '../../rules/combat/check';
import type { Creature } from '../../rules/combat/creature';
import { creatureFrom } from '../../rules/combat/creatures';
import type { Member } from '../../rules/combat/state';
import { hasCondition } from '../../rules/combat/status';
import { checkItems } from '../../rules/items/inventory';
import { type GroupState, groupStateSchema } from '../../rules/monsters/group';
import { dragonAge } from '../../rules/monsters/member';
import type { Monster } from '../../rules/monsters/monster';
import { statLine } from '../../rules/monsters/stat-line';
import type { Ruleset } from '../../rules/ruleset';
import { hoardState } from '../../rules/treasure/hoard';
import { RULESETS } from '../../rulesets';
import { objectType, type Parsed, stateType } from '../define';
import { AlignmentType, HitPointsType } from './basics';
import { groupCard } from './group-card';
import { HoardType, hoardView } from './hoard';
import { recordLinks } from './links';

export const GroupStateType = stateType(
  'GroupState',
  'Monsters of one kind that were met together. Send it to a battle as the `group` of a combatant.',
  groupStateSchema,
);

const DragonType = objectType('DragonTraits', 'What sets one dragon apart from the others of its color.', {
  age: z.int().describe('Hit Dice more or fewer than an average one has, from -3 to 3.'),
  talks: z.boolean().describe('Whether it speaks, and so casts spells.'),
  asleep: z.boolean().describe('Whether it is found asleep.'),
});

const memberShape = {
  key: z.string().describe('Names it in orders, events and dice.'),
  name: z.string().describe('What to call it: `Goblin 3`, `Goblin King`.'),
  leader: z.boolean().describe('Whether it is a leader or a bodyguard, with figures of its own.'),
  hitDice: z.string().describe('The Hit Dice that it fights as, or its level if it has a class.'),
  hitPoints: HitPointsType.describe('It is dead at 0.'),
  armorClass: z.int().nullable().describe('Descending; null when it is always hit.'),
  thac0: z.int().describe('The roll that hits armor class 0.'),
  damageBonus: z.int().describe('What a leader adds to its damage.'),
  xp: z.int().describe('What defeating it earns.'),
  spells: z.array(z.string()).describe('The names of the spells that it has ready.'),
  dragon: DragonType.nullable().describe('Set for a dragon.'),
};
export type GroupMember = Parsed<typeof memberShape>;

const groupShape = {
  monsterId: z.string().describe('Their kind.'),
  name: z.string().describe('The name of their kind.'),
  pluralName: z.string().describe('That name for more than one.'),
  count: z.int().describe('How many there are, leaders and bodyguards included.'),
  alignment: AlignmentType.describe('Their alignment.'),
  statLine: z.string().describe('The figures of an ordinary one on one line, as a room key prints them.'),
  members: z.array(objectType('GroupMember', 'One monster of a group.', memberShape)).describe('Leaders come first.'),
  carried: HoardType.nullable().describe('What they carry between them; null when that is nothing.'),
  xp: z.int().describe('What defeating all of them earns.'),
  state: GroupStateType.describe('The group, to send to other operations.'),
};
export type MonsterGroup = Parsed<typeof groupShape>;

export function groupActor({ state }: MonsterGroup): FoundryDocument {
  return foundryGroup(RULESETS[state.ruleset], state);
}

export const MonsterGroupType = objectType(
  'MonsterGroup',
  'Monsters of one kind, each with its hit points.',
  groupShape,
  {
    card: groupCard,
    foundry: groupActor,
    links: recordLinks('monster'),
  },
);

/** For every group that a caller sends. Paths start inside the state. */
export function checkGroup(ruleset: Ruleset, { monsterId, members, carried }: GroupState): void {
  if (ruleset.monsters.find(monsterId) === undefined) {
    throw badInput(`${ruleset.id} has no monster with the id ${quoted(monsterId)}. Look its id up.`, 'monsterId');
  }
  for (const [index, member] of members.entries()) at(`members.${index}`, () => checkCombatant(ruleset, member));
  at('carried.items', () => checkItems(ruleset, carried?.items ?? []));
}

function dragonView(monster: Monster, member: Member, creature: Creature): GroupMember['dragon'] {
  if (monster.dragon === undefined) return null;
  return {
    age: dragonAge(monster, member),
    talks: creature.spells.length > 0,
    asleep: hasCondition(creature, 'DOZING'),
  };
}

function memberView(ruleset: Ruleset, monster: Monster, member: Member): GroupMember {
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
    dragon: dragonView(monster, member, creature),
  };
}

export function groupView(ruleset: Ruleset, state: GroupState): MonsterGroup {
  const monster = ruleset.monsters.get(state.monsterId);
  const members = state.members.map((member) => memberView(ruleset, monster, member));
  return {
    monsterId: monster.id,
    name: monster.name,
    pluralName: monster.plural ?? `${monster.name}s`,
    count: members.length,
    alignment: state.members[0]?.alignment ?? monster.alignments[0] ?? 'NEUTRAL',
    statLine: statLine(ruleset, monster),
    members,
    carried: state.carried === undefined ? null : hoardView(ruleset, hoardState(ruleset, state.options, state.carried)),
    xp: sumBy(members, ({ xp }) => xp),
    state,
  };
}
