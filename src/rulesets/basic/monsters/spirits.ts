import { condition, onHit, power, refereed } from '../../../rules/model/effects/build';
import type { Monster } from '../../../rules/model/schemas/monster';
import { attack } from '../../common/monsters/attacks';
import { NEEDS_MAGIC, stealthy, TRACKER, unaffectedBy } from '../../common/monsters/powers';

export const SPIRITS: readonly Monster[] = [
  {
    id: 'invisible-stalker',
    name: 'Invisible Stalker',
    description:
      'A clever, unseen hunter summoned from another plane to track and kill. It does a short task promptly, twists the wording of a long one, and goes home when done, slain or dispelled.',
    size: 'MEDIUM',
    tags: ['ENCHANTED'],
    armorClass: 3,
    hitDice: '8*',
    movement: { walk: 120 },
    attacks: [attack(1, 'blow', '4d4')],
    numberAppearing: { dungeon: '1', lair: '1' },
    saveAs: ['FIGHTER', 8],
    morale: 12,
    treasure: {},
    alignments: ['NEUTRAL'],
    xp: 1200,
    powers: [
      power('Invisible', 'Foes who cannot see the invisible attack it at -4.', { kind: 'invisible' }),
      stealthy(5, 'Where nobody can see the invisible'),
      power('Summoned', 'Dispel magic sends it home.', { kind: 'dispellable' }),
      TRACKER,
      refereed(
        'Unwilling servant',
        'It does a short, clear task promptly and then goes home. It keeps to the letter of a long or intricate one, and twists the intent.',
      ),
    ],
    bodyPlan: null,
  },
  {
    id: 'shadow',
    name: 'Shadow',
    description:
      'A thinking patch of darkness, bodiless but not undead, so clerics cannot turn it. Its touch saps Strength until the victim is a shadow too. Only magic hurts it.',
    size: 'MEDIUM',
    tags: ['ENCHANTED'],
    armorClass: 7,
    hitDice: '2+2*',
    movement: { walk: 90 },
    attacks: [attack(1, 'touch', '1d4')],
    numberAppearing: { dungeon: '1d8', lair: '1d12' },
    saveAs: ['FIGHTER', 2],
    morale: 12,
    treasure: { lair: ['F'] },
    alignments: ['CHAOTIC'],
    xp: 35,
    powers: [
      NEEDS_MAGIC,
      power(
        'Strength drain',
        'Each hit takes a point of Strength for 8 turns. At 0 the victim becomes a shadow.',
        onHit(condition('STRENGTH_DRAINED', '8 turns', { amount: '1' })),
        { kind: 'spawns', byDrain: true },
      ),
      stealthy(5, 'Lost in the gloom'),
      unaffectedBy('SLEEP', 'CHARM'),
    ],
    bodyPlan: null,
  },
];
