import { z } from 'zod';
import { spoken } from '../../core/words';
import type { Ability, CharacterClass } from '../../rules/model/basics';
import { SKILLS } from '../../rules/model/kinds';
import { enumType, objectType } from '../define';

export function abilityFields<Score extends z.ZodType>(
  score: Score,
  describe: (name: string) => string,
): Record<Ability, Score> {
  return {
    strength: score.describe(describe('Strength')),
    intelligence: score.describe(describe('Intelligence')),
    wisdom: score.describe(describe('Wisdom')),
    dexterity: score.describe(describe('Dexterity')),
    constitution: score.describe(describe('Constitution')),
    charisma: score.describe(describe('Charisma')),
  };
}

export const AbilitiesType = objectType(
  'Abilities',
  'The six ability scores.',
  abilityFields(z.int(), (name) => `${name}.`),
);

export const ModifiersType = objectType(
  'AbilityModifiers',
  'What each ability adds to the rolls that it bears on. Charisma’s is for reactions.',
  abilityFields(z.int(), (name) => `The modifier for ${name}.`),
);

const SkillType = enumType('Skill', 'One of a thief’s skills.', SKILLS);

export const SkillScoreType = objectType('SkillScore', 'A skill, which succeeds on a roll at or under its score.', {
  skill: SkillType.describe('Which skill.'),
  sides: z.int().describe('The die that it is rolled on: 100 or 6.'),
  score: z.int().describe('The highest roll that succeeds.'),
});

export const ClassPowerType = objectType('ClassPower', 'Something that a class can do.', {
  name: z.string().describe('Its name.'),
  description: z.string().describe('What it does.'),
});

export const RangesType = objectType('Ranges', 'The far end of each range band of a missile, in feet.', {
  short: z.int().describe('Up to here, +1 to hit.'),
  medium: z.int().describe('Up to here, no modifier.'),
  long: z.int().describe('Up to here, -1 to hit.'),
});

export const SheetAttackType = objectType('CharacterAttack', 'One way that a character can attack.', {
  itemKey: z.string().nullable().describe('The key of the weapon; null for the open hand.'),
  name: z.string().describe('The weapon’s name.'),
  perRound: z.number().describe('Attacks per round; 1.5 is three in two rounds.'),
  hitBonus: z.int().describe('Added to the hit roll for ability, class and magic.'),
  damage: z.string().describe('Damage dice, with bonuses.'),
  ranges: RangesType.nullable().describe('Null in melee.'),
  thrown: z.boolean().describe('Whether the weapon is itself the missile.'),
});

export const PreparedSpellType = objectType('PreparedSpell', 'One slot’s worth of memorized spell.', {
  spellId: z.string().describe('The id of the spell.'),
  name: z.string().describe('Its name, the way round that it was prepared.'),
  level: z.int().describe('Its spell level.'),
  reversed: z.boolean().describe('Whether it was prepared reversed.'),
  cast: z.boolean().describe('Whether it has been used since it was prepared.'),
});

export const BookSpellType = objectType('BookSpell', 'A spell written in a spell book.', {
  spellId: z.string().describe('The id of the spell.'),
  name: z.string().describe('Its name.'),
  level: z.int().describe('Its spell level.'),
});

export const ContainerType = objectType('Container', 'A sack, pack, animal or vehicle, and how full it is.', {
  key: z.string().describe('The key of the item.'),
  load: z.number().describe('The weight in it or on it, in coins.'),
  coins: z.int().describe('How many of its owner’s coins are part of that.'),
  capacity: z.int().nullable().describe('The most that it takes; null where the rules give no figure.'),
  movement: z.int().nullable().describe('An animal’s feet per turn under that load.'),
});

export const SlotsType = objectType('Slots', 'What a character carries, under the option `encumbranceBySlots`.', {
  used: z.int().describe('The slots that are filled.'),
  unburdened: z.int().describe('The most that cost it no speed.'),
  limit: z.int().describe('The most that it can move under.'),
});

export const classFields = {
  classId: z.string().describe('The id of its class’s record, which tells a pack’s class from its base.'),
  className: z.string().describe('The name of that class.'),
};

export const RetainerType = objectType('Retainer', 'The terms on which a hired follower serves.', {
  employer: z.string().describe('The key of the character who hired it.'),
  employerName: z.string().nullable().describe('That character’s name at the hiring, if the state has it.'),
  morale: z.int().describe('Its morale score.'),
});

export function className(name: CharacterClass): string {
  return spoken(name).replace(' ', '-');
}
