import { type PrintedLines, treasureTypeRecords } from '../../../rules/treasure/describe';
import { any, POTION, SCROLL } from '../../../rules/treasure/entries';

const LAIR: PrintedLines = {
  A: {
    cp: [25, '1d6*1000'],
    sp: [30, '1d6*1000'],
    ep: [20, '1d4*1000'],
    gp: [35, '2d6*1000'],
    pp: [25, '1d2*1000'],
    gems: [50, '6d6'],
    jewelry: [50, '6d6'],
    magic: [30, any(3)],
    listedValue: 17000,
  },
  B: {
    cp: [50, '1d8*1000'],
    sp: [25, '1d6*1000'],
    ep: [25, '1d4*1000'],
    gp: [25, '1d3*1000'],
    gems: [25, '1d6'],
    jewelry: [25, '1d6'],
    magic: [10, { count: '1', only: ['SWORD', 'ARMOR', 'WEAPON'] }],
    listedValue: 2000,
  },
  C: {
    cp: [20, '1d12*1000'],
    sp: [30, '1d4*1000'],
    ep: [10, '1d4*1000'],
    gems: [25, '1d4'],
    jewelry: [25, '1d4'],
    magic: [10, any(2)],
    listedValue: 750,
  },
  D: {
    cp: [10, '1d8*1000'],
    sp: [15, '1d12*1000'],
    gp: [60, '1d6*1000'],
    gems: [30, '1d8'],
    jewelry: [30, '1d8'],
    magic: [15, any(2), POTION],
    listedValue: 4000,
  },
  E: {
    cp: [5, '1d10*1000'],
    sp: [30, '1d12*1000'],
    ep: [25, '1d4*1000'],
    gp: [25, '1d8*1000'],
    gems: [10, '1d10'],
    jewelry: [10, '1d10'],
    magic: [25, any(3), SCROLL],
    listedValue: 2500,
  },
  F: {
    sp: [10, '2d10*1000'],
    ep: [20, '1d8*1000'],
    gp: [45, '1d12*1000'],
    pp: [30, '1d3*1000'],
    gems: [20, '2d12'],
    jewelry: [10, '1d12'],
    magic: [30, { count: '3', except: ['SWORD', 'WEAPON'] }, POTION, SCROLL],
    listedValue: 7600,
  },
  // ruling: treasure-g-h-dice
  G: {
    gp: [50, '10d4*1000'],
    pp: [50, '1d6*1000'],
    gems: [25, '3d6'],
    jewelry: [25, '1d10'],
    magic: [35, any(4), SCROLL],
    listedValue: 25000,
  },
  H: {
    cp: [25, '3d8*1000'],
    sp: [50, '1d100*1000'],
    ep: [50, '10d4*1000'],
    gp: [50, '10d6*1000'],
    pp: [25, '5d4*1000'],
    gems: [50, '1d100'],
    jewelry: [50, '10d4'],
    magic: [15, any(4), POTION, SCROLL],
    listedValue: 60000,
  },
  I: { pp: [30, '1d8*1000'], gems: [50, '2d6'], jewelry: [50, '2d6'], magic: [15, any(1)], listedValue: 7500 },
  J: { cp: [25, '1d4*1000'], sp: [10, '1d3*1000'], listedValue: 25 },
  K: { sp: [30, '1d6*1000'], ep: [10, '1d2*1000'], listedValue: 250 },
  // ruling: treasure-l-to-o
  L: { gems: [50, '1d4'], listedValue: 225 },
  M: { gp: [40, '2d4*1000'], pp: [50, '3d10*1000'], gems: [55, '5d4'], jewelry: [45, '2d6'], listedValue: 50000 },
  N: { magic: [40, { ...POTION, count: '2d4' }] },
  O: { magic: [50, { ...SCROLL, count: '1d4' }] },
};

const INDIVIDUAL: PrintedLines = {
  P: { cp: [100, '3d8'] },
  Q: { sp: [100, '3d6'] },
  R: { ep: [100, '2d6'] },
  S: { gp: [100, '2d4'] },
  T: { pp: [100, '1d6'] },
};

const GROUP: PrintedLines = {
  // ruling: treasure-u-v-gems
  U: {
    cp: [10, '1d100'],
    sp: [10, '1d100'],
    gp: [5, '1d100'],
    gems: [5, '1d2'],
    jewelry: [5, '1d4'],
    magic: [2, any(1)],
  },
  V: {
    sp: [10, '1d100'],
    ep: [5, '1d100'],
    gp: [10, '1d100'],
    pp: [5, '1d100'],
    gems: [10, '1d2'],
    jewelry: [10, '1d4'],
    magic: [5, any(1)],
  },
};

export const TREASURE_TYPES = treasureTypeRecords({ LAIR, INDIVIDUAL, GROUP });
