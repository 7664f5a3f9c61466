import type { Ruling } from '../../../rules/ruling';

export const WILDERNESS_RULINGS: readonly Ruling[] = [];
