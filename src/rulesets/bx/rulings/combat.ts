import type { Ruling } from '../../../rules/ruling';

export const COMBAT_RULINGS: readonly Ruling[] = [];
