import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { rangeAsDice } from '../../dice/notation/range';
import { notationSchema } from '../../dice/notation/schema';
import { abilityScoreSchema } from '../../rules/model/basics';
import { MOST_CONDITIONS, MOST_ROUNDS } from '../../rules/model/effects/condition';
import { SAVE_CLASSES } from '../../rules/model/kinds';
import { PLAIN_DICE, PLAIN_DICE_ADVICE } from '../../rules/model/plain-dice';
import type { Ruleset } from '../../rules/model/ruleset';
import { keySchema, nameSchema } from '../../rules/model/state';
import { heightSchema, moraleSchema, MOST_ATTACKS, weaponLengthSchema } from '../../rules/monsters/combatant';
import { CharacterStateType } from '../characters/character-shape';
import { AlignmentType, ClassType, HitDiceScalar, nameField, SizeType } from '../common/basics';
import { BodyPlanType } from '../common/body';
import { abilityFields } from '../common/character-parts';
import { classIdField } from '../common/class-input';
import { ConditionKindType, TagType } from '../common/event';
import { enumType, inputType, type Parsed } from '../define';
import { GroupStateType } from '../monsters/group-shape';
import { monsterWarnings, statLineField } from '../monsters/stat-line-input';
import { FIGURE_FIELDS, figureWarnings } from './ascending';
import { powersField } from './powers-input';

/** Takes notation as people type it, or a range such as `1-6`, and then holds it to what a state may keep. */
export const plainDiceField = z
  .string()
  .max(LIMITS.notationLength, { abort: true })
  .overwrite(rangeAsDice)
  .pipe(notationSchema.regex(PLAIN_DICE, PLAIN_DICE_ADVICE));

export const ConditionInput = inputType('ConditionInput', 'A condition to put on a creature.', {
  kind: ConditionKindType.describe('Which one.'),
  rounds: z
    .int()
    .min(1)
    .max(MOST_ROUNDS)
    .optional()
    .describe('How long, at 60 to the turn. Left out, until it is ended.'),
  amount: z.int().min(1).max(100).optional().describe('For what counts something: images, or points of Strength.'),
  damage: plainDiceField.optional().describe('Damage every round, such as `1d8` for BURNING.'),
  source: keySchema.optional().describe('The key of the combatant that keeps it up, such as a charmer.'),
  cause: nameSchema.optional().describe('The spell or power behind it, such as `Darkness` or `Mist form`.'),
});
export const conditionsField = z.array(ConditionInput).max(MOST_CONDITIONS).optional();

const AttackInput = inputType('AttackInput', 'One melee attack of a routine.', {
  name: nameSchema.default('attack').describe('What it strikes with.'),
  count: z.int().min(1).max(MOST_ATTACKS).default(1).describe('How many a round.'),
  damage: plainDiceField.describe('Damage dice, such as `2d4+1`, or a range such as `1-6`.'),
});

const SaveAsInput = inputType('SaveAsInput', 'The class and level whose saving throws a creature has.', {
  class: enumType('SaveClass', 'A class that a monster may save as.', SAVE_CLASSES)
    .default('FIGHTER')
    .describe('The class.'),
  level: z.int().min(0).max(100).describe('The level; 0 is a normal man.'),
});

const ScoresInput = inputType(
  'CombatantAbilitiesInput',
  'Ability scores. One left out is 10, or the class’s minimum if that is higher.',
  abilityFields(abilityScoreSchema.optional(), (name) => `${name}.`),
);

const hitPoints = z.int().min(1).max(LIMITS.hitPoints).optional();

export const COMBATANT_FIELDS = {
  monster: statLineField
    .optional()
    .describe('Start from this monster, by id, name or stat line. For `hydra` and the like, a size is rolled.'),
  statLine: statLineField
    .optional()
    .describe('Start from a stat line, such as `Ash Rat: AC 7, HD 1, bite 1d4 + poison, ML 6`. It needs no pack.'),
  character: CharacterStateType.optional().describe('Start from this character.'),
  group: GroupStateType.optional().describe('Start from this group of monsters.'),
  member: keySchema.optional().describe('The key of just one member of `group`.'),
  class: ClassType.optional().describe('Start from an average member of this class, with its standard kit and spells.'),
  classId: classIdField,
  level: z
    .int()
    .min(0)
    .max(100)
    .optional()
    .describe('The level of the class; 1 when left out. 0 is a normal human, who needs no class.'),
  key: keySchema.optional().describe('Names it in orders, events and dice. Several are numbered from it.'),
  name: nameSchema.optional().describe('What to call it.'),
  count: z.int().min(1).max(LIMITS.combatants).optional().describe('How many; of a group, how many of its members.'),
  abilities: ScoresInput.optional().describe(
    'A monster or home-made creature gets the modifiers of Strength, Dexterity and Wisdom.',
  ),
  hitDice: HitDiceScalar.optional().describe('For a monster. THAC0 and XP follow from them. A home-made one has 1.'),
  hitPoints: hitPoints.describe('Its hit points now. Rolled when left out.'),
  maxHitPoints: hitPoints.describe('Its hit points when unhurt; `hitPoints` when left out, except for a state.'),
  ...FIGURE_FIELDS,
  attacks: z.array(AttackInput).max(MOST_ATTACKS).optional().describe('Its routine. A home-made one has one of 1d6.'),
  weapon: nameField('What it fights with, such as `sword +1`, or the key of a weapon that it carries.').optional(),
  damageBonus: z.int().min(-20).max(20).optional().describe('Added to the damage of each hit.'),
  morale: moraleSchema.optional().describe('Its morale score. A home-made one has 7.'),
  movement: z.int().min(0).max(1_000).optional().describe('Feet a turn. A home-made one has 120.'),
  saveAs: SaveAsInput.optional().describe('A home-made one saves as a fighter of its Hit Dice.'),
  xp: z.int().min(0).max(LIMITS.xp).optional().describe('What defeating it is worth.'),
  alignment: AlignmentType.optional().describe('Its alignment.'),
  size: SizeType.optional().describe('For a monster.'),
  tags: z
    .array(TagType)
    .max(10)
    .optional()
    .describe('For a monster: what else it counts as, such as UNDEAD or PERSON.'),
  powers: powersField
    .optional()
    .describe('For a monster: more powers, written as in a pack. One takes the place of its own of that name.'),
  bodyPlan: BodyPlanType.optional().describe('For hit location. A character or a home-made one is HUMANOID.'),
  height: heightSchema.optional().describe('For hit location, in feet. Left out, it goes by its record, race or size.'),
  weaponLength: weaponLengthSchema.optional().describe('For hit location, in feet; 0 when left out.'),
  spells: z.array(nameField('A spell.')).max(50).optional().describe('The spells that it has ready, one name a slot.'),
  conditions: conditionsField.describe('Conditions that it is in, besides those of its state.'),
};
export type CombatantFields = Parsed<typeof COMBATANT_FIELDS>;

export const COMBATANT_READING = {
  bare: 'monster',
  warnings: (input: CombatantFields, ruleset: Ruleset): string[] => [
    ...monsterWarnings(ruleset, input),
    ...figureWarnings(input),
  ],
};

export const CombatantInput = inputType(
  'CombatantInput',
  'Anyone in a fight. It starts from one of `monster`, `statLine`, `character`, `group` and `class`, or else from nothing, as a home-made creature. Every other field overrides. Over REST, a monster’s name or a stat line alone will do.',
  COMBATANT_FIELDS,
  COMBATANT_READING,
);
