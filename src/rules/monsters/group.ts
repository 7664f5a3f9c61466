import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { headerShape, idSchema } from '../model/state';
import { treasureSchema } from '../treasure/hoard';
import { memberSchema } from './combatant';

/** Stands for the kind of a group whose members have no record. */
export const HOME_MADE_ID = 'home-made';

/** Monsters of one kind that were met together, their leaders among them. */
export const groupStateSchema = z.strictObject({
  ...headerShape('GROUP'),
  monsterId: idSchema,
  members: z.array(memberSchema).min(1).max(LIMITS.combatants),
  /** What they carry between them. A lair's hoard is a state of its own. */
  carried: treasureSchema.optional(),
});
export type GroupState = z.output<typeof groupStateSchema>;
