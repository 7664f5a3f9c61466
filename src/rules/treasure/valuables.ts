import { limitExceeded } from '../../core/errors';
import { sumBy, times } from '../../core/math';
import { grouped } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { bandFor, type Dice } from '../../dice/dice';
import type { TreasureRules } from '../model/edition/treasure';
import { printGold, VALUABLE_LIMITS, type Valuables } from './coins';

export const VALUABLE_LABELS = {
  gemValue: 'the die of the gem table, for each gem',
  jewelryValue: 'the dice for what each piece of jewelry is worth',
  valuableName: 'which of the usual stones or ornaments a piece is',
} as const;

/** One gem or one piece of jewelry, with its value in gp. */
export interface Piece {
  readonly name: string;
  readonly value: number;
}

export function pieceCount(valuables: Valuables): number {
  return sumBy(valuables, (kind) => kind.count);
}

/** In gp. */
export function valuablesValue(valuables: Valuables): number {
  return sumBy(valuables, (kind) => kind.value * kind.count);
}

/** One list, dearest first, with like pieces counted together. */
export function mergeValuables(...lists: readonly Valuables[]): Valuables {
  const kinds = new Map<string, Valuables[number]>();
  for (const { name, value, count } of lists.flat()) {
    const key = `${value} ${name}`;
    kinds.set(key, { name, value, count: count + (kinds.get(key)?.count ?? 0) });
  }
  const merged = [...kinds.values()].sort((a, b) => b.value - a.value);
  if (merged.length > VALUABLE_LIMITS.kinds || pieceCount(merged) > VALUABLE_LIMITS.pieces) {
    throw limitExceeded(
      `One list of gems or jewelry holds at most ${grouped(VALUABLE_LIMITS.pieces)} pieces of ` +
        `${VALUABLE_LIMITS.kinds} kinds. Combine them into fewer pieces.`,
    );
  }
  return merged;
}

export function countPieces(pieces: readonly Piece[]): Valuables {
  return mergeValuables(pieces.map(({ name, value }) => ({ name, value, count: 1 })));
}

export function eachPiece(valuables: Valuables): Piece[] {
  spend(pieceCount(valuables) * WORK.piece);
  return valuables.flatMap(({ name, value, count }) => times(count, () => ({ name, value })));
}

/** A line for each kind: `Ruby, 1,000 gp` or `3 × Onyx, 50 gp each`. */
export function printValuables(valuables: Valuables): string[] {
  return valuables.map(({ name, value, count }) =>
    count === 1 ? `${name}, ${printGold(value)}` : `${grouped(count)} × ${name}, ${printGold(value)} each`,
  );
}

export function rollGem(rules: TreasureRules, dice: Dice): Piece {
  const { names, value } = dice.row('gemValue', rules.gems);
  return { name: dice.pick('valuableName', names), value };
}

export function rollJewelry(rules: TreasureRules, dice: Dice): Piece {
  const value = dice.roll('jewelryValue', rules.jewelry.value);
  return { name: dice.pick('valuableName', bandFor(rules.jewelry.kinds, value).names), value };
}
