import { z } from 'zod';
import { AlignmentType, SavesType, SizeType } from '../common/basics';
import { BodyPlanType } from '../common/body';
import { TagType } from '../common/event';
import { PowerType } from '../common/power';
import { objectType } from '../define';
import { recordFields } from './lookup';

export const HitDiceType = objectType('HitDice', 'A monster’s Hit Dice.', {
  text: z.string().describe('As printed, without the size: `6+3*`.'),
  count: z.number().describe('How many d8s: 0.5 for a half, and 0 for a fixed number of hit points.'),
  modifier: z.int().describe('Added to the total of the dice.'),
  specials: z.int().describe('The number of asterisks.'),
});

const AttackType = objectType('MonsterAttack', 'One kind of attack. What else a hit does is among the `abilities`.', {
  name: z.string().describe('What it attacks with.'),
  count: z.int().nullable().describe('How many a round; null when `countDice` are rolled for it.'),
  countDice: z.string().nullable().describe('The dice for how many, where the number changes every round.'),
  damage: z.string().nullable().describe('The damage of each hit; null when it does none.'),
  byWeapon: z.boolean().describe('Whether a weapon that the monster is given takes its place.'),
  range: z.int().nullable().describe('The longest range of a missile, in feet.'),
});

const RoutineType = objectType('MonsterRoutine', 'Attacks that a monster can make instead of its usual ones.', {
  attacks: z.array(AttackType).describe('The attacks of that round.'),
  percent: z.number().nullable().describe('How often it picks these in melee, if it does so by chance.'),
});

const speed = (how: string): z.ZodNullable<z.ZodInt> => z.int().nullable().describe(`${how}, in feet a turn.`);

const MovementType = objectType('MonsterMovement', 'A monster’s speeds. It covers a third as much in a round.', {
  text: z.string().describe('As a stat block prints it.'),
  walk: speed('On the ground'),
  fly: speed('Flying'),
  swim: speed('Swimming'),
  glide: speed('Gliding'),
  burrow: speed('Burrowing'),
  web: speed('In its web'),
});

const NumberType = objectType('NumberAppearing', 'The dice for how many are met. `0` means not there.', {
  dungeon: z.string().describe('In a dungeon room.'),
  lair: z.string().describe('In the lair, or in the wilderness.'),
});

const TreasureType = objectType('MonsterTreasure', 'A monster’s treasure.', {
  text: z.string().describe('As a stat block prints it: what is carried in brackets, then what the lair holds.'),
  carried: z.array(z.string()).describe('The letters of the types that it carries.'),
  lair: z.array(z.string()).describe('The letters of the types that its lair holds.'),
});

const DragonType = objectType('DragonHabits', 'What is rolled for each dragon.', {
  talksPercent: z.int().describe('The chance that it talks, and so casts spells.'),
  asleepPercent: z.int().describe('The chance that it is found asleep.'),
});

export const monsterShape = {
  ...recordFields,
  family: z.string().nullable().describe('The heading that it is listed under, such as Dragon.'),
  size: SizeType.describe('Its size beside a human.'),
  tags: z.array(TagType).describe('The kinds of creature that it counts as.'),
  undead: z.boolean().describe('Whether it is undead.'),
  armorClass: z.int().nullable().describe('Descending armor class; null when it is always hit.'),
  ascendingArmorClass: z.int().nullable().describe('19 minus `armorClass`.'),
  hitDice: HitDiceType.describe('Its Hit Dice.'),
  level: z.int().describe('Its monster level: whole Hit Dice plus asterisks.'),
  thac0: z.int().describe('The roll that it needs to hit armor class 0.'),
  attackBonus: z.int().describe('19 minus `thac0`.'),
  attacks: z.array(AttackType).describe('Its attacks in a usual round.'),
  otherAttacks: z.array(RoutineType).describe('What it can do instead.'),
  attacksText: z.string().describe('All its attacks, as a stat block prints them.'),
  movement: MovementType.describe('Its speeds.'),
  saveAs: z.string().describe('The class and level whose saving throws it uses.'),
  saves: SavesType.describe('Its saving throws.'),
  morale: z.int().nullable().describe('From 2 to 12; null where the book gives none.'),
  alignments: z.array(AlignmentType).describe('The alignments that it may have.'),
  xp: z.int().describe('Experience points for defeating one.'),
  numberAppearing: NumberType.describe('How many are met.'),
  dungeonLevels: z
    .array(z.int())
    .describe('The levels whose wandering table names it; the last table serves all below.'),
  treasure: TreasureType.describe('Its treasure.'),
  abilities: z.array(PowerType).describe('Its special abilities.'),
  company: z.array(z.string()).describe('The leaders and guards that may be with a group, a line each.'),
  spellSlots: z.array(z.int()).describe('How many spells of each level it has ready, from the first level up.'),
  dragon: DragonType.nullable().describe('Only for dragons.'),
  bodyPlan: BodyPlanType.nullable().describe('For hit location; null for oozes, swarms and the bodiless.'),
  fromSupplement: z.array(z.string()).describe('For a supplement’s creature, the figures that the supplement prints.'),
  borrowed: z
    .array(z.string())
    .describe('For a supplement’s creature, the figures that come from other sources, or from our own judgment.'),
};
