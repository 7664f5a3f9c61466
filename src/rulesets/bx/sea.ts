import type { SeaRules, Wind } from '../../rules/model/edition/sea';

const CALM: Wind = { upTo: 2, name: 'calm', sail: [0, 1] };
const GALE: Wind = { upTo: 12, name: 'gale', sail: [3, 1], danger: 'GALE' };
const ARMED = { monster: 'normal-man', armorClass: 6, weapon: 'sword' } as const;

export const SEA: SeaRules = {
  waters: { RIVER: 'RIVER', LAKE: 'LAKE', SWAMP: 'SWAMP', COAST: 'OCEAN', OCEAN: 'OCEAN' },
  winds: [
    { ...CALM, oars: [1, 3] },
    { upTo: 3, name: 'faint breeze', sail: [1, 3] },
    { upTo: 4, name: 'gentle breeze', sail: [1, 2] },
    { upTo: 5, name: 'moderate breeze', sail: [2, 3] },
    { upTo: 8, name: 'fresh breeze', sail: [1, 1] },
    { upTo: 9, name: 'strong breeze', sail: [4, 3] },
    { upTo: 10, name: 'high wind', sail: [3, 2] },
    { upTo: 11, name: 'near gale', sail: [2, 1], danger: 'SHIPS_WATER' },
    GALE,
  ],
  simpleWinds: [CALM, { upTo: 11, name: 'fair wind', sail: [1, 1] }, GALE],
  storms: { seaworthyShipsWater: 10, otherShipsWater: 20, wrecked: 75, sinks: 80 },
  safeShores: ['CLEAR', 'GRASSLAND'],
  harborUpTo: 2,
  waterlogged: [2, 3],
  current: '1d6+6',
  evasion: [
    { upTo: -1, percent: 80 },
    { upTo: 30, percent: 50 },
    { upTo: 60, percent: 40 },
    { upTo: 90, percent: 35 },
    { upTo: 120, percent: 25 },
    { upTo: Infinity, percent: 10 },
  ],
  leastGain: 30,
  damagePerHullPoint: 5,
  sinkingRounds: '1d10',
  handsPerRepair: 5,
  grappleUpTo: 2,
  ramThac0: 19,
  catapult: {
    crews: [
      { hands: 2, thac0: 19, rounds: 10 },
      { hands: 3, thac0: 19, rounds: 8 },
      { hands: 4, thac0: 17, rounds: 5 },
    ],
    range: { least: 450, most: 900 },
    cargo: 10_000,
    shots: 20,
    stoneDamage: '3d6',
  },
  fire: {
    damage: '1d6',
    dousing: [
      { hands: 5, turns: 3 },
      { hands: 10, turns: 2 },
      { hands: 15, turns: 1 },
    ],
  },
  lifeboatCargo: 5_000,
  // ruling: soldiers-in-battle
  sailor: { ...ARMED, name: 'Sailor', morale: 6 },
  marine: { ...ARMED, name: 'Marine', morale: 8 },
  sight: { landMiles: 24, shipYards: 300, fogYards: 40 },
};
