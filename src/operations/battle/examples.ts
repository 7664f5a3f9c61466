import type { z } from 'zod';
import type { battleStateSchema } from '../../rules/battle/state';
import { header } from '../../rules/model/state';
import { EXAMPLE_FIGHTER } from '../characters/example-characters';

export const EXAMPLE_PARTY = [
  { class: 'FIGHTER' as const, level: 2, name: 'Brannoc' },
  { class: 'CLERIC' as const, level: 2, name: 'Odile' },
  { class: 'MAGIC_USER' as const, level: 2, name: 'Isolde', feetBehind: 10 },
];

export const EXAMPLE_SIDES = [{ combatants: EXAMPLE_PARTY }, { combatants: [{ monster: 'orc', count: 5 }] }];

export const EXAMPLE_BATTLE: z.input<typeof battleStateSchema> = {
  ...header('BATTLE', 'BASIC', {}),
  round: 0,
  adjustments: 0,
  surroundings: [],
  sides: [{ name: 'the party' }, { name: 'the orc' }],
  combatants: [
    { side: 0, combatant: { character: EXAMPLE_FIGHTER }, position: 2.5 },
    { side: 1, combatant: { key: 'orc', monsterId: 'orc', hitPoints: 6, maxHitPoints: 6 }, position: 2.5 },
  ],
  arrivals: [],
};
