import { z } from 'zod';
import { LIMITS } from '../../../core/limits';
import { plainDiceSchema } from '../plain-dice';
import { CONDITION_KINDS } from './condition-kinds';
import { CONDITIONS } from './conditions';
import { LONGEST_DURATION, roundsText } from './duration';

export const MOST_CONDITIONS = 50;
export const MOST_ROUNDS = LONGEST_DURATION;

const conditionSchema = z.strictObject({
  kind: z.enum(CONDITION_KINDS),
  rounds: z.int().min(1).max(MOST_ROUNDS).optional().describe('Rounds left; without it, until something ends it.'),
  source: z.string().max(LIMITS.keyLength).optional().describe('The key of the combatant that keeps it up.'),
  cause: z.string().max(LIMITS.nameLength).optional().describe('The spell, power or attack behind it.'),
  level: z.int().min(0).max(100).optional().describe("The caster's level, when a spell caused it."),
  amount: z.int().min(0).max(LIMITS.hitPoints).optional().describe('What it counts: images, points or uses.'),
  damage: plainDiceSchema.optional().describe('Suffered every round.'),
  due: z.int().min(1).max(MOST_ROUNDS).optional().describe('Rounds until its next stage, such as a new save.'),
  keepsOut: z
    .array(z.strictObject({ upTo: z.int().min(0).max(100), number: z.int().min(0).max(1_000) }))
    .max(10)
    .optional()
    .describe('How many a ward holds back, of those up to each number of Hit Dice.'),
});
export type Condition = Readonly<z.output<typeof conditionSchema>>;

export const conditionsSchema = z.array(conditionSchema).max(MOST_CONDITIONS);

/** Leaves out the counters that rules keep for themselves. */
export function shownConditions(conditions: readonly Condition[]): Condition[] {
  return conditions.filter((condition) => CONDITIONS[condition.kind].hidden !== true);
}

/** `paralyzed for 3 turns`, `dying of poison in 1 turn`. */
export function conditionText({ kind, rounds, cause, amount, due }: Condition): string {
  const { text: plain, fatal, looms, detail, named } = CONDITIONS[kind];
  const text = detail === undefined || amount === undefined ? plain : `${plain} (${detail(amount)})`;
  const what = named === undefined || cause === undefined ? text : named(cause);
  if (kind === 'CHARMED' && due !== undefined) return `${what}, with a new save in ${roundsText(due)}`;
  if (rounds === undefined) return what;
  return (fatal ?? looms) ? `${what}, with ${roundsText(rounds)} left` : `${what} for ${roundsText(rounds)}`;
}

/** A grip that its source keeps up with one of its attacks. */
export function isHold({ kind }: Condition): boolean {
  return kind === 'GRABBED' || kind === 'ENTWINED';
}
