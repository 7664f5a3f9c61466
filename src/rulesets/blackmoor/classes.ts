import type { Notation } from '../../dice/dice';
import type { ClassLevel, ClassPower, ClassRecord, Skill, SkillScore } from '../../rules/characters/class';
import { chance, condition, onHit, referee } from '../../rules/effects/build';
import { CLERIC_SAVES, CLERIC_THAC0, THIEF_SAVES, THIEF_SKILLS } from '../basic/classes';
import { BACKSTAB, level, UNRESTRICTED, withSkills } from '../common/classes';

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

// ruling: monk-surprise
function alertness(from: number, sides: number): ClassPower {
  const description = `Surprised 1 time in ${sides}, or twice as often by very quiet foes.`;
  return { name: 'Alertness', level: from, description, traits: [{ kind: 'alert', upTo: 1, sides, overrides: true }] };
}

// rulings: monk-stun-kill, monk-saves, monk-esp, monk-quivering-palm
const MONK_POWERS: readonly ClassPower[] = [
  {
    name: 'Stunning blow',
    level: 1,
    description: 'An open-hand hit by 5 or more stuns for 3d4 rounds (75%) or kills (25%).',
    traits: [onHit(chance(75, condition('STUNNED', '3d4 rounds'), { kind: 'kill' }), { with: 'unarmed', margin: 5 })],
  },
  {
    name: 'Dodge missiles',
    level: 1,
    description: 'Avoids a missile with a save against death ray, or a magic missile with one against spells.',
    traits: [
      { kind: 'dodge', to: ['MISSILE'], save: 'death' },
      { kind: 'dodge', to: ['MAGIC_MISSILE'], save: 'spells' },
    ],
  },
  {
    name: 'Evasion',
    level: 1,
    description: 'A successful save leaves the monk wholly unharmed.',
    traits: [{ kind: 'evasion' }],
  },
  alertness(3, 6),
  { name: 'Speak with animals', level: 4, referee: 'OTHER', description: 'Talks with animals at will.' },
  alertness(5, 8),
  { name: 'Slow fall', level: 5, referee: 'OTHER', description: 'Falls 20 feet unhurt when a wall is within 2 feet.' },
  {
    name: 'Feign death',
    level: 5,
    description: 'Passes for a corpse for 1d6 turns per level.',
    use: { target: 'SELF', effects: [referee('The monk seems dead to any test.', { 'turns for each level': '1d6' })] },
  },
  {
    name: 'Closed mind',
    level: 6,
    referee: 'OTHER',
    description: 'The chance that ESP reads the monk is 16 minus the monk’s level, in percent.',
  },
  alertness(7, 10),
  {
    name: 'Self-healing',
    level: 7,
    description: 'Once a day, regains 1d6 hit points plus 1 for each level above 6.',
    use: { target: 'SELF', effects: [{ kind: 'heal', dice: '1d6-6', plusLevel: true }] },
    limit: { times: 1, per: '1 day' },
  },
  {
    name: 'Evasion',
    level: 8,
    description: 'A successful save leaves the monk unharmed, and a failed one still halves damage.',
    traits: [{ kind: 'evasion', halfOnFailure: true }],
  },
  { name: 'Slow fall', level: 8, referee: 'OTHER', description: 'Falls 40 feet unhurt when a wall is within 4 feet.' },
  { name: 'Speak with plants', level: 8, referee: 'OTHER', description: 'Talks with plants at will.' },
  { name: 'Iron will', level: 8, referee: 'OTHER', description: 'Cannot be hypnotized or swayed by suggestion.' },
  {
    name: 'Free spirit',
    level: 10,
    referee: 'OTHER',
    description: 'No quest or geas binds the monk, who meets telepathy as if of Intelligence 18.',
  },
  {
    name: 'Slow fall',
    level: 11,
    referee: 'OTHER',
    description: 'Falls any distance unhurt when a wall is within 6 feet.',
  },
  {
    name: 'Quivering palm',
    level: 13,
    description:
      'Once a week, an open-hand hit on a creature of no more Hit Dice lets the monk will it dead within a day per level.',
    use: { target: 'FOE', hitRoll: true, only: { upToHitDice: 'OWN' }, effects: [{ kind: 'kill' }] },
    limit: { times: 1, per: '7 days' },
  },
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
  ],
  kit: { essentials: [], weapons: ['sword', 'dagger'], missileWeapons: ['crossbow', 'dagger'] },
};

export const CLASSES: readonly ClassRecord[] = [MONK, ASSASSIN];
