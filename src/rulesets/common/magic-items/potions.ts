import { condition, poison, referee } from '../../../rules/model/effects/build';
import type { Effect } from '../../../rules/model/schemas/effect';
import type { MagicItem } from '../../../rules/model/schemas/magic-item';
import { drunk, drunkAsTold, potion, POTION_LASTS, scroll } from './build';

/** Potions and scrolls that both editions print alike. */

export const POTIONS: readonly MagicItem[] = [
  potion(
    'Potion of Diminution',
    `For ${POTION_LASTS} the drinker is six inches tall: able to slip through cracks, unseen nine times in ten ` +
      'while still, and harmless to anything over a foot high. It and a potion of growth undo each other.',
    drunk(
      condition('DIMINISHED'),
      referee(
        'The drinker slips through cracks, is unseen nine times in ten while still, and can hurt only what is a foot high or less.',
      ),
    ),
  ),
  potion(
    'Potion of ESP',
    `For ${POTION_LASTS}, a turn spent facing one way picks up the thoughts of a creature within 60 feet. Lead ` +
      'stops it, as does more than 2 feet of rock.',
    (description) => ({
      use: {
        target: 'SELF',
        nature: ['MIND_READING'],
        sense: 'MINDS',
        reach: 60,
        lasts: POTION_LASTS,
        // A drinker whose own mind is shielded can still listen.
        effects: [condition('ENSPELLED', undefined, { irresistible: true }), referee(description)],
      },
    }),
  ),
  potion(
    'Potion of Gaseous Form',
    `For ${POTION_LASTS} the drinker is a cloud that seeps through any crack. It has Armor Class -2, is proof ` +
      'against ordinary weapons and cannot attack. All gear drops where the drinker stood.',
    drunk(condition('GASEOUS'), { kind: 'strip' }, referee('The cloud goes where it will, through any crack.')),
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
    drunk(
      condition('INVISIBLE'),
      referee(
        'What the drinker carries vanishes too, until it is put down. You may allow six short doses instead of one.',
      ),
    ),
  ),
  potion(
    'Potion of Levitation',
    `For ${POTION_LASTS} the drinker rises or sinks 60 feet a round, with a normal load, and moves sideways only by pushing off.`,
    drunkAsTold,
  ),
  potion(
    'Potion of Poison',
    'It looks like any other potion. Whoever takes so much as a sip saves against poison or dies.',
    { use: { target: 'SELF', effects: [poison()] } },
    { cursed: true },
  ),
];

/** `drain` is what the curse that takes a level does. */
export function cursedScroll(drain: Effect): MagicItem {
  return scroll(
    'Cursed Scroll',
    'A glance at the writing is enough to bring down its curse, with no save. Only remove curse, or a task set by a ' +
      'powerful caster, lifts it.',
    {
      use: {
        target: 'SELF',
        nature: ['CURSE'],
        effects: [condition('HEXED'), referee('The scroll’s curse falls on the reader.')],
      },
      // ruling: scroll-curses
      byDetail: [
        [condition('TRANSFORMED')],
        [{ kind: 'wanderer' }],
        [{ kind: 'disenchant', vanishes: true }],
        [drain],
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
}
