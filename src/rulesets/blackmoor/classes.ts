import type { Notation } from '../../dice/dice';
import type { Skill } from '../../rules/model/kinds';
import type { ClassLevel, ClassRecord, SkillScore } from '../../rules/model/schemas/class';
import { CLERIC_SAVES, CLERIC_THAC0, THIEF_SAVES, THIEF_SKILLS } from '../basic/classes';
import { BACKSTAB, level, UNRESTRICTED, withSkills } from '../common/classes';
import { MONK_POWERS } from './monk-powers';

const FIRST_CONTESTED_LEVEL = 7;

// ruling: monk-thief-bonuses
const PRACTICED: readonly Skill[] = ['OPEN_LOCKS', 'REMOVE_TRAPS', 'MOVE_SILENTLY', 'HIDE_IN_SHADOWS'];

function monkSkills(thief: readonly SkillScore[]): SkillScore[] {
  return thief
    .filter(({ skill }) => skill !== 'PICK_POCKETS') // ruling: monk-other-skills
    .map((each) => (PRACTICED.includes(each.skill) ? { ...each, score: each.score + 10 } : each));
}

function monk(
  rank: number,
  title: string,
  xp: number,
  speed: number,
  armorClass: number,
  attackRate: number,
  openHand: Notation,
): ClassLevel {
  const weaponDamageBonus = Math.floor(rank / 2); // ruling: monk-weapon-bonus
  return {
    ...level(title, xp),
    martialArts: { speed, armorClass, attackRate, openHand, weaponDamageBonus },
    ...(rank >= FIRST_CONTESTED_LEVEL && { duel: 'TO_KEEP' }),
  };
}

// Level, title, XP, feet per turn, armor class, attacks a round, open hand (ruling: monk-table-columns).
const MONK_LEVELS = [
  monk(1, 'Novice', 0, 120, 9, 1, '1d4'),
  monk(2, 'Initiate', 2_500, 130, 8, 1, '1d4+1'),
  monk(3, 'Disciple', 5_000, 140, 8, 1, '1d6'),
  monk(4, 'Immaculate', 10_000, 150, 7, 1.5, '1d8'),
  monk(5, 'Master', 25_000, 160, 6, 1.5, '1d10'),
  monk(6, 'Grand Master', 50_000, 170, 5, 2, '1d12'),
  monk(7, 'Grand Master of Dragons', 100_000, 180, 4, 2, '2d8'),
  monk(8, 'Grand Master of the North Wind', 200_000, 190, 3, 2, '3d6'),
  monk(9, 'Grand Master of the West Wind', 300_000, 200, 2, 2.5, '2d10'),
  monk(10, 'Grand Master of the South Wind', 450_000, 220, 1, 2.5, '2d12'),
  monk(11, 'Grand Master of the East Wind', 600_000, 240, 1, 3, '3d8'),
  monk(12, 'Grand Master of Winter', 850_000, 260, 0, 3, '3d10'),
  monk(13, 'Grand Master of Autumn', 1_100_000, 280, 0, 3, '5d6'),
  monk(14, 'Grand Master of Summer', 1_400_000, 300, -1, 3, '4d8'),
  monk(15, 'Grand Master of Spring', 1_750_000, 320, -2, 4, '3d12'),
  monk(16, 'Grand Master of Flowers', 2_500_000, 340, -3, 4, '4d10'),
];

const MONK: ClassRecord = {
  ...UNRESTRICTED,
  id: 'monk',
  name: 'Monk',
  class: 'MONK',
  supplement: 'BLACKMOOR',
  description:
    'An unarmored ascetic whose speed, guard and bare hands improve with every level. Each rank above the sixth has one holder, who must be beaten for it.',
  primeRequisites: ['wisdom'], // ruling: bm-prime-requisites
  minimumScores: { strength: 12, wisdom: 15, dexterity: 15 },
  tradesFrom: ['intelligence', 'strength'],
  hitDie: 4, // ruling: monk-hit-dice
  levels: withSkills(MONK_LEVELS, THIEF_SKILLS.map(monkSkills)),
  thac0: CLERIC_THAC0, // ruling: bm-combat-tables
  saves: CLERIC_SAVES,
  alignments: [
    { upTo: 75, alignment: 'LAWFUL' },
    { upTo: 95, alignment: 'NEUTRAL' },
    { upTo: 100, alignment: 'CHAOTIC' },
  ],
  armor: 'NONE',
  shield: false,
  // rulings: monk-magic-items, monk-treasure
  magicItems: {
    asClass: 'THIEF',
    categories: ['SWORD', 'WEAPON', 'RING', 'MISCELLANEOUS'],
    mostWeapons: 3,
    mostOthers: 4,
  },
  followers: { fromLevel: 6, classes: ['MONK', 'FIGHTER'] }, // ruling: bm-follower-limit
  keepsGoldPerLevel: 200, // ruling: monk-upkeep
  powers: MONK_POWERS,
  kit: { essentials: [], weapons: ['spear'], missileWeapons: ['short-bow', 'sling'] },
};

const ASSASSIN_LEVELS: readonly ClassLevel[] = [
  level('Apprentice', 0),
  level('Killer', 1_500),
  level('Murderer', 3_000),
  level('Slayer', 6_000),
  level('Cutthroat', 12_000),
  level('Dacoit', 24_000),
  level('Thug', 48_000),
  level('Executioner', 100_000),
  level('Assassin', 175_000),
  level('Senior Assassin', 275_000),
  level('Expert Assassin', 400_000),
  level('Chief Assassin', 550_000),
  level('Prime Assassin', 750_000), // ruling: assassin-prime-level
  { ...level('Guildmaster of Assassins', 750_000), duel: 'TO_GAIN' }, // ruling: assassin-guildmaster
];

const ASSASSIN: ClassRecord = {
  ...UNRESTRICTED,
  id: 'assassin',
  name: 'Assassin',
  class: 'ASSASSIN',
  supplement: 'BLACKMOOR',
  description:
    'A Neutral guild killer who works by disguise and poison, uses any weapon, and has the skills of a thief two levels lower.',
  primeRequisites: ['strength', 'intelligence', 'dexterity'],
  minimumScores: { strength: 12, intelligence: 12, dexterity: 12 },
  tradesFrom: ['wisdom'],
  hitDie: 6,
  levels: withSkills(ASSASSIN_LEVELS, [[], [], ...THIEF_SKILLS]), // ruling: assassin-thief-skills
  thac0: CLERIC_THAC0,
  saves: THIEF_SAVES,
  alignments: [{ upTo: 1, alignment: 'NEUTRAL' }],
  alignmentTonguesAt: [16, 18],
  armor: 'LEATHER',
  magicItems: { asClass: 'THIEF' },
  followers: { fromLevel: 14, most: 50, classes: ['ASSASSIN'], highestLevel: 1 },
  powers: [
    BACKSTAB,
    {
      name: 'Assassination',
      level: 1,
      description: 'Kills a marked victim for a fee, on a percentage that goes by both their levels.',
    },
    {
      name: 'Disguise',
      level: 1,
      description: 'Passes for someone else, with a daily chance of about 5% of being seen through.',
    },
    {
      name: 'Poison use',
      level: 1,
      description: 'May poison a blade, though anyone within 10 feet may notice and attack in a fury.',
    },
    {
      name: 'Poisoned fare',
      level: 1,
      referee: 'OTHER',
      description:
        'To poison food or drink it must first get near it, in disguise or as a servant. The referee judges the attempt.',
    },
    {
      name: 'Guild',
      level: 1,
      referee: 'OTHER',
      description:
        'Belongs to the only guild of a large city, or of some 2,500 square miles. It may keep as many hirelings as its Charisma would allow another class followers.',
    },
    {
      name: 'Guildmaster',
      level: 14,
      referee: 'OTHER',
      description: 'Heads one guild and no more, and may build a stronghold or rule a barony.',
    },
  ],
  kit: { essentials: [], weapons: ['sword', 'dagger'], missileWeapons: ['crossbow', 'dagger'] },
};

export const CLASSES: readonly ClassRecord[] = [MONK, ASSASSIN];
