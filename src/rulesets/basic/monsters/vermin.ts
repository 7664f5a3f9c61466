import { chance, condition, modifier, onHit, power, refereed, saveOr } from '../../../rules/model/effects/build';
import type { Monster } from '../../../rules/model/schemas/monster';
import { attack } from '../../common/monsters/attacks';
import { bloodSucking, CLIMBER, PARALYSIS, partly } from '../../common/monsters/powers';

const DISEASE = power(
  'Disease',
  'One bite in twenty is infected. A victim who fails to save against poison has 1 chance in 4 of dying in 1d6 days, and otherwise spends a month in bed.',
  onHit(chance(5, saveOr('death', chance(25, condition('DISEASED', '1d6 days'), condition('BEDRIDDEN', '30 days'))))),
);

const TIMID = refereed(
  'Timid',
  'Rats fight only for their lair or for a summoner, and run from fire unless a summoner drives them on. One that proves diseased is worth 6 XP.',
  'FIGHT',
);

export const VERMIN: readonly Monster[] = [
  {
    id: 'carrion-crawler',
    name: 'Carrion Crawler',
    aliases: ['Carcass Crawler'],
    description:
      'A nine-foot, many-legged scavenger that runs along walls and ceilings. The eight feelers round its mouth paralyze without wounding, and left in peace it eats a victim in three turns.',
    size: 'LARGE',
    armorClass: 7,
    hitDice: '3+1*',
    movement: { walk: 120 },
    attacks: [attack(8, 'tentacle')],
    numberAppearing: { dungeon: '1d4', lair: '1d4' },
    saveAs: ['FIGHTER', 2],
    morale: 9,
    treasure: { lair: ['B'] },
    alignments: ['NEUTRAL'],
    xp: 75,
    powers: [
      PARALYSIS,
      CLIMBER,
      refereed('Feeds', 'Left in peace, it eats a paralyzed victim in three turns.', 'FIGHT'),
    ],
    bodyPlan: 'INSECT',
  },
  {
    id: 'giant-leech',
    name: 'Giant Leech',
    plural: 'Giant Leeches',
    aliases: ['Leech'],
    description:
      'A yard-long bloodsucker of swamps and pools. Once its mouth has fastened on, only killing it gets it off.',
    size: 'SMALL',
    tags: ['ANIMAL', 'AQUATIC', 'GIANT_ANIMAL'],
    armorClass: 7,
    hitDice: '6',
    movement: { walk: 90 },
    attacks: [attack(1, 'bite', '1d6')],
    numberAppearing: { dungeon: '0', lair: '1d4' },
    saveAs: ['FIGHTER', 3],
    morale: 10,
    treasure: {},
    alignments: ['NEUTRAL'],
    xp: 275,
    powers: [bloodSucking('1d6')],
    bodyPlan: 'SNAKE',
  },
  {
    id: 'rat',
    name: 'Rat',
    aliases: ['Normal Rat'],
    family: 'Rat',
    description:
      'Common vermin that swim well, fear fire, and fight only for their nest or when summoned. They swarm over one victim in packs of ten, and some carry disease.',
    size: 'SMALL',
    tags: ['ANIMAL'],
    armorClass: 9,
    hitDice: '1 hp',
    movement: { walk: 60, swim: 30 },
    attacks: [attack(1, 'bite', '1d6')],
    numberAppearing: { dungeon: '5d10', lair: '2d10' },
    saveAs: ['FIGHTER', 0],
    morale: 5,
    treasure: { lair: ['L'] },
    alignments: ['NEUTRAL'],
    xp: 2,
    powers: [
      partly(
        power('Pack', 'Each pack of up to ten makes one attack.', { kind: 'pack', size: 10 }),
        'It often bears its victim to the ground.',
      ),
      DISEASE,
      TIMID,
    ],
    bodyPlan: 'REPTILE',
    tail: true,
  },
  {
    id: 'giant-rat',
    name: 'Giant Rat',
    family: 'Rat',
    description:
      'A yard-long rat of dark corners and places where the undead walk. It swims well, fears fire, and may carry disease in its bite.',
    size: 'SMALL',
    tags: ['ANIMAL', 'GIANT_ANIMAL'],
    armorClass: 7,
    hitDice: '1/2',
    movement: { walk: 120, swim: 60 },
    attacks: [attack(1, 'bite', '1d3')],
    numberAppearing: { dungeon: '3d6', lair: '3d10' },
    saveAs: ['FIGHTER', 0],
    morale: 8,
    treasure: { lair: ['C'] },
    alignments: ['NEUTRAL'],
    xp: 5,
    powers: [DISEASE, TIMID],
    bodyPlan: 'REPTILE',
    tail: true,
  },
  {
    id: 'stirge',
    name: 'Stirge',
    description:
      'A feathered bloodsucker with a needle of a beak. It dives on a victim, digs in, and drinks until one of them is dead.',
    size: 'SMALL',
    tags: ['BIRD'],
    armorClass: 7,
    hitDice: '1*',
    movement: { walk: 30, fly: 180 },
    attacks: [attack(1, 'beak', '1d3')],
    numberAppearing: { dungeon: '1d10', lair: '3d6' },
    saveAs: ['FIGHTER', 2],
    morale: 9,
    treasure: { lair: ['L'] },
    alignments: ['NEUTRAL'],
    xp: 13,
    powers: [
      bloodSucking('1d3'),
      partly(
        power('Dive', 'Its first attack is at +2.', modifier({ hit: 2, when: 'FIRST_ATTACK' })),
        'Give it a modifier of +2 again whenever it flies at a new foe.',
      ),
    ],
    bodyPlan: 'AVIAN',
    wings: true,
  },
];
