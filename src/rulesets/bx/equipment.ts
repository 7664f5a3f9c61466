import type { Equipment } from '../../rules/items/equipment';

export const EQUIPMENT: readonly Equipment[] = [];
