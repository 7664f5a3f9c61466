import { required } from '../../../core/errors';
import { clamp } from '../../../core/math';
import { counted, listed } from '../../../core/words';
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

/** `9 rounds`, `1 turn and 30 rounds`, `about 7 turns`, `2 days and 5 turns`. From two turns on, nobody counts rounds. */
export function roundsText(rounds: number): string {
  const told = rounds < 2 * ROUNDS_PER_TURN ? rounds : Math.round(rounds / ROUNDS_PER_TURN) * ROUNDS_PER_TURN;
  const parts = [
    [Math.floor(told / DAY), 'day'],
    [Math.floor((told % DAY) / ROUNDS_PER_TURN), 'turn'],
    [told % ROUNDS_PER_TURN, 'round'],
  ] as const;
  const text = listed(parts.flatMap(([count, unit]) => (count === 0 ? [] : counted(count, unit)))) || '0 rounds';
  return told === rounds ? text : `about ${text}`;
}
