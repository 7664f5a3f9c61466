import type { ClassRecord } from '../../rules/model/schemas/class';
import {
  CLERIC,
  DWARF,
  ELF,
  FIGHTER,
  HALFLING,
  level,
  MAGIC_USER,
  percentSkills,
  savesTo,
  thac0Every,
  THIEF,
  withSkills,
} from '../common/classes';

// Rows past level 5 serve monsters, monks and assassins (rulings: saves-above-5, bm-combat-tables).
export const CLERIC_THAC0 = thac0Every(4, 19, 17, 15, 13);
export const CLERIC_SAVES = [
  savesTo(4, 11, 12, 14, 16, 15),
  savesTo(8, 9, 10, 12, 14, 13),
  savesTo(12, 7, 8, 10, 12, 11),
  savesTo(16, 6, 7, 8, 10, 9),
];
export const THIEF_SAVES = [
  savesTo(4, 13, 14, 13, 16, 15),
  savesTo(8, 11, 12, 11, 14, 13),
  savesTo(12, 9, 10, 9, 12, 11),
  savesTo(16, 7, 8, 7, 10, 9),
];

// Locks, find traps, remove traps, pockets, silence, climb, hide, hear (ruling: thief-hide-values).
export const THIEF_SKILLS = [
  percentSkills(15, 10, 10, 20, 20, 87, 10, 30),
  percentSkills(20, 15, 15, 25, 25, 88, 15, 35),
  percentSkills(25, 20, 20, 30, 30, 89, 20, 40),
  percentSkills(30, 25, 25, 35, 35, 90, 24, 45),
  percentSkills(35, 30, 30, 40, 40, 91, 28, 50),
  percentSkills(40, 35, 34, 45, 44, 92, 32, 54),
  percentSkills(45, 40, 38, 50, 48, 93, 35, 58),
  percentSkills(50, 45, 42, 55, 52, 94, 38, 62),
  percentSkills(54, 50, 46, 60, 55, 95, 41, 66),
  percentSkills(58, 54, 50, 65, 58, 96, 44, 70),
  percentSkills(62, 58, 54, 70, 61, 97, 47, 74),
  percentSkills(66, 62, 58, 75, 64, 98, 50, 78),
  percentSkills(69, 66, 61, 80, 66, 99, 53, 81),
  percentSkills(72, 70, 64, 85, 68, 100, 56, 84),
  percentSkills(75, 73, 67, 90, 70, 101, 58, 87),
  percentSkills(78, 76, 70, 95, 72, 102, 60, 90),
];

const FIGHTER_THAC0 = thac0Every(3, 19, 17);

export const CLASSES: readonly ClassRecord[] = [
  {
    ...FIGHTER,
    levels: [
      level('Veteran', 0),
      level('Warrior', 2_000),
      level('Swordmaster', 4_000),
      level('Hero', 8_000),
      level('Swashbuckler', 16_000),
    ],
    thac0: FIGHTER_THAC0,
    saves: [
      savesTo(3, 12, 13, 14, 15, 16),
      savesTo(6, 10, 11, 12, 13, 14),
      savesTo(9, 8, 9, 10, 11, 12),
      savesTo(12, 6, 7, 8, 9, 10),
      savesTo(15, 6, 6, 7, 8, 9),
      savesTo(18, 5, 6, 6, 7, 8),
      savesTo(21, 5, 5, 6, 6, 7),
    ],
  },
  {
    ...CLERIC,
    levels: [
      level('Acolyte', 0),
      level('Adept', 1_500, 1),
      level('Priest', 3_000, 2),
      level('Vicar', 6_000, 2, 1),
      level('Curate', 12_000, 2, 2),
    ],
    thac0: CLERIC_THAC0,
    saves: CLERIC_SAVES,
  },
  {
    ...MAGIC_USER,
    levels: [
      level('Medium', 0, 1),
      level('Seer', 2_500, 2),
      level('Conjurer', 5_000, 2, 1),
      level('Magician', 10_000, 2, 2),
      level('Enchanter', 20_000, 2, 2, 1),
    ],
    thac0: thac0Every(5, 19),
    saves: [savesTo(5, 13, 14, 13, 16, 15)],
  },
  {
    ...THIEF,
    levels: withSkills(
      [
        level('Apprentice', 0),
        level('Footpad', 1_200),
        level('Robber', 2_400),
        level('Burglar', 4_800),
        level('Cutpurse', 9_600),
      ],
      THIEF_SKILLS,
    ),
    thac0: CLERIC_THAC0,
    saves: THIEF_SAVES,
  },
  {
    ...DWARF,
    levels: [
      level('Dwarven Veteran', 0),
      level('Dwarven Warrior', 2_200),
      level('Dwarven Swordmaster', 4_400),
      level('Dwarven Hero', 8_800),
      level('Dwarven Swashbuckler', 17_000), // ruling: dwarf-level-5-xp
    ],
    thac0: FIGHTER_THAC0,
    saves: [savesTo(3, 8, 9, 10, 13, 12), savesTo(5, 6, 7, 8, 10, 9)],
  },
  {
    ...ELF,
    levels: [
      level('Veteran Medium', 0, 1),
      level('Warrior Seer', 4_000, 2),
      level('Swordmaster Conjurer', 8_000, 2, 1),
      level('Hero Magician', 16_000, 2, 2),
      level('Swashbuckler Enchanter', 32_000, 2, 2, 1),
    ],
    thac0: FIGHTER_THAC0,
    saves: [savesTo(3, 12, 13, 13, 15, 15), savesTo(5, 8, 10, 10, 11, 11)],
  },
  {
    ...HALFLING,
    levels: [
      level('Halfling Veteran', 0),
      level('Halfling Warrior', 2_000),
      level('Halfling Swordmaster', 4_000),
      level('Halfling Hero', 8_000),
      level('Halfling Swashbuckler', 16_000),
    ],
    thac0: CLERIC_THAC0, // ruling: halfling-hit-row
    saves: [savesTo(3, 8, 9, 10, 13, 12), savesTo(5, 5, 6, 7, 9, 8)],
  },
];
