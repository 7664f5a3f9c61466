import type { EvasionBand, Pace, TerrainRules, WildernessRules } from '../../../rules/model/edition/wilderness';
import { ANIMAL } from './animals';
import { MAIN } from './main';

const FULL: Pace = [1, 1];
const TWO_THIRDS: Pace = [2, 3];
const HALF: Pace = [1, 2];

// ruling: terrain-gaps
const CLEAR: TerrainRules = { pace: FULL, lostUpTo: 1, encounterFrom: 6, table: MAIN.clear };
const WOODS: TerrainRules = {
  pace: TWO_THIRDS,
  lostUpTo: 2,
  encounterFrom: 5,
  table: MAIN.woods,
  surroundings: ['WOODS'],
};
const HILLS: TerrainRules = { pace: TWO_THIRDS, lostUpTo: 2, encounterFrom: 5, table: MAIN.mountains };
const RIVER: TerrainRules = {
  pace: FULL,
  lostUpTo: 0,
  encounterFrom: 5,
  table: MAIN.river,
  surroundings: ['WATER'],
  water: true,
};

function evading(upTo: number, [few, some]: [number, number], percents: [number, number, number]): EvasionBand {
  const against = [
    { upTo: few, percent: percents[0] },
    { upTo: some, percent: percents[1] },
    { upTo: Infinity, percent: percents[2] },
  ];
  return { upTo, against };
}

export const WILDERNESS: WildernessRules = {
  terrains: {
    CLEAR,
    GRASSLAND: CLEAR,
    WOODS,
    FOREST: WOODS,
    RIVER,
    LAKE: RIVER,
    SWAMP: { pace: HALF, lostUpTo: 3, encounterFrom: 4, table: MAIN.swamp, water: true },
    MOUNTAINS: { pace: HALF, lostUpTo: 2, encounterFrom: 4, table: MAIN.mountains },
    HILLS,
    BARREN: HILLS,
    BROKEN: HILLS,
    DESERT: { pace: TWO_THIRDS, lostUpTo: 3, encounterFrom: 5, table: MAIN.desert },
    INHABITED: { pace: FULL, lostUpTo: 0, encounterFrom: 6, table: MAIN.inhabited },
    CITY: { pace: FULL, lostUpTo: 0, encounterFrom: 6, table: MAIN.city },
    OCEAN: {
      pace: FULL,
      lostUpTo: 2,
      encounterFrom: 5,
      table: MAIN.ocean,
      surroundings: ['WATER'],
      openSea: true,
      water: true,
    },
    JUNGLE: { pace: HALF, lostUpTo: 3, encounterFrom: 4, table: MAIN.jungle, surroundings: ['WOODS'] },
    AERIAL: { pace: [2, 1], lostUpTo: 0, encounterFrom: 5, table: MAIN.aerial, aloft: true },
    PREHISTORIC: { ...CLEAR, table: MAIN.prehistoric },
  },
  march: {
    forced: [3, 2],
    swimming: HALF,
    restAfter: 6,
    forageUpTo: 1,
    foraged: '1d6',
    huntUpTo: 1,
    sightMiles: 3,
    encircleFrom: 3,
  },
  // ruling: mounts-and-vehicles
  transport: {
    draftAnimals: { 'draft-horse': 1, mule: 2 },
    atHomeIn: { camel: ['DESERT', 'BROKEN', 'BARREN'] },
    needsRoad: ['DESERT', 'FOREST', 'WOODS', 'JUNGLE', 'MOUNTAINS', 'SWAMP'],
    lifts: [
      { hitDice: 3, burden: 'half a man' },
      { hitDice: 6, burden: 'a man' },
      { hitDice: 12, burden: 'a horse' },
      { hitDice: 24, burden: 'an elephant' },
    ],
    liftsRiderFrom: 6,
  },
  ways: { ROAD: [3, 2], TRAIL: FULL },
  feetPerMile: 5,
  prehistoric: ANIMAL.prehistoric,
  distance: '4d6*30',
  surprisedDistance: '1d4*30',
  lairMultiplier: 5,
  mounted: { parties: ['EXPERT', 'CLERIC', 'FIGHTER', 'MAGIC_USER'], percent: 75, speed: 240 },
  evasion: [
    evading(4, [1, 3], [50, 70, 90]),
    evading(12, [3, 8], [35, 50, 70]),
    evading(24, [6, 16], [25, 35, 50]),
    evading(Infinity, [10, 30], [10, 25, 35]),
  ],
  evasionChances: { speed: 25, cover: 25, surprisedInCover: 10, least: 5, caught: 50 },
};
