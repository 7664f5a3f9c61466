import type { Monster } from '../../../rules/monsters/monster';

export const MONSTERS: readonly Monster[] = [];
