import type { Ruling } from '../../../rules/ruling';

export const CHARACTERS_RULINGS: readonly Ruling[] = [];
