import type { Ruling } from '../../../rules/ruling';

export const BATTLE_RULINGS: readonly Ruling[] = [];
