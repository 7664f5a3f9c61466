import { z } from 'zod';

export const HIT_LOCATION_MODES = ['OFF', 'EVERY_HIT', 'NATURAL_20'] as const;
export type LocationMode = (typeof HIT_LOCATION_MODES)[number];

export const CRITICAL_HITS = ['OFF', 'MAXIMUM_DAMAGE', 'DOUBLE_DAMAGE'] as const;

function option(description: string): z.ZodOptional<z.ZodBoolean> {
  return z.boolean().optional().describe(description);
}

/** The books' optional rules and common house rules. Whatever is left out is played by the book. */
export const optionsSchema = z.strictObject({
  fourD6DropLowest: option('Roll each ability on 4d6 and drop the lowest die.'),
  fullHitPointsAtLevel1: option('A character takes the highest face of the first Hit Die.'),
  ignoreMorale: option('Nobody checks morale: every fight is to the finish.'),
  poisonDamage: option('Deadly poison does 1d6 per Hit Die of the poisoner instead of killing.'),
  turningDestroys: option('Under BASIC, clerics destroy skeletons from level 4 and zombies at level 5.'),
  individualInitiative: option('Each combatant rolls its own initiative, adjusted for Dexterity.'),
  d6Damage: option('Every weapon does 1d6.'),
  itemSaves: option('Magic items save to survive an attack that kills their owner and ruins ordinary gear.'),
  encumbranceByArmor: option('Under BX, speed goes by armor and treasure carried instead of by weight.'),
  extraArmor: option('Under BX, padded, splinted and banded armor can be bought.'),
  rerollFirstHitDie: option('A first Hit Die that shows 1 or 2 is rolled again.'),
  slowCrossbows: option('A crossbow shoots only every other round.'),
  mightyMonsters: option('What needs silver or magic is also hurt by a monster of 5 Hit Dice, or of a like immunity.'),
  deathAt: z
    .int()
    .min(-100)
    .max(0)
    .optional()
    .describe('A character dies at this many hit points. From 0 down to it, the character is dying.'),
  criticalHits: z.enum(CRITICAL_HITS).optional().describe('What a natural 20 does to the damage of a hit.'),
  splinterShields: option('A shield can be given up to turn aside all the damage of one hit.'),
  encumbranceBySlots: option('Speed goes by the number of things carried instead of by their weight.'),
  rerollLowHitPoints: option('A character’s Hit Die that shows 1 or 2 is rolled again, at every level.'),
  ascendingArmorClass: option('The readable formats give ascending Armor Class and an attack bonus.'),
  hitLocation: z.enum(HIT_LOCATION_MODES).optional().describe('Which hits land on a part of the body (Blackmoor).'),
});
export type Options = Readonly<z.output<typeof optionsSchema>>;
