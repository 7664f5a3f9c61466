/** What a temple asks and does. The 1981 spells do the same, and the 1991 rules borrow it from them. */

import { condition, cure } from '../../rules/model/effects/build';
import type { Effect } from '../../rules/model/schemas/effect';

// ruling: temple-services
export const TEMPLE = {
  prices: { HEALING: 25, CURE: 150, CURSE: 250, STONE: 1_000, RAISING: 1_500 },
  clericLevel: 10,
} as const;

export const CURE_DISEASE = cure('DISEASED', 'WASTING', 'ROTTING', 'BEDRIDDEN', 'LYCANTHROPY', 'SLIMED');

export const CURE_POISON = cure('POISONED', 'SICK', 'WEAKENED', 'NAUSEATED', 'DANCING', 'COLLAPSED');

export const LIFT_CURSE: Effect = {
  kind: 'cure',
  conditions: ['CURSED', 'HEXED', 'TRANSFORMED', 'SLOW_TO_HEAL', 'REALIGNED'],
  one: true,
  spares: ['Quest', 'Geas'],
};

export const RAISE: readonly Effect[] = [
  { kind: 'raise', within: { days: 4, pastLevel: 7 } },
  condition('RECOVERING', '2 weeks'),
];
