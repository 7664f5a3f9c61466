/** Monsters that come in several sizes, each its own record (ruling: variable-hit-dice). */
import { refereed } from '../../../rules/model/effects/build';
import type { Monster } from '../../../rules/model/schemas/monster';
import { vampirePowers } from '../../common/monsters/kinds';
import { energyDrain, SILENT, spawn } from '../../common/monsters/powers';
import { hellhound, hydra, vampire } from '../../common/monsters/sized';

/** One record for each XP value, with Hit Dice counting up from `least`. */
function sizes(least: number, xp: readonly number[], record: (hitDice: number) => Omit<Monster, 'xp'>): Monster[] {
  return xp.map((each, index) => ({ ...record(least + index), xp: each }));
}

const HELLHOUNDS = sizes(3, [65, 175, 425, 725, 1250], (hitDice) => ({
  ...hellhound(hitDice),
  armorClass: 4,
  hitDice: `${hitDice}**`,
  movement: { walk: 120 },
  numberAppearing: { dungeon: '2d4', lair: '2d4' },
  saveAs: ['FIGHTER', hitDice],
  morale: 9,
  treasure: { lair: ['C'] },
  alignments: ['CHAOTIC'],
}));

const RARE_HYDRAS = refereed(
  'Rare breeds',
  'One that guards a special treasure may have a poisonous bite, or breathe fire for 8 points a head.',
);

// ruling: xp-hydra
const HYDRAS = sizes(5, [175, 275, 450, 650, 900, 900, 1100, 1100], (heads) => ({
  ...hydra(heads),
  powers: [...(hydra(heads).powers ?? []), RARE_HYDRAS],
  armorClass: 5,
  hitDice: String(heads),
  movement: { walk: 120 },
  numberAppearing: { dungeon: '1', lair: '1' },
  saveAs: ['FIGHTER', heads],
  morale: 11,
  treasure: { lair: ['B'] },
  alignments: ['NEUTRAL'],
}));

const VAMPIRE_POWERS = vampirePowers(
  energyDrain(2),
  [
    { monsterId: 'rat', number: '10d10' },
    { monsterId: 'giant-rat', number: '5d4' },
    { monsterId: 'bat', number: '10d10' },
    { monsterId: 'giant-bat', number: '3d6' },
    { monsterId: 'wolf', number: '3d6' },
    { monsterId: 'dire-wolf', number: '2d4' },
  ],
  refereed('Garlic', 'Each round it saves against poison, or keeps 10 feet from any garlic.', 'FIGHT'),
  spawn('3 days'),
  SILENT,
  refereed('Servants', 'Only creatures within 300 feet answer its call, or 300 yards outdoors.'),
);

const VAMPIRES = sizes(7, [1250, 1750, 2300], (hitDice) => ({
  ...vampire(hitDice),
  armorClass: 2,
  hitDice: `${hitDice}**`,
  movement: { walk: 120, fly: 180 },
  numberAppearing: { dungeon: '1d4', lair: '1d6' },
  saveAs: ['FIGHTER', hitDice],
  morale: 11,
  treasure: { lair: ['F'] },
  alignments: ['CHAOTIC'],
  powers: VAMPIRE_POWERS,
}));

export const SIZED: readonly Monster[] = [...HELLHOUNDS, ...HYDRAS, ...VAMPIRES];
