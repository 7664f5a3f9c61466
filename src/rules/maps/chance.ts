import { required } from '../../core/errors';
import type { Dice } from '../../dice/dice';

export const LAYOUT_LABELS = { layout: 'Two d10000 a floor, from which its whole plan follows' } as const;

const LAYOUT_DIE = 10_000;
const GOLDEN_RATIO = 0x9e3779b9;

/** An evenly spread number from 0 up to 1 for any integer (the SplitMix32 finalizer). */
export function scatter(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

/** A plan takes thousands of trial placements. They would drown the roll log, so one logged roll decides them all. */
export class Chance {
  private state: number;

  constructor(dice: Dice) {
    this.state = dice.faces('layout', 2, LAYOUT_DIE).reduce((state, face) => state * LAYOUT_DIE + face, 0);
  }

  fraction(): number {
    this.state = (this.state + GOLDEN_RATIO) | 0;
    return scatter(this.state);
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  happens(chance: number): boolean {
    return this.fraction() < chance;
  }

  pick<T>(entries: readonly T[]): T {
    return required(entries[this.between(0, entries.length - 1)], 'entry to pick');
  }

  shuffled<T>(entries: readonly T[]): T[] {
    const result: T[] = [];
    for (const entry of entries) result.splice(this.between(0, result.length), 0, entry);
    return result;
  }
}
