/** Short ways to write a stat block's attack line. */
import type { Notation } from '../../../dice/dice';
import type { Attack } from '../../../rules/model/schemas/attack';
import type { Routine } from '../../../rules/model/schemas/monster';

export function attack(count: Attack['count'], name: string, damage?: Notation, more: Partial<Attack> = {}): Attack {
  return { name, count, damage, ...more };
}

/** `damage` is what it does when no weapon is named (ruling: by-weapon). */
export function byWeapon(damage: Notation = '1d6', bonus?: number, count = 1): Attack {
  return { name: 'weapon', count, damage, bonus, weapon: true };
}

export function boulder(range: Attack['range']): Attack {
  return { name: 'boulder', damage: '3d6', range, nature: ['BOULDER'] };
}

/** An attack that is the use of one of the monster's powers. */
export function using(power: string): Attack {
  return { name: power.toLowerCase(), power };
}

export function or(...attacks: Attack[]): Routine {
  return { attacks };
}

export function sometimes(percent: number, ...attacks: Attack[]): Routine {
  return { attacks, percent };
}
