import { grouped, listed, spoken } from '../../core/words';
import { parseNotation } from '../../dice/notation/formula';
import { TREASURE_KINDS, WEALTH, type MagicItemCategory, type TreasureKind } from '../model/kinds';
import { Records } from '../model/records';
import type { MagicDraw, TreasureCell, TreasureLine, TreasureType } from '../model/schemas/treasure';

const KIND_WORDS: Readonly<Record<TreasureKind, string>> = {
  LAIR: 'A lair’s hoard',
  INDIVIDUAL: 'Carried by each creature',
  GROUP: 'Carried by a group',
};

/** `2d6*1000` gives `2d6 × 1,000`. */
export function printAmount(amount: string): string {
  return amount.replace(/\b\d{4,}$/, (number) => grouped(Number(number))).replace('*', ' × ');
}

export function printCell([percent, amount]: TreasureCell): string {
  return percent === 100 ? printAmount(amount) : `${percent}% ${printAmount(amount)}`;
}

/** `1 potion`, `any 3 except swords or weapons`. */
function printDraw({ count, only, except }: MagicDraw): string {
  const kinds = (categories: readonly MagicItemCategory[], ending: string): string =>
    listed(
      categories.map((category) => spoken(category) + ending),
      'or',
    );
  if (only !== undefined) return `${count} ${kinds(only, parseNotation(count).max > 1 ? 's' : '')}`;
  return except === undefined ? `any ${count}` : `any ${count} except ${kinds(except, 's')}`;
}

export function printDraws(draws: readonly MagicDraw[]): string {
  return draws.map(printDraw).join(' + ');
}

export function printMagic([percent, ...draws]: NonNullable<TreasureLine['magic']>): string {
  return `${percent}% ${printDraws(draws)}`;
}

function printLine(line: TreasureLine): string {
  const wealth = WEALTH.flatMap((what) => (line[what] === undefined ? [] : `${printCell(line[what])} ${what}`));
  return [...wealth, ...(line.magic === undefined ? [] : [`magic, ${printMagic(line.magic)}`])].join('; ');
}

/** Lines of the treasure table, by their capital letters. */
export type PrintedLines = Readonly<Record<string, TreasureLine & Pick<TreasureType, 'listedValue'>>>;

export function treasureTypeRecords(table: Readonly<Record<TreasureKind, PrintedLines>>): Records<TreasureType> {
  return new Records(
    TREASURE_KINDS.flatMap((kind) =>
      Object.entries(table[kind]).map(([letter, line]) => ({
        ...line,
        id: letter.toLowerCase(),
        name: `Treasure Type ${letter}`,
        aliases: [`Type ${letter}`],
        description: `${KIND_WORDS[kind]}: ${printLine(line)}.`,
        kind,
      })),
    ),
  );
}
