import type { NamedBand, TreasureRules } from '../../rules/model/edition/treasure';

/** The usual stones of each worth, in gp. */
const GEM_NAMES = {
  10: ['Quartz', 'Turquoise'],
  50: ['Citrine', 'Onyx'],
  100: ['Amber', 'Garnet'],
  500: ['Pearl', 'Topaz'],
  1000: ['Opal', 'Ruby'],
} as const;

export function gem(upTo: number, value: keyof typeof GEM_NAMES): TreasureRules['gems'][number] {
  return { upTo, value, names: GEM_NAMES[value] };
}

/** The usual ornaments, by worth in gp. */
export const JEWELRY_KINDS: readonly NamedBand[] = [
  { upTo: 600, names: ['Bracelet', 'Pin'] },
  { upTo: 1000, names: ['Brooch', 'Earring'] },
  { upTo: 1400, names: ['Pendant', 'Necklace'] },
  { upTo: 1800, names: ['Crown', 'Scepter'] },
];
