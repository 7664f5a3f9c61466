import type { Notation } from '../../../dice/dice';
import { condition, damage, ifTarget, referee, saveOr } from '../../../rules/model/effects/build';
import type { MagicItem } from '../../../rules/model/schemas/magic-item';
import type { Power, Sense, Use } from '../../../rules/model/schemas/power';
import { ARCANE, cone, DIVINE, maker, noted, staff } from './build';

/** Wands and staves that both editions print alike but for their dice. */

export function wand(charges: Notation, name: string, description: string, use: Use = noted(description)): MagicItem {
  const make = maker('WAND', { appearance: 'wand', usableBy: ARCANE, charges });
  return make(name, description, { use, charged: true });
}

/** `finds` words what a charge buys of a wand that seeks doors or traps. */
export function commonWands(charges: Notation, finds: (thing: string) => string): MagicItem[] {
  const seeker = (name: string, description: string, sense: Sense): MagicItem =>
    wand(charges, name, description, { ...noted(description), reach: 20, sense });
  return [
    wand(charges, 'Wand of Enemy Detection', 'A charge sets every foe within 60 feet aglow, hidden or invisible.', {
      target: 'FOE',
      reach: 60,
      area: [120, 120],
      sense: 'ENEMIES',
      effects: [{ kind: 'cure', conditions: ['INVISIBLE'] }, referee('This foe glows, however it was hidden.')],
    }),
    seeker(
      'Wand of Magic Detection',
      'A charge lights up the magic items within 20 feet. One that is shut away stays unseen.',
      'MAGIC',
    ),
    wand(
      charges,
      'Wand of Paralyzation',
      'A charge fills a cone 60 feet long and 30 across. All in it save against wands or are paralyzed for 6 turns.',
      cone(saveOr('wands', condition('PARALYZED', '6 turns'))),
    ),
    seeker('Wand of Secret Door Detection', finds('secret door'), 'SECRET_DOORS'),
    seeker('Wand of Trap Detection', finds('trap'), 'TRAPS'),
  ];
}

// ruling: staff-blows
export const STRIKE: Power = {
  name: 'Strike',
  description: 'For a charge, a blow that hits does 2d6.',
  use: { target: 'FOE', hitRoll: true, effects: [damage('2d6')] },
  charged: true,
};

/** `blow` is the damage of a staff +1. */
export function snakeStaff(blow: Notation): MagicItem {
  const coils = saveOr('spells', [
    condition('COILED', '1d4 turns'),
    referee(
      'The staff is a snake (AC 5, 3 Hit Dice, 20 hit points, 60 feet a turn) until it lets go, which its owner may order. It crawls back and is whole again, but if it is slain the staff is lost.',
    ),
  ]);
  return staff(
    'Snake Staff',
    'A staff +1 that needs no charges. At a word as it hits, it turns into a snake (AC 5, 3 Hit Dice, 20 hit ' +
      'points, 60 feet a turn), and a foe up to human size saves against spells or is held in its coils for 1d4 ' +
      'turns. The snake returns healed; if it is slain, the staff is lost.',
    { use: { target: 'FOE', hitRoll: true, effects: [damage(blow), ifTarget({ sizes: ['SMALL', 'MEDIUM'] }, coils)] } },
    { plus: 1, usableBy: DIVINE, aliases: ['Staff of Snakes'] },
  );
}
