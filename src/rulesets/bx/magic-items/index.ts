import type { MagicItem } from '../../../rules/model/schemas/magic-item';
import { ARMS } from './arms';
import { MISCELLANY } from './miscellany';
import { ALL_POTIONS } from './potions';
import { ALL_RINGS } from './rings';
import { SCROLLS } from './scrolls';
import { RODS_STAVES_AND_WANDS } from './wands';

export const MAGIC_ITEMS: readonly MagicItem[] = [
  ...ARMS,
  ...ALL_POTIONS,
  ...SCROLLS,
  ...ALL_RINGS,
  ...RODS_STAVES_AND_WANDS,
  ...MISCELLANY,
];
