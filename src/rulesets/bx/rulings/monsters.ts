import type { Ruling } from '../../../rules/ruling';

export const MONSTERS_RULINGS: readonly Ruling[] = [];
