import { condition, damage, ifTarget, poison, referee, saveOr } from '../../../rules/model/effects/build';
import type { Effect } from '../../../rules/model/schemas/effect';
import type { Spell } from '../../../rules/model/schemas/spell';
import { holding, narrated } from '../../common/spells';

const TELEPORTED: readonly Effect[] = [
  condition('REMOVED'),
  referee(
    'It goes any distance, with a full load, to known and open ground. It arrives safely on up to 50 for a place seen once or twice, scried or described; 80 for one often visited or scried for weeks; and 95 for one studied in person. On up to 75, 90 or 99 it is too high and falls, or dies if that spot is solid. Past that it is underground and dead.',
    { 'arrival roll': '1d100', 'feet too high, if so': '1d10*10' },
  ),
];

export const MAGIC_USER_5: readonly Spell[] = [
  {
    id: 'animate-dead',
    name: 'Animate Dead',
    class: 'MAGIC_USER',
    level: 5,
    range: '60 feet',
    duration: 'Permanent',
    area: '1 Hit Die of undead per caster level',
    description:
      'Bones and corpses rise and obey until slain or dispelled. A skeleton has armor class 7 and the Hit Dice that it had in life; a zombie has armor class 8 and one die more. Neither keeps any level or power.',
    use: {
      target: 'SELF',
      reach: 60,
      effects: [
        {
          ...referee(
            'The dead at hand rise and obey until slain or dispelled. A skeleton has Armor Class 7 and its Hit Dice in life; a zombie has 8 and one die more. A character counts as 1 Hit Die, and none keeps any power.',
          ),
          pastLevel: { 'Hit Dice in all': 0 },
        },
      ],
    },
  },
  {
    id: 'cloudkill',
    name: 'Cloudkill',
    class: 'MAGIC_USER',
    level: 5,
    range: '30 feet',
    duration: '6 turns',
    area: 'A cloud 30 feet across',
    description:
      'A heavy, poisonous fog does 1 damage a round, and a creature of under 5 Hit Dice saves against death each round or dies. It rolls 20 feet a round with the wind, or away from the caster, and sinks into hollows.',
    use: {
      target: 'FOE',
      reach: 30,
      area: [30, 30],
      nature: ['POISON', 'GAS'],
      lasts: '6 turns',
      effects: [damage('1'), ifTarget({ underHitDice: '5' }, poison())],
      note: 'The cloud works again each round on whoever stays in it. It drifts 20 feet a round with the wind, or else away from the caster, and sinks into hollows.',
    },
  },
  {
    id: 'conjure-elemental',
    name: 'Conjure Elemental',
    class: 'MAGIC_USER',
    level: 5,
    range: '240 feet',
    duration: 'Until dismissed or slain',
    area: 'One elemental of 16 Hit Dice',
    description:
      'Calls an elemental from a great mass of its element, one of each kind a day. It obeys while the caster concentrates and moves at no more than half speed, and turns on the caster for good if that lapses.',
    use: {
      target: 'SELF',
      reach: 240,
      effects: [
        {
          kind: 'summon',
          monsters: ['air', 'earth', 'fire', 'water'].map((element) => ({
            monsterId: `${element}-elemental-conjured`,
            number: '1',
          })),
          concentration: true,
        },
      ],
      note: 'It needs a great mass of its element at hand: change its kind to suit. Each element answers once a day. The caster may move at half speed, and dismiss it while in control.',
    },
  },
  {
    id: 'contact-higher-plane',
    name: 'Contact Higher Plane',
    class: 'MAGIC_USER',
    level: 5,
    range: 'The caster',
    duration: 'One conversation',
    area: 'The caster',
    description:
      'Once a week the caster picks a plane from 3 to 12 and asks that many yes-or-no questions. At plane 3 the power does not know 75% of answers, is truthful in 50%, and drives the caster mad 5% of the time. Each plane higher adds 5% to truth and to madness, while ignorance runs 70, 65, 60, 50, 40, 30, 20, 10 and 5%. Madness lasts a week per plane, and is 5% less likely per caster level above 11.',
    use: narrated(
      'Once a week the caster picks a plane from 3 to 12, and asks that many yes-or-no questions. From plane 3 up, an answer is unknown 75, 70, 65, 60, 50, 40, 30, 20, 10 or 5% of the time. At plane 3 it is true 50% of the time and madness has 5%; each plane higher adds 5% to both. Madness is 5% less likely per caster level above 11, and lasts a week per plane.',
      {},
      { 'roll for madness': '1d100' },
    ),
  },
  {
    id: 'feeblemind',
    name: 'Feeblemind',
    class: 'MAGIC_USER',
    level: 5,
    range: '240 feet',
    duration: 'Permanent',
    area: 'One magic-user or elf',
    description:
      'A caster of arcane spells saves against spells at -4 or can neither cast nor think clearly until the spell is dispelled.',
    use: {
      target: 'FOE',
      reach: 240,
      needsSight: true,
      only: { any: ['ARCANE'] },
      effects: [saveOr('spells', condition('FEEBLEMINDED'), { modifier: -4 })],
    },
  },
  {
    id: 'hold-monster',
    name: 'Hold Monster',
    class: 'MAGIC_USER',
    level: 5,
    range: '120 feet',
    duration: '6 turns + 1 turn per level',
    area: '1d4 creatures, or one',
    description:
      'Freezes any creatures but the undead, each of which may save against spells. A lone target saves at -2.',
    use: holding(120, '6 turns + 1/level', { none: ['UNDEAD'] }),
  },
  {
    id: 'magic-jar',
    name: 'Magic Jar',
    class: 'MAGIC_USER',
    level: 5,
    range: 'The caster',
    duration: 'Until the caster returns',
    area: 'An object within 30 feet; hosts within 120',
    description:
      'The caster’s spirit enters an object, leaving the body senseless, and from there may possess a creature that fails to save against spells, though not use its spells. A slain host or dispel evil sends the spirit back to the jar. Breaking the jar kills a spirit inside it and strands one outside; losing the body strands it too.',
    use: narrated(
      'The caster’s body lies senseless, and the spirit is in the jar until it goes home. It may possess a creature within 120 feet that fails to save against spells, but not use its spells; one who saves is safe for a turn. A slain host or Dispel Evil sends it back to the jar. Breaking the jar kills a spirit inside and strands one in a host. Losing the body strands it too.',
      { reach: 30 },
    ),
  },
  {
    id: 'pass-wall',
    name: 'Pass-Wall',
    class: 'MAGIC_USER',
    level: 5,
    range: '30 feet',
    duration: '3 turns',
    area: 'Rock or stone',
    description: 'Opens a tunnel 5 feet wide and up to 10 deep, which closes when the spell ends.',
    use: narrated('A tunnel 5 feet wide and up to 10 deep stands open in the rock.', { reach: 30, lasts: '3 turns' }),
  },
  {
    id: 'telekinesis',
    name: 'Telekinesis',
    class: 'MAGIC_USER',
    level: 5,
    range: '120 feet',
    duration: 'Concentration, up to 6 rounds',
    area: '200 coins of weight per caster level',
    description:
      'Moves an object, or a creature that fails to save against spells, 20 feet a round in any direction. It falls if the caster is distracted.',
    use: narrated(
      'Move up to 200 coins of weight per caster level, 20 feet a round in any direction. A creature saves against spells. The load falls if concentration breaks.',
      { reach: 120, lasts: '6 rounds' },
    ),
  },
  {
    id: 'teleport',
    name: 'Teleport',
    class: 'MAGIC_USER',
    level: 5,
    range: '10 feet',
    duration: 'Instant',
    area: 'The caster or one creature, with its load',
    description:
      'Sends a creature any distance to open ground that the caster knows; the unwilling may save against spells. On d100 it arrives safely up to 50 for a place barely known, 80 for a familiar one and 95 for one closely studied. Up to 75, 90 or 99 it is 1d10 x 10 feet too high; past that it is underground and dead.',
    use: {
      target: 'FOE',
      reach: 10,
      effects: [saveOr('spells', TELEPORTED, { ifUnwilling: true })],
      unaimed: TELEPORTED,
    },
  },
  {
    id: 'transmute-rock-to-mud',
    name: 'Transmute Rock to Mud',
    aliases: ['Rock to Mud'],
    class: 'MAGIC_USER',
    level: 5,
    range: '120 feet',
    duration: '3d6 days',
    area: 'Up to 3,000 square feet, 10 feet deep',
    description: 'Rock becomes a mire in which creatures move at a tenth of their speed and may stick fast.',
    use: narrated(
      'Up to 3,000 square feet of rock are mud to a depth of 10 feet. Creatures in it move at a tenth of their speed, and may stick.',
      { reach: 120, lasts: '3d6 days' },
    ),
    reversed: {
      name: 'Transmute Mud to Rock',
      description: 'The same volume of mud becomes rock for good.',
      use: narrated('Up to 3,000 square feet of mud, 10 feet deep, are rock for good.', { reach: 120 }),
    },
  },
  {
    id: 'wall-of-stone',
    name: 'Wall of Stone',
    class: 'MAGIC_USER',
    level: 5,
    range: '60 feet',
    duration: 'Permanent',
    area: '1,000 cubic feet, in any shape',
    description: 'Raises a wall of solid rock in empty space. It must rest on something.',
    use: narrated('A wall of 1,000 cubic feet of rock, in any shape, stands in empty space on some support.', {
      reach: 60,
    }),
  },
];
