import type { Ruling } from '../../../rules/ruling';

export const TREASURE_RULINGS: readonly Ruling[] = [];
