import { refereed, saveOr } from '../../../rules/model/effects/build';
import type { Monster } from '../../../rules/model/schemas/monster';
import type { Power } from '../../../rules/model/schemas/power';
import { attack } from '../../common/monsters/attacks';
import { breath, breathing, dragonPowers, THREE_BREATHS } from '../../common/monsters/kinds';

type Figures = Pick<
  Monster,
  'description' | 'armorClass' | 'attacks' | 'morale' | 'alignments' | 'xp' | 'dragon' | 'spells'
> &
  Partial<Monster>;

function dragon(color: string, hitDice: number, breaths: readonly Power[], figures: Figures): Monster {
  return {
    id: `${color.toLowerCase()}-dragon`,
    name: `${color} Dragon`,
    family: 'Dragon',
    size: 'LARGE',
    tags: ['DRAGON', 'HUGE'],
    hitDice: `${hitDice}**`,
    movement: { walk: 90, fly: 240 },
    otherAttacks: breathing(breaths),
    numberAppearing: { dungeon: '1d4', lair: '1d4' },
    saveAs: ['FIGHTER', hitDice],
    treasure: { lair: ['H'] },

    bodyPlan: 'REPTILE',
    wings: true,
    tail: true,
    ...figures,
    powers: [...dragonPowers(breaths), ...(figures.powers ?? [])],
    description: `${figures.description} Like all its kind it is vain, loves its hoard, and loves its life more; one that talks also casts spells.`,
  };
}

const POISON_SPIT: Power = {
  name: 'Poison spit',
  description:
    'Three times a day it spits a 20-foot splash of venom up to 100 feet. All in it save against breath or die. A round later the venom is harmless.',
  use: {
    target: 'FOE',
    reach: 100,
    area: [20, 20],
    nature: ['POISON', 'BREATH'],
    effects: [saveOr('breath', { kind: 'poison' })],
  },
  limit: THREE_BREATHS,
};

export const DRAGONS: readonly Monster[] = [
  dragon('White', 6, [breath('COLD', 'cone', 80, 30)], {
    description: 'The least of dragons, a pale hunter of frozen lands that breathes a cone of killing frost.',
    tags: ['DRAGON', 'HUGE', 'FROSTY'],
    armorClass: 3,
    attacks: [attack(2, 'claw', '1d4'), attack(1, 'bite', '2d8')],
    morale: 8,
    alignments: ['NEUTRAL'],
    xp: 725,
    dragon: { talksPercent: 10, asleepPercent: 50 },
    spells: { class: 'MAGIC_USER', slots: [3] },
  }),
  dragon('Black', 7, [breath('ACID', 'line', 60, 5)], {
    description: 'A cruel dragon of swamps and marshes that spits a jet of acid.',
    armorClass: 2,
    attacks: [attack(2, 'claw', '1d4+1'), attack(1, 'bite', '2d10')],
    morale: 8,
    alignments: ['CHAOTIC'],
    xp: 1250,
    dragon: { talksPercent: 20, asleepPercent: 40 },
    spells: { class: 'MAGIC_USER', slots: [4] },
  }),
  dragon('Green', 8, [breath('GAS', 'cloud', 50, 40)], {
    description: 'A treacherous dragon of forest and jungle that breathes a cloud of chlorine.',
    armorClass: 1,
    attacks: [attack(2, 'claw', '1d6'), attack(1, 'bite', '3d8')],
    morale: 9,
    alignments: ['CHAOTIC'],
    xp: 1750,
    dragon: { talksPercent: 30, asleepPercent: 30 },
    spells: { class: 'MAGIC_USER', slots: [3, 3] },
  }),
  dragon('Blue', 9, [breath('LIGHTNING', 'line', 100, 5)], {
    description: 'An aloof dragon of deserts and plains that breathes a stroke of lightning.',
    armorClass: 0,
    attacks: [attack(2, 'claw', '1d6+1'), attack(1, 'bite', '3d10')],
    morale: 9,
    alignments: ['NEUTRAL'],
    xp: 2300,
    dragon: { talksPercent: 40, asleepPercent: 20 },
    spells: { class: 'MAGIC_USER', slots: [4, 4] },
  }),
  dragon('Red', 10, [breath('FIRE', 'cone', 90, 30)], {
    description: 'The greediest and fiercest of dragons, lairing in hills and mountains and breathing a cone of fire.',
    tags: ['DRAGON', 'HUGE', 'FIERY'],
    armorClass: -1,
    attacks: [attack(2, 'claw', '1d8'), attack(1, 'bite', '4d8')],
    morale: 10,
    alignments: ['CHAOTIC'],
    xp: 2300,
    dragon: { talksPercent: 50, asleepPercent: 10 },
    spells: { class: 'MAGIC_USER', slots: [3, 3, 3] },
  }),
  dragon('Gold', 11, [breath('FIRE', 'cone', 90, 30), breath('GAS', 'cloud', 50, 40)], {
    description:
      'A wise dragon that may help the worthy, and often goes about as a person or an animal. It breathes fire or chlorine, as it likes.',
    tags: ['DRAGON', 'HUGE', 'FIERY'],
    armorClass: -2,
    attacks: [attack(2, 'claw', '2d4'), attack(1, 'bite', '6d6')],
    morale: 10,
    alignments: ['LAWFUL'],
    xp: 2700,
    dragon: { talksPercent: 100, asleepPercent: 5 },
    spells: { class: 'MAGIC_USER', slots: [4, 4, 4] },
    powers: [refereed('Disguise', 'It can take the shape of a person or an animal.')],
  }),
  dragon('Sea', 8, [POISON_SPIT], {
    description:
      'A green, finned dragon of sunken caves that can leap from the waves and glide for six rounds. It spits deadly venom.',
    tags: ['DRAGON', 'HUGE', 'AQUATIC'],
    armorClass: 1,
    movement: { swim: 180, glide: 180 },
    attacks: [attack(1, 'bite', '3d8')],
    numberAppearing: { dungeon: '0', lair: '1d4' },
    morale: 9,
    alignments: ['NEUTRAL'],
    xp: 1750,
    dragon: { talksPercent: 20, asleepPercent: 30 },
    spells: { class: 'MAGIC_USER', slots: [3, 3] },
    powers: [refereed('Glide', 'It can stay in the air for six rounds at most.')],
  }),
];
