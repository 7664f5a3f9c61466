import { condition, referee, saveOr } from '../../../rules/model/effects/build';
import type { Spell } from '../../../rules/model/schemas/spell';
import { charming, lingering, LIVING, narrated, onFoes } from '../../common/spells';
import { CURSE, REMOVE_CURSE } from './curses';

export const MAGIC_USER_4: readonly Spell[] = [
  {
    id: 'charm-monster',
    name: 'Charm Monster',
    class: 'MAGIC_USER',
    level: 4,
    range: '120 feet',
    duration: 'Until a later save succeeds',
    area: '3d6 creatures of up to 3 Hit Dice, or one greater',
    description:
      'Any living creature saves against spells or takes the caster for its dearest friend, as with charm person. It saves again each day if its Intelligence is 13 or more, each week at 9 to 12, and each month below that.',
    use: charming({ reach: 120, count: '3d6', only: { none: ['UNDEAD'] }, aloneAbove: '3' }),
  },
  {
    id: 'confusion',
    name: 'Confusion',
    class: 'MAGIC_USER',
    level: 4,
    range: '120 feet',
    duration: '12 rounds',
    area: '3d6 creatures in a circle 60 feet across',
    description:
      'Each round a victim rolls 2d6: on 2-5 it attacks the caster’s side, on 6-8 it stands idle, and on 9-12 it attacks its own. Creatures of over 2 Hit Dice may save against spells each round.',
    use: {
      target: 'FOE',
      reach: 120,
      count: '3d6',
      lasts: '12 rounds',
      effects: [condition('CONFUSED')],
      note: 'Outside a battle, roll 2d6 for each victim every round: 2-5 attacks the caster’s side, 6-8 is idle, 9-12 attacks its own. One of over 2 Hit Dice first saves against spells, to act freely that round.',
    },
  },
  {
    id: 'dimension-door',
    name: 'Dimension Door',
    class: 'MAGIC_USER',
    level: 4,
    range: '10 feet',
    duration: '1 round',
    area: 'The caster or one creature',
    description:
      'Sends a creature up to 360 feet, to a known spot or by stated distances. It fails if the spot is solid, and the unwilling may save against spells.',
    use: onFoes(
      {
        reach: 10,
        effects: [saveOr('spells', condition('REMOVED'), { ifUnwilling: true })],
        unaimed: [condition('REMOVED')],
        note: 'It goes up to 360 feet, to a known spot or by stated distances. If that spot is solid, nobody moves.',
      },
      'REMOVED',
    ),
  },
  {
    id: 'growth-of-plants',
    name: 'Growth of Plants',
    aliases: ['Plant Growth'],
    class: 'MAGIC_USER',
    level: 4,
    range: '120 feet',
    duration: 'Permanent',
    area: 'Up to 3,000 square feet of woods or scrub',
    description: 'The undergrowth thickens into a thorny tangle that only very large creatures can push through.',
    use: narrated('Up to 3,000 square feet of woods or scrub are impassable to all but very large creatures.', {
      reach: 120,
    }),
  },
  {
    id: 'hallucinatory-terrain',
    name: 'Hallucinatory Terrain',
    class: 'MAGIC_USER',
    level: 4,
    range: '240 feet',
    duration: 'Until touched',
    area: 'One feature of the land, wholly in range',
    description:
      'Makes a hill, wood, marsh or the like seem to be where it is not, or hides a real one. The touch of an intelligent creature ends it.',
    use: narrated(
      'One feature of the land, wholly in range, is faked or hidden until an intelligent creature touches it.',
      { reach: 240 },
    ),
  },
  {
    id: 'massmorph',
    name: 'Massmorph',
    class: 'MAGIC_USER',
    level: 4,
    range: '240 feet',
    duration: 'Permanent',
    area: 'Up to 100 human-sized creatures in a circle 240 feet across',
    description:
      'The creatures look like trees, even to those who walk among them. Each drops the disguise on leaving the area, and the caster can end it at will.',
    use: narrated(
      'Up to 100 human-sized creatures in a circle 240 feet across pass for trees, even among them. It ends for any who leave, or when the caster wishes.',
      { reach: 240 },
    ),
  },
  {
    id: 'polymorph-others',
    name: 'Polymorph Others',
    aliases: ['Polymorph Other'],
    class: 'MAGIC_USER',
    level: 4,
    range: '60 feet',
    duration: 'Permanent',
    area: 'One living creature',
    description:
      'A creature that fails to save against spells becomes another kind, of up to twice its Hit Dice, in body, powers and mind. It keeps its hit points, and turns back in death.',
    use: {
      target: 'FOE',
      reach: 60,
      needsSight: true,
      only: LIVING,
      effects: [
        saveOr(
          'spells',
          [
            condition('REMOVED'),
            referee(
              'It is now of the kind that the caster chose, in powers, habits and mind, but keeps its hit points. That kind has at most twice its Hit Dice, and it copies no individual. It turns back in death. If it can fight, add it to the battle.',
            ),
          ],
          { ifUnwilling: true },
        ),
      ],
    },
  },
  {
    id: 'polymorph-self',
    name: 'Polymorph Self',
    class: 'MAGIC_USER',
    level: 4,
    range: 'The caster',
    duration: '6 turns + 1 turn per level',
    area: 'The caster',
    description:
      'The caster takes the shape and bodily abilities of a creature with no more Hit Dice than the caster has levels. Hit points, saves, hit rolls and wits stay the same, and no spells can be cast.',
    use: {
      target: 'SELF',
      lasts: '6 turns + 1/level',
      effects: [
        condition('POLYMORPHED'),
        {
          ...referee(
            'The caster gains the shape’s bodily abilities only, and keeps hit points, saves, hit rolls and wits. It copies no individual, and ends in death.',
          ),
          pastLevel: { 'most Hit Dice': 0 },
        },
      ],
    },
  },
  {
    id: 'remove-curse',
    name: 'Remove Curse',
    class: 'MAGIC_USER',
    level: 4,
    range: 'Touch',
    duration: 'Permanent',
    area: 'One creature',
    description: 'Lifts one curse, and may free the bearer of a cursed item to be rid of it.',
    use: REMOVE_CURSE,
    reversed: {
      name: 'Curse',
      description:
        'The creature touched saves against spells or suffers a lasting curse of the caster’s choice: at worst -4 to hit, -2 to saves, or one ability halved. A greedier curse may rebound.',
      use: CURSE,
    },
  },
  {
    id: 'wall-of-fire',
    name: 'Wall of Fire',
    class: 'MAGIC_USER',
    level: 4,
    range: '60 feet',
    duration: 'Concentration',
    area: 'Up to 1,200 square feet, in any shape',
    description:
      'Raises a sheet of flame that no one sees through and no creature of under 4 Hit Dice can cross. Others take 1d6, doubled for the undead and creatures of cold. The caster must keep still.',
    use: narrated(
      'Up to 1,200 square feet of opaque flame stand in empty space while the caster keeps still and concentrates. It bars creatures of under 4 Hit Dice. Others are burned in crossing, doubly if undead or of cold.',
      { reach: 60 },
      { 'damage for crossing': '1d6' },
    ),
  },
  {
    id: 'wall-of-ice',
    name: 'Wall of Ice',
    class: 'MAGIC_USER',
    level: 4,
    range: '120 feet',
    duration: '12 turns',
    area: 'Up to 1,200 square feet, in any shape',
    description:
      'Raises a cloudy wall, which needs support, that no creature of under 4 Hit Dice can pass. Others break through for 1d6 damage, doubled for creatures of fire.',
    use: narrated(
      'Up to 1,200 square feet of cloudy ice stand in empty space, on some support. It bars creatures of under 4 Hit Dice. Others are hurt in breaking through, doubly if of fire.',
      { reach: 120, lasts: '12 turns' },
      { 'damage for breaking through': '1d6' },
    ),
  },
  {
    id: 'wizard-eye',
    name: 'Wizard Eye',
    class: 'MAGIC_USER',
    level: 4,
    range: '240 feet',
    duration: '6 turns',
    area: 'One invisible eye',
    description:
      'An unseen eye with infravision to 60 feet drifts 120 feet a turn, and the caster sees through it by concentrating. It cannot pass through solid things.',
    use: lingering(
      'While the caster concentrates, describe what the unseen eye sees, with infravision to 60 feet. It moves 120 feet a turn within range, and passes nothing solid.',
      '6 turns',
      { reach: 240 },
    ),
  },
];
