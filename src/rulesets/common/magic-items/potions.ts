import { condition, ifTarget, poison, referee } from '../../../rules/model/effects/build';
import type { MagicItem } from '../../../rules/model/schemas/magic-item';
import { drunk, drunkFor, potion, POTION_LASTS, scroll } from './build';

/** Potions and scrolls that both editions print alike. */

export const POTIONS: readonly MagicItem[] = [
  potion(
    'Potion of Diminution',
    `For ${POTION_LASTS} the drinker is six inches tall: able to slip through cracks, unseen nine times in ten ` +
      'while still, and harmless to anything over a foot high. It and a potion of growth undo each other.',
    drunk(condition('DIMINISHED')),
  ),
  potion(
    'Potion of ESP',
    `For ${POTION_LASTS}, a turn spent facing one way picks up the thoughts of a creature within 60 feet. Lead ` +
      'stops it, as does more than 2 feet of rock.',
    drunkFor('The drinker can listen to thoughts within 60 feet.'),
  ),
  potion(
    'Potion of Gaseous Form',
    `For ${POTION_LASTS} the drinker is a cloud that seeps through any crack. It has Armor Class -2, is proof ` +
      'against ordinary weapons and cannot attack. All gear drops where the drinker stood.',
    drunk(condition('GASEOUS'), { kind: 'strip' }),
  ),
  potion(
    'Potion of Giant Strength',
    `For ${POTION_LASTS} the drinker’s weapons do double damage, and a boulder can be hurled up to 200 feet for ` +
      '3d6. It adds nothing to another item that sets Strength.',
    drunk(condition('GIANT_STRENGTH')),
  ),
  potion('Potion of Healing', 'Restores 1d6+1 hit points at once, or else ends paralysis.', {
    use: { target: 'ALLY', effects: [{ kind: 'heal', dice: '1d6+1', orCures: ['PARALYZED'] }] },
  }),
  potion(
    'Potion of Invisibility',
    `The drinker and all that is carried vanish for ${POTION_LASTS}, or until the drinker attacks or casts a ` +
      'spell. The referee may let it be taken as six short doses.',
    drunk(condition('INVISIBLE')),
  ),
  potion(
    'Potion of Levitation',
    `For ${POTION_LASTS} the drinker rises or sinks 60 feet a round, and moves sideways only by pushing off.`,
    drunkFor('The drinker can rise or sink 60 feet a round.'),
  ),
  potion(
    'Potion of Poison',
    'It looks like any other potion. Whoever takes so much as a sip saves against poison or dies.',
    { use: { target: 'SELF', effects: [poison()] } },
    { cursed: true },
  ),
];

export const CURSED_SCROLL = scroll(
  'Cursed Scroll',
  'A glance at the writing is enough to bring down its curse, with no save. Only remove curse, or a task set by a ' +
    'powerful caster, lifts it.',
  {
    use: { target: 'SELF', effects: [condition('HEXED'), referee('The scroll’s curse falls on the reader.')] },
    // ruling: scroll-curses
    byDetail: [
      [condition('TRANSFORMED')],
      [{ kind: 'wanderer' }],
      [{ kind: 'disenchant', vanishes: true }],
      [
        ifTarget({ fromHitDice: '2' }, { kind: 'drain', levels: 1 }, [
          referee('It would slay one of the first level, so it slows healing instead.'),
          condition('SLOW_TO_HEAL'),
        ]),
      ],
      [{ kind: 'reroll' }],
      [condition('SLOW_TO_HEAL')],
    ],
  },
  {
    cursed: true,
    found: {
      details: [
        'Its reader becomes a frog or another harmless animal.',
        'A monster of its reader’s level appears, and attacks with surprise.',
        'One of its reader’s magic items vanishes.',
        'Its reader is drained of one level.',
        'Its reader rolls a new prime requisite score.',
        'Its reader heals at half the rate, by rest and by spells alike.',
      ],
    },
  },
);
