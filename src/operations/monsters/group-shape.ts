import { z } from 'zod';
import { groupStateSchema } from '../../rules/monsters/group';
import { AlignmentType, HitPointsType } from '../common/basics';
import { objectType, stateType, type Parsed } from '../define';
import { HoardType } from '../treasure/hoard';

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

export const groupShape = {
  groupId: z.string().nullable().describe('Its id among the groups in a room of a mapped dungeon; null anywhere else.'),
  monsterId: z.string().describe('Their kind, or `home-made` for creatures that have no record.'),
  name: z.string().describe('The name of their kind, or the name that they were all given.'),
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
