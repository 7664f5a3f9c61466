import { z } from 'zod';
import type { CharacterState } from '../../rules/characters/state';
import type { Creature } from '../../rules/combat/creature';
import { creatureIn } from '../../rules/combat/creatures';
import { checkCapacity } from '../../rules/combat/status';
import { HIGHEST_LEVEL } from '../../rules/model/basics';
import type { RulesContext } from '../../rules/model/context';
import { CHECKS } from '../../rules/model/edition/exploration';
import { sentCharacter } from '../characters/character';
import { enumType } from '../define';

export const CheckType = enumType(
  'Check',
  'A thief’s skill, or a feat that race or luck allows. Anyone may HEAR_NOISE and FIND_SECRET_DOORS; a dwarf may DETECT_STONEWORK and FIND_TRAPS, and a halfling HIDE_IN_SHADOWS and HIDE_OUTDOORS. Whoever wears elven boots may MOVE_SILENTLY.',
  CHECKS,
);

export const checkLevelField = z.int().min(1).max(HIGHEST_LEVEL);

export const circumstanceFields = {
  victimLevel: z
    .int()
    .min(0)
    .max(100)
    .optional()
    .describe('For picking pockets under BX, where a seasoned victim is harder.'),
  smallTrap: z
    .boolean()
    .optional()
    .describe('The trap is on a door or a chest, where only a thief’s training finds it.'),
  modifier: z.int().min(-100).max(100).optional().describe('Added to the score, in faces of the die that is rolled.'),
};

/** The character that a request sent, who must be able to act. */
export function ableCreature(context: RulesContext, character: CharacterState): Creature {
  const creature = creatureIn(context, { character: sentCharacter(context.ruleset, character) });
  checkCapacity(creature, 'ACT', 'try it', 'character');
  return creature;
}
