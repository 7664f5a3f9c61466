import type { MagicItem } from '../../../rules/items/magic-item';

export const MAGIC_ITEMS: readonly MagicItem[] = [];
