/** Monsters that come in several sizes, each its own record (ruling: variable-hit-dice). */
import { slug } from '../../../core/words';
import { damage, harmedOnlyBy, ifTarget, onHit, power, refereed } from '../../../rules/model/effects/build';
import type { Monster } from '../../../rules/model/schemas/monster';
import { attack, byWeapon, or } from '../../common/monsters/attacks';
import { GARLIC, vampirePowers } from '../../common/monsters/kinds';
import { energyDrain, spawn } from '../../common/monsters/powers';
import { hellhound, hydra, sized, vampire } from '../../common/monsters/sized';
import { habits, NOISELESS } from './notes';
import { STAMPEDE } from './stampede';

/** One record for each XP value, with Hit Dice counting up from `least`. */
function sizes(least: number, xp: readonly number[], record: (hitDice: number) => Omit<Monster, 'xp'>): Monster[] {
  return xp.map((each, index) => ({ ...record(least + index), xp: each }));
}

const HELLHOUNDS = sizes(3, [50, 125, 300, 500, 850], (hitDice) => ({
  ...hellhound(hitDice),
  armorClass: 4,
  hitDice: `${hitDice}*`,
  movement: { walk: 120 },
  numberAppearing: { dungeon: '2d4', lair: '2d4' },
  saveAs: ['FIGHTER', hitDice],
  morale: 9,
  treasure: { lair: ['C'] },
  alignments: ['CHAOTIC'],
}));

const HYDRAS = sizes(5, [175, 275, 450, 650, 900, 900, 1100, 1100], (heads) => ({
  ...hydra(heads),
  aliases: [...(hydra(heads).aliases ?? []), 'Sea Hydra', 'Aquatic Hydra'],
  powers: [
    ...(hydra(heads).powers ?? []),
    refereed('Sea hydra', 'A sea hydra has the same figures, and swims instead of walking.'),
  ],
  armorClass: 5,
  hitDice: String(heads),
  movement: { walk: 120 },
  numberAppearing: { dungeon: '1', lair: '1' },
  saveAs: ['FIGHTER', heads],
  morale: 9,
  treasure: { lair: ['B'] },
  alignments: ['NEUTRAL'],
}));

const VAMPIRE_POWERS = vampirePowers(
  energyDrain(2, true),
  [
    { monsterId: 'rat', number: '1d10*10' },
    { monsterId: 'giant-rat', number: '5d4' },
    { monsterId: 'bat', number: '1d10*10' },
    { monsterId: 'giant-bat', number: '3d6' },
    { monsterId: 'wolf', number: '3d6' },
    { monsterId: 'dire-wolf', number: '2d4' },
  ],
  NOISELESS,
  GARLIC,
  spawn('3 days', true),
  refereed('Shuns light', 'In a continual light it attacks at -4. A holy symbol keeps it 10 feet off.', 'FIGHT'),
);

const VAMPIRES = sizes(7, [1250, 1750, 2300], (hitDice) => ({
  ...vampire(hitDice),
  armorClass: 2,
  hitDice: `${hitDice}**`,
  movement: { walk: 120 },
  numberAppearing: { dungeon: '1d4', lair: '1d6' },
  saveAs: ['FIGHTER', hitDice],
  morale: 11,
  treasure: { lair: ['F'] },
  alignments: ['CHAOTIC'],
  powers: VAMPIRE_POWERS,
}));

const VETERANS = sizes(1, [10, 20, 35], (level) => ({
  ...sized('Veteran', `Level ${level}`),
  description: `A level ${level} fighter in plate and shield, on the way to a war or back from one. A band may be all of one level and alignment, or mixed.`,
  size: 'MEDIUM',
  tags: ['PERSON', 'HUMAN'],
  armorClass: 2,
  hitDice: String(level),
  movement: { walk: 60 },
  attacks: [byWeapon('1d8')],
  numberAppearing: { dungeon: '2d4', lair: '2d6' },
  saveAs: ['FIGHTER', level],
  thac0: 19,
  morale: 9,
  treasure: { carried: ['V'] },
  powers: [habits('A band may share one level and alignment, or each may have its own.')],
  alignments: ['LAWFUL', 'NEUTRAL', 'CHAOTIC'],
  bodyPlan: 'HUMANOID',
}));

const INSECT_SWARMS = sizes(2, [20, 35, 75], (hitDice) => ({
  ...sized('Insect Swarm', `${hitDice} HD`),
  description:
    'A cloud or carpet of stinging insects, 10 feet by 30, that hurts everyone in it and cannot be fought with weapons. Smoke drives it off, and once hurt it pursues as long as it can see.',
  size: 'LARGE',
  armorClass: 7,
  hitDice: String(hitDice),
  movement: { walk: 30, fly: 60 },
  attacks: [attack(1, 'swarm', '2', { automatic: true })],
  numberAppearing: { dungeon: '1', lair: '1d3' },
  saveAs: ['FIGHTER', 0],
  morale: 11,
  treasure: {},
  alignments: ['NEUTRAL'],
  powers: [
    power(
      'Stings',
      'It needs no hit roll, and does 2 more to anyone without armor.',
      onHit(ifTarget({ none: ['ARMORED'] }, damage('2'))),
    ),
    power('Needs fire or cold', 'Only fire, bitter cold and the sleep spell affect it.', harmedOnlyBy('FIRE', 'COLD')),
    refereed(
      'Escaping it',
      'It stings everyone in 10 feet by 30. Swatting halves the damage, as does leaving, after which it takes 3 rounds to be rid of the insects, or 1 under water. Smoke drives it off. Once hurt, it pursues as long as it can see.',
      'FIGHT',
    ),
  ],
  bodyPlan: null,
}));

const HERDS = [
  {
    name: 'Small Herd Animal (1 HD)',
    plural: 'Small Herd Animals (1 HD)',
    such: 'An antelope, deer or goat',
    hitDice: 1,
    butt: '1d4',
    xp: 10,
  },
  {
    name: 'Small Herd Animal (2 HD)',
    plural: 'Small Herd Animals (2 HD)',
    such: 'An antelope, deer or goat',
    hitDice: 2,
    butt: '1d4',
    xp: 20,
  },
  { name: 'Medium Herd Animal', such: 'A caribou or wild ox', hitDice: 3, butt: '1d6', xp: 35 },
  { name: 'Large Herd Animal', such: 'An elk or moose', hitDice: 4, butt: '1d8', xp: 75 },
];

const HERD_ANIMALS = HERDS.map(({ name, plural, such, hitDice, butt, xp }): Monster => ({
  id: slug(name),
  name,
  plural,
  aliases: ['Antelope'],
  sizeOf: 'herd animal',
  description: `${such}. One in four is a male with 1d4 more hit points, which stands and butts while the females and young run.`,
  size: hitDice > 2 ? 'LARGE' : 'MEDIUM',
  tags: ['ANIMAL'],
  armorClass: 7,
  hitDice: String(hitDice),
  movement: { walk: 240 },
  attacks: [attack(1, 'butt', butt)],
  otherAttacks: [or(attack(1, 'trample', '1d20'))],
  numberAppearing: { dungeon: '0', lair: '3d10' },
  saveAs: ['FIGHTER', Math.ceil(hitDice / 2)],
  morale: 5,
  treasure: {},
  alignments: ['NEUTRAL'],
  xp,
  powers: [
    STAMPEDE,
    refereed(
      'Herd',
      'Among three or more, one in four is a male, with 1d4 more hit points. The rest do not butt, and flee; the young have half the hit points.',
      'FIGHT',
    ),
  ],
  bodyPlan: 'REPTILE',
  tail: true,
}));

export const SIZED: readonly Monster[] = [
  ...HELLHOUNDS,
  ...HYDRAS,
  ...VAMPIRES,
  ...VETERANS,
  ...INSECT_SWARMS,
  ...HERD_ANIMALS,
];
