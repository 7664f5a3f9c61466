import { z } from 'zod';
import { characterStateSchema } from '../../rules/characters/state';
import { AlignmentType, ClassType, HitPointsType, SavesType } from '../common/basics';
import {
  AbilitiesType,
  BookSpellType,
  classFields,
  ClassPowerType,
  ContainerType,
  ModifiersType,
  PreparedSpellType,
  RetainerType,
  SheetAttackType,
  SkillScoreType,
  SlotsType,
} from '../common/character-parts';
import { CarriedItemType } from '../common/item';
import { stateType } from '../define';

export const CharacterStateType = stateType(
  'CharacterState',
  'All that lasts about a character. Store it, and send it back as it is.',
  characterStateSchema,
);

export const characterShape = {
  key: z.string().describe('Names it in orders, events and dice.'),
  name: z.string().describe('Its name.'),
  class: ClassType.describe('Its class, or the one that a pack’s class is based on.'),
  ...classFields,
  level: z.int().describe('Its level. At 0 it is a normal human, who has yet to take up its class.'),
  title: z.string().describe('The title of that level.'),
  provisional: z.boolean().describe('Whether it must still win a duel to keep the level.'),
  alignment: AlignmentType.describe('Its alignment.'),
  abilities: AbilitiesType.describe('Its scores, with any magic that changes them.'),
  modifiers: ModifiersType.describe('What those scores add.'),
  hitPoints: HitPointsType.describe('At 0 it is dead, or under `deathAt` dying.'),
  dead: z.boolean().describe('Whether it is dead.'),
  dying: z.boolean().describe('Whether it is down but not dead, under `deathAt`.'),
  hitDice: z.string().describe('Its Hit Dice, before Constitution: `3d8`, `9d8+4`.'),
  armorClass: z.int().describe('Descending, with armor, shield, Dexterity and worn magic.'),
  ascendingArmorClass: z.int().describe('19 minus the armor class.'),
  thac0: z.int().describe('The roll that hits armor class 0, before modifiers.'),
  attackBonus: z.int().describe('19 minus the THAC0.'),
  attacks: z.array(SheetAttackType).describe('Each weapon that it carries and may use, in melee and at range.'),
  saves: SavesType.describe('With worn magic. Wisdom is added to the roll when the attack is magical.'),
  xp: z.int().describe('Its experience points.'),
  nextLevelXp: z.int().nullable().describe('The XP for its next level; null when experience brings no more.'),
  xpBonusPercent: z.int().describe('What its prime requisites add to the XP that it earns.'),
  startingGold: z.number().nullable().describe('The gp that it had before buying its first kit, if known.'),
  gold: z.number().describe('What its coins are worth, in gp. `state` has them by kind.'),
  wealth: z.number().describe('What its coins, gems and jewelry are worth together, in gp.'),
  equipment: z.array(CarriedItemType).describe('All that it owns besides treasure.'),
  containers: z.array(ContainerType).describe('How full its containers and animals are.'),
  load: z.number().describe('The weight on its own back, in coins.'),
  slots: SlotsType.nullable().describe('Null without the option `encumbranceBySlots`.'),
  movement: z.int().describe('Feet per turn under that load.'),
  movementPerRound: z.int().describe('Feet per round of a fight.'),
  spellSlots: z.array(z.int()).describe('How many spells it can prepare at each spell level, the first level first.'),
  spells: z.array(PreparedSpellType).describe('The spells that it has prepared.'),
  spellBook: z.array(BookSpellType).describe('The spells that a magic-user or an elf can choose from.'),
  skills: z.array(SkillScoreType).describe('Its thief skills.'),
  powers: z.array(ClassPowerType).describe('What its class can do at this level.'),
  languages: z.array(z.string()).describe('What it speaks.'),
  literacy: z.string().describe('How well it reads and writes.'),
  conditions: z.array(z.string()).describe('What ails or aids it now, in words. `state` has the figures.'),
  retainer: RetainerType.nullable().describe('Set for a hired follower.'),
  notes: z.string().nullable().describe('The player’s own words.'),
  warnings: z
    .array(z.string())
    .describe('What it carries that no list has, and that may be a slip or a missing pack’s.'),
  state: CharacterStateType.describe('Send this to any operation that takes a character.'),
};
export type Character = z.output<z.ZodObject<typeof characterShape>>;
