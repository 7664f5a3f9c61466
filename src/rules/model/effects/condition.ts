import { z } from 'zod';
import { LIMITS } from '../../../core/limits';
import { CONDITION_KINDS } from './condition-kinds';
import { CONDITIONS } from './conditions';
import { ROUNDS_PER, roundsText } from './duration';

export const MOST_CONDITIONS = 50;
export const MOST_ROUNDS = 3_650 * ROUNDS_PER.day;

/** The notation that a state may hold: small enough to roll every round, and to work out exactly. */
export const PLAIN_DICE = /^(?:\d{1,4}|(?:[1-9]|[1-4]\d|50)?d(?:[1-9]\d?|100)(?:[+-]\d{1,3}|\*(?:[1-9]|10))?)$/;
export const PLAIN_DICE_ADVICE = 'Write a number, or up to 50 dice of up to 100 sides, such as 1d6, 2d4+1 or 1d6*10';
export const plainDiceSchema = z.string().max(16).regex(PLAIN_DICE, PLAIN_DICE_ADVICE);

export const conditionSchema = z.strictObject({
  kind: z.enum(CONDITION_KINDS),
  rounds: z.int().min(1).max(MOST_ROUNDS).optional().describe('Rounds left; without it, until something ends it.'),
  source: z.string().max(LIMITS.keyLength).optional().describe('The key of the combatant that keeps it up.'),
  cause: z.string().max(LIMITS.nameLength).optional().describe('The spell, power or attack behind it.'),
  level: z.int().min(0).max(100).optional().describe("The caster's level, when a spell caused it."),
  amount: z.int().min(0).max(LIMITS.hitPoints).optional().describe('What it counts: images, points or uses.'),
  damage: plainDiceSchema.optional().describe('Suffered every round.'),
});
export type Condition = Readonly<z.output<typeof conditionSchema>>;

export const conditionsSchema = z.array(conditionSchema).max(MOST_CONDITIONS);

/** Leaves out the counters that rules keep for themselves. */
export function shownConditions(conditions: readonly Condition[]): Condition[] {
  return conditions.filter((condition) => CONDITIONS[condition.kind].hidden !== true);
}

/** `paralyzed for 3 turns`, `dying of poison in 1 turn`. */
export function conditionText({ kind, rounds, cause, amount }: Condition): string {
  const { text: plain, fatal, detail } = CONDITIONS[kind];
  const text = detail === undefined || amount === undefined ? plain : `${plain} (${detail(amount)})`;
  const what = kind === 'ENSPELLED' && cause !== undefined ? `under ${cause}` : text;
  if (rounds === undefined) return what;
  return fatal === true || kind === 'LYCANTHROPY'
    ? `${what}, with ${roundsText(rounds)} left`
    : `${what} for ${roundsText(rounds)}`;
}

/** A grip that its source keeps up with one of its attacks. */
export function isHold({ kind }: Condition): boolean {
  return kind === 'GRABBED' || kind === 'ENTWINED';
}
