const REAL_DICE = [2, 3, 4, 6, 8, 10, 12, 20, 100];
const MOST_DICE = 50;
const RANGE = /^\s*(\d{1,4}) ?[-–—−] ?(\d{1,4})\s*$/;

/** The dice that a printed range stands for: 2-12 is `2d6`, 2-7 is `1d6+1`, and 10-60 is `1d6*10`. */
export function diceForRange(low: number, high: number): string | undefined {
  if (high <= low) return undefined;
  const sides = high / low;
  if (low === 10 && REAL_DICE.includes(sides)) return `1d${sides}*10`;
  if (low === 1 || (low <= MOST_DICE && sides > 2 && REAL_DICE.includes(sides))) return `${low}d${sides}`;
  const span = high - low;
  const count = [1, 2, 3, 4, 5, 6].find((each) => REAL_DICE.includes(span / each + 1) && span > each) ?? 1;
  const bonus = low - count;
  return `${count}d${span / count + 1}${bonus === 0 ? '' : bonus > 0 ? `+${bonus}` : bonus}`;
}

/** For damage and numbers appearing, where `1-6` is never a sum. Any other text comes back as it is. */
export function rangeAsDice(text: string): string {
  const [, low, high] = RANGE.exec(text) ?? [];
  return (low === undefined ? undefined : diceForRange(Number(low), Number(high))) ?? text;
}
