import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { rangeAsDice } from '../../dice/notation/range';
import { characterStateSchema, preparedSpellSchema } from '../characters/state';
import { carriedItemSchema } from '../items/carried';
import { abilityScoreSchema, ALIGNMENTS, eachAbility, type Ability } from '../model/basics';
import { conditionsSchema } from '../model/effects/condition';
import { opaque } from '../model/opaque';
import { PLAIN_DICE, PLAIN_DICE_ADVICE } from '../model/plain-dice';
import { SIZES, TAGS } from '../model/effects/terms';
import { isHitDice } from '../model/hit-dice';
import { BODY_PLANS, SAVE_CLASSES } from '../model/kinds';
import { monsterSchema } from '../model/schemas/monster';
import { powersSchema } from '../model/schemas/power';
import { idSchema, keySchema, nameSchema } from '../model/state';

export const MOST_ATTACKS = 12;
export const MOST_POWERS = 30;

export const armorClassSchema = z.int().min(-20).max(20);
export const thac0Schema = z.int().min(-10).max(30);
export const moraleSchema = z.int().min(2).max(12);
export const heightSchema = z.number().positive().max(1_000);
export const weaponLengthSchema = z.number().min(0).max(100);
const damageSchema = z.string().max(16).overwrite(rangeAsDice).regex(PLAIN_DICE, PLAIN_DICE_ADVICE);
const hitPointsSchema = z.int().min(0).max(LIMITS.hitPoints);

/** Figures that stand in for those of the monster's record or the character's sheet. */
const overrides = {
  armorClass: armorClassSchema.optional(),
  thac0: thac0Schema.optional(),
  attacks: z
    .array(z.strictObject({ name: nameSchema, count: z.int().min(1).max(MOST_ATTACKS), damage: damageSchema }))
    .max(MOST_ATTACKS)
    .optional(),
  /** What it fights with. A character who carries such a weapon uses that one. */
  weapon: carriedItemSchema.pick({ itemId: true, baseId: true, plus: true, cursed: true }).optional(),
  damageBonus: z.int().min(-20).max(20).optional(),
  morale: moraleSchema.optional(),
  /** Feet a turn. */
  movement: z.int().min(0).max(1_000).optional(),
  saveAs: z.strictObject({ class: z.enum(SAVE_CLASSES), level: z.int().min(0).max(100) }).optional(),
  xp: z.int().min(0).max(LIMITS.xp).optional(),
  /** These three are for hit location. The lengths are in feet. */
  bodyPlan: z.enum(BODY_PLANS).optional(),
  height: heightSchema.optional(),
  weaponLength: weaponLengthSchema.optional(),
};

export type Overrides = z.output<z.ZodObject<typeof overrides>>;

const { armorClass, attacks, otherAttacks, movement, saves, morale } = monsterSchema.unwrap().shape;
const ownRecordSchema = z.strictObject({ armorClass, attacks, otherAttacks, movement, saves, morale }).partial();

/** One monster, or a home-made creature when there is no `monsterId`. Groups and battles both hold these. */
export const memberSchema = z.strictObject({
  key: keySchema,
  monsterId: idSchema.optional(),
  /** Left out, it goes by its kind. */
  name: nameSchema.optional(),
  /** It is dead at 0. */
  hitPoints: hitPointsSchema,
  maxHitPoints: hitPointsSchema,
  conditions: conditionsSchema.optional(),
  /** A leader's standing keeps up the morale of its kind; a piece is what an ooze split into. */
  role: z.enum(['LEADER', 'BODYGUARD', 'SUMMONED', 'PIECE']).optional(),
  /** THAC0 and XP follow from these. */
  hitDice: z.string().max(20).refine(isHitDice, 'Write Hit Dice as in 4, 3+1* or 1/2').optional(),
  alignment: z.enum(ALIGNMENTS).optional(),
  /** A score that is left out is average. */
  abilities: z.strictObject(eachAbility(() => abilityScoreSchema.optional())).optional(),
  size: z.enum(SIZES).optional(),
  tags: z.array(z.enum(TAGS)).max(TAGS.length).optional(),
  spells: z.array(preparedSpellSchema).max(50).optional(),
  /** What its stat line gave that no override can say. The overrides still come first. */
  record: opaque(ownRecordSchema).optional(),
  /** Besides those of its kind. */
  powers: opaque(powersSchema).optional(),
  ...overrides,
});
export type Member = z.output<typeof memberSchema>;

/** A character in a fight. Its key, hit points, conditions and spells are those of its own state. */
const characterCombatantSchema = z.strictObject({ character: characterStateSchema, ...overrides });
export type CharacterCombatant = z.output<typeof characterCombatantSchema>;

export const combatantSchema = z.union([characterCombatantSchema, memberSchema]);
export type Combatant = CharacterCombatant | Member;

export function isMember(combatant: Combatant): combatant is Member {
  return !('character' in combatant);
}

/** A monster has scores only if it was given them. */
export function scoreOf(combatant: Combatant, ability: Ability): number | undefined {
  return ('character' in combatant ? combatant.character : combatant).abilities?.[ability];
}

export function keyOf(combatant: Combatant): string {
  return 'character' in combatant ? combatant.character.key : combatant.key;
}
