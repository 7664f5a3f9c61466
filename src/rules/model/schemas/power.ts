import { z } from 'zod';
import { attacksSchema, movementSchema } from './attack';
import { effectsSchema } from './effect';
import {
  armorClassNumber,
  diceOr,
  diceText,
  durationText,
  feet,
  fields,
  flag,
  hitDiceText,
  levelNumber,
  list,
  longText,
  recordId,
  shortText,
  whole,
} from './fields';
import { filterSchema, naturesSchema } from './filter';
import { traitsSchema } from './trait';

export const SENSES = [
  'LIGHT',
  'INFRAVISION',
  'MAGIC',
  'TRAPS',
  'SECRET_DOORS',
  'TRAPS_AND_DOORS',
  'ENEMIES',
  'MINDS',
  'TREASURE',
  'STAIRS',
] as const;
export type Sense = (typeof SENSES)[number];

/** Something done on purpose, as a round's action: a spell, a breath, a wand's charge, a potion. */
export const useSchema = fields({
  /** Whom it is meant for. `SELF` ignores targets, and `ALLY` is the user when none is named. */
  target: z.enum(['SELF', 'ALLY', 'FOE']),
  /** In feet; 5 is touch. Left out, it is the length of `area`, or else touch. */
  reach: feet.optional(),
  reachPerLevel: feet.optional(),
  /** Needs a melee hit roll against a foe. */
  hitRoll: flag,
  /** That roll is against this Armor Class, whatever the foe wears. */
  versusArmorClass: armorClassNumber.optional(),
  /** Length and width in feet: a 20-foot radius is `[40, 40]`. With no area, count or Hit Dice, there is one target. */
  area: z.tuple([feet, feet]).readonly().optional(),
  /** The area lies around the user, who is in it whoever else is named. */
  aroundUser: flag,
  /** Reaches only those whom the user can see. */
  needsSight: flag,
  /** It is spoken or sung, and so fails in a silence. */
  needsVoice: flag,
  /** In a battle, reaches nobody who is already fighting hand to hand. */
  outOfMelee: flag,
  /** What it does to a door: opens any, holds it for a time, or locks it for good. */
  door: z.enum(['OPENS', 'HOLDS', 'LOCKS']).optional(),
  /** What it gives a party in a game, or shows to it within `reach`, for as long as it `lasts`. */
  sense: z.enum(SENSES).optional(),
  /** At most this many creatures. Not rolled when only one is named. */
  count: diceText.optional(),
  /** At most this many Hit Dice of creatures, weakest first. `'LEVEL'` is the user's level. */
  hitDice: diceOr('LEVEL').optional(),
  /** A creature of more Hit Dice than this is affected only as the sole target, and then `hitDice` is not rolled. */
  aloneAbove: hitDiceText.optional(),
  /** Such a creature takes up the whole use if it is named first, and is otherwise passed over. */
  aloneIf: filterSchema.optional(),
  /** On a target under a spell of one of these names, it ends that spell and does nothing else. */
  cancels: list(shortText, 10).optional(),
  /** Strikes once, and `more` times again for every `levels` levels past the first; targets take turns. */
  volley: fields({ more: whole(1, 10), levels: whole(1, 100) }).optional(),
  /** Others are not affected, and use up none of `count` or `hitDice`. */
  only: filterSchema.optional(),
  /** Added to all of its effects: `['FIRE', 'BREATH']`. */
  nature: naturesSchema.optional(),
  /** Rolled once and reported. Conditions with no time of their own last this long. */
  lasts: durationText.optional(),
  /** The players are not to know how long that is. */
  secretTime: flag,
  /** Takes the place of `lasts` when no target has been fighting. */
  lastsAtPeace: durationText.optional(),
  effects: effectsSchema,
  /** What happens, to the user, when no target is named: a light in a place, a teleport of oneself. */
  unaimed: effectsSchema.optional(),
  /** Told to the referee once, whoever is reached. */
  note: longText.optional(),
});
export interface Use extends z.output<typeof useSchema> {}

export const powerShape = {
  name: shortText,
  description: longText,
  traits: traitsSchema.optional(),
  use: useSchema.optional(),
  /** Casts a spell of the ruleset, at `level` or else at the user's own Hit Dice. `lasts` replaces its duration. */
  casts: fields({
    spellId: recordId,
    reversed: flag,
    level: levelNumber.optional(),
    lasts: durationText.optional(),
  }).optional(),
  /** Three times a day is `{ times: 3, per: '1 day' }`. Powers with one `pool` share the count. */
  limit: fields({ times: whole(1, 1_000), per: durationText, pool: shortText.optional() }).optional(),
  /** On an item: each use, or each time an `onHit`, `immune` or `spellTurning` trait works, spends a charge. With none left it is idle. */
  charged: flag,
  /** On an item: a use that misses, or is saved against, costs no charge. */
  keptOnMiss: flag,
  /** On an item: its use happens as it is put on. */
  whenWorn: flag,
  /** On an item: what its use does, for each of the item's `found.details` in order. */
  byDetail: list(effectsSchema, 100).optional(),
  /** On a monster: what changes while it is `SHAPECHANGED` by this power. `without` names powers that it then lacks. */
  shape: fields({
    armorClass: armorClassNumber.optional(),
    movement: movementSchema.optional(),
    attacks: attacksSchema.optional(),
    without: list(shortText, 30).optional(),
    traits: traitsSchema.optional(),
  }).optional(),
  /** Each creature can gain from it once in this time: a staff of healing. */
  oncePerTarget: durationText.optional(),
  /** Left to the referee: `'FIGHT'` when it bears on a fight, `'OTHER'` when it does not (infravision, tracking). */
  referee: z.enum(['FIGHT', 'OTHER']).optional(),
};
const powerSchema = fields(powerShape);
export const powersSchema: z.ZodType<readonly Power[]> = list(powerSchema, 30);

/** A named ability of a monster, a class or an item. It has `traits`, a `use` or `casts`, or else the `referee` mark. */
export interface Power extends z.output<typeof powerSchema> {}
