import { z } from 'zod';
import { badInput } from '../../core/errors';
import { quoted } from '../../core/words';
import { NPC_PARTY_KINDS } from '../model/kinds';
import { plainDiceSchema } from '../model/plain-dice';
import type { Ruleset } from '../model/ruleset';
import { idSchema } from '../model/state';

export const LONGEST_LIST = 100;
export const MOST_KINDS_A_LINE = 20;

const wanderingEntrySchema = z.union([
  z.strictObject({ monsterIds: z.array(idSchema).min(1).max(MOST_KINDS_A_LINE), number: plainDiceSchema.optional() }),
  z.strictObject({ npcParty: z.enum(NPC_PARTY_KINDS) }),
]);
export type WanderingEntry = z.output<typeof wanderingEntrySchema>;

/** A wandering monster list as a state keeps it. With no lines, the level's table is used. */
export const wanderingListSchema = z.array(wanderingEntrySchema).max(LONGEST_LIST);

/** Paths start at the index. */
export function checkWanderingList(ruleset: Ruleset, list: readonly WanderingEntry[]): void {
  for (const [index, entry] of list.entries()) {
    const unknown = 'npcParty' in entry ? undefined : entry.monsterIds.find((id) => !ruleset.monsters.find(id));
    if (unknown === undefined) continue;
    throw badInput(
      `${ruleset.id} has no monster with the id ${quoted(unknown)}. Look its id up.`,
      `${index}.monsterIds`,
    );
  }
}
