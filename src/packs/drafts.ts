import { z } from 'zod';
import { ALIGNMENTS, HIGHEST_LEVEL } from '../rules/model/basics';
import { SAVE_CLASSES } from '../rules/model/kinds';
import { attackSchema } from '../rules/model/schemas/attack';
import { classSchema, levelSchema, weaponLimitsSchema } from '../rules/model/schemas/class';
import { equipmentSchema, weaponSchema } from '../rules/model/schemas/equipment';
import {
  armorClassNumber,
  coinAmount,
  diceText,
  levelNumber,
  list,
  longText,
  recordId,
  shortText,
  thac0Number,
  whole,
} from '../rules/model/schemas/fields';
import { magicItemSchema } from '../rules/model/schemas/magic-item';
import { monsterSchema, routineSchema } from '../rules/model/schemas/monster';
import { powerShape, useSchema } from '../rules/model/schemas/power';
import { spellSchema } from '../rules/model/schemas/spell';

/**
 * Records as a pack writes them: the books' own schemas with nearly every field optional, and shorter ways to write
 * what a stat block prints. The descriptions are what an editor shows.
 */

function shapeOf<Shape extends z.ZodRawShape>(
  schema: z.ZodReadonly<z.ZodObject<Shape, z.core.$strict>>,
): z.ZodObject<Shape, z.core.$strict> {
  return schema.unwrap();
}

const naming = {
  id: recordId.optional().describe('Made from the name when left out. The id of a book’s record changes that record.'),
  name: shortText.optional().describe('As one would say it: Red Dragon.'),
  basedOn: shortText.optional().describe('The id or name of a record that supplies whatever is left out.'),
  description: longText.optional().describe('What a look-up says of it.'),
};

export const powerDraftSchema = z.strictObject(powerShape).partial().required({ name: true });
export type WrittenPower = z.output<typeof powerDraftSchema>;

const without = list(shortText, 30).optional().describe('The names of powers of its base that it lacks.');
const POWERS = 'Added to those of its base. One of the same name takes that one’s place.';
const powers = { powers: list(powerDraftSchema, 30).optional().describe(POWERS), without };

const attackDraftSchema = shapeOf(attackSchema).partial();
export type WrittenAttack = z.output<typeof attackDraftSchema>;
const attackDrafts = list(attackDraftSchema, 12);

const ascendingArmorClass = whole(-1, 39).optional().describe('In place of armorClass: 19 less the descending figure.');
const monster = shapeOf(monsterSchema).shape;

export const monsterDraftSchema = shapeOf(monsterSchema)
  .omit({ supplement: true, borrowed: true })
  .extend({
    ...naming,
    powers: list(z.union([powerDraftSchema, shortText]), 30).describe(
      `${POWERS} A common one may be a word: paralysis.`,
    ),
    without,
    armorClass: z.union([armorClassNumber, shortText]).nullable().describe('Descending; null if it is always hit.'),
    ascendingArmorClass,
    hitDice: monster.hitDice.describe('Such as 4, 3+1* or 1/2. THAC0, saves and XP follow from them.'),
    thac0: z.union([thac0Number, shortText]).describe('Left out, it follows from its Hit Dice.'),
    attackBonus: whole(-11, 29).describe('In place of thac0: 19 less that figure.'),
    attacks: list(z.union([attackDraftSchema, shortText]), 12).describe(
      'Its usual round, written out or as in "2 claws (1d4)"; one attack of 1d6 when left out.',
    ),
    damage: shortText.describe('For attacks that are printed apart from their damage: 1d4/1d4/1d8.'),
    otherAttacks: list(shapeOf(routineSchema).extend({ attacks: attackDrafts }), 10).describe(
      'What it may do instead.',
    ),
    movement: z
      .union([whole(0, 1_000), monster.movement, shortText])
      .describe('Feet a turn, on foot or by mode; 120 when left out.'),
    morale: monster.morale.describe('From 2 to 12, or null for none; 7 when left out.'),
    numberAppearing: z
      .union([shortText, shapeOf(monster.numberAppearing).partial()])
      .describe('Dice, with those of a lair in brackets; 1 when left out.'),
    saveAs: z
      .union([
        monster.saveAs,
        z.strictObject({ class: z.enum(SAVE_CLASSES).optional(), level: levelNumber }),
        shortText,
      ])
      .describe('A class and level, such as F4 or Cleric 3. Left out, a fighter of its Hit Dice.'),
    treasure: z.union([shortText, monster.treasure]).describe('Treasure types, such as C or "R, D".'),
    alignment: z.union([z.enum(ALIGNMENTS), shortText]).describe('In place of alignments: one of them, or Any.'),
  })
  .partial();
export type WrittenMonster = z.output<typeof monsterDraftSchema>;

export const spellDraftSchema = shapeOf(spellSchema)
  .omit({ supplement: true })
  .extend({
    ...naming,
    use: shapeOf(useSchema).partial().describe('What casting it does. Left out, its description goes to the referee.'),
    reversed: z.strictObject({ name: shortText, description: longText.optional(), use: useSchema.optional() }),
    random: z.boolean().describe('Whether it is rolled for scrolls and spell books as the book’s spells are.'),
  })
  .partial();
export type WrittenSpell = z.output<typeof spellDraftSchema>;

export const equipmentDraftSchema = shapeOf(equipmentSchema)
  .omit({ supplement: true, option: true, countsAs: true })
  .extend({
    ...naming,
    cost: coinAmount.describe('In gp, for one bundle.'),
    weight: coinAmount.describe('In coins, for one bundle.'),
    damage: diceText.describe('Makes it a weapon. Short for weapon.damage.'),
    weapon: shapeOf(weaponSchema).partial(),
    ascendingArmorClass,
  })
  .partial();
export type WrittenEquipment = z.output<typeof equipmentDraftSchema>;

export const magicItemDraftSchema = shapeOf(magicItemSchema)
  .omit({ supplement: true })
  .extend({
    ...naming,
    ...powers,
    basedOn: naming.basedOn.describe('A magic item that supplies whatever is left out, or the equipment that it is.'),
  })
  .partial();
export type WrittenMagicItem = z.output<typeof magicItemDraftSchema>;

const level = shapeOf(levelSchema).shape;
const characterClass = shapeOf(classSchema).shape;

export const classDraftSchema = shapeOf(classSchema)
  .omit({ supplement: true, class: true, levels: true })
  .extend({
    ...naming,
    basedOn: naming.basedOn.describe(
      'One of the nine classes, or another of a pack. It supplies whatever is left out.',
    ),
    maxLevel: whole(1, HIGHEST_LEVEL).describe('Left out, that of its base, or as far as its lists go.'),
    xp: list(level.xp, HIGHEST_LEVEL, 1).describe('What each level takes, starting with 0.'),
    titles: list(level.title, HIGHEST_LEVEL).describe('For each level.'),
    spellSlots: list(level.spellSlots, HIGHEST_LEVEL).describe(
      'For each level, its slots by spell level: [[], [1], [2]].',
    ),
    skills: list(level.skills, HIGHEST_LEVEL).describe('For each level.'),
    spellcasting: shapeOf(characterClass.spellcasting.unwrap())
      .extend({ only: list(shortText, 200, 1).describe('The spells of that list that it casts; all when left out.') })
      .partial(),
    alignments: list(z.enum(ALIGNMENTS), ALIGNMENTS.length, 1),
    weapons: shapeOf(weaponLimitsSchema).partial().describe('Takes the place of the limits of its base; {} for none.'),
    kit: shapeOf(characterClass.kit).partial(),
    powers: list(powerDraftSchema.extend({ level: levelNumber.optional() }), 50).describe(POWERS),
    without,
  })
  .partial();
export type WrittenClass = z.output<typeof classDraftSchema>;
