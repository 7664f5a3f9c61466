import type { Ruling } from '../../../rules/ruling';

export const DUNGEON_RULINGS: readonly Ruling[] = [];
