import type { Ruling } from '../../rules/ruling';

export const RULINGS: readonly Ruling[] = [];
