import { required } from '../../../core/errors';
import { clamp } from '../../../core/math';
import { counted } from '../../../core/words';
import type { Dice } from '../../../dice/dice';
import { ROUNDS_PER_TURN, TURNS_PER_DAY } from '../basics';

const DAY = ROUNDS_PER_TURN * TURNS_PER_DAY;
export const ROUNDS_PER = { round: 1, turn: ROUNDS_PER_TURN, hour: DAY / 24, day: DAY, week: 7 * DAY } as const;
export const LONGEST_DURATION = 3_650 * DAY;
type TimeUnit = keyof typeof ROUNDS_PER;
type Span = `${string} ${TimeUnit | `${TimeUnit}s`}`;

/** As the books put it: `'1 round'`, `'2d4 turns'`, `'6 turns + 1/level'`, `'0 turns + 1/level'`, `'1d6 turns x level'`. */
export type Duration = Span | `${Span} + ${number}/level` | `${Span} x level`;

const UNITS = new Map<string, number>(Object.entries(ROUNDS_PER));
const DURATION = /^(\S+) (round|turn|hour|day|week)s?(?: \+ (\d+)\/level|( x level))?$/;

/** The dice or number at the start of a duration; nothing when the text is no duration. */
export function amountIn(text: string): string | undefined {
  return DURATION.exec(text)?.[1];
}

export function rollRounds(duration: Duration, level: number, dice: Dice, actor?: string): number {
  const [, amount = '', unit = '', perLevel = 0, multiplied] = required(
    DURATION.exec(duration),
    `duration in "${duration}"`,
  );
  const units =
    dice.roll('duration', amount, actor) * (multiplied === undefined ? 1 : level) + Number(perLevel) * level;
  return clamp(units * required(UNITS.get(unit), unit), 0, LONGEST_DURATION);
}

/** In the largest unit that fits exactly: `3 turns`, `61 rounds`. */
export function roundsText(rounds: number): string {
  const unit = (['day', 'turn'] as const).find((each) => rounds > 0 && rounds % ROUNDS_PER[each] === 0) ?? 'round';
  return counted(rounds / ROUNDS_PER[unit], unit);
}
