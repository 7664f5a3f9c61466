import type { RulerClass, StrongholdRules } from '../../rules/model/edition/stronghold';
import { Records } from '../../rules/model/records';
import { BUILDING_PARTS } from './building-parts';

const NAME_LEVEL = 9;

function receptions(chase: number, ignore: number): StrongholdRules['rulers'][RulerClass]['receptions'] {
  return [
    { upTo: chase, reception: 'CHASE' },
    { upTo: ignore, reception: 'IGNORE' },
    { upTo: 6, reception: 'INVITE' },
  ];
}

export const STRONGHOLDS: StrongholdRules = {
  building: {
    parts: new Records(BUILDING_PARTS),
    tower: { lower: 200, upper: 400, widthsHigh: 2 },
    secretTimes: 5,
    fittingsPercent: 25,
    townPercent: { STONE: 40, WOOD: 20 },
    favorPercent: 50,
    goldPerDay: 500,
    goldPerEngineer: 100_000,
  },
  holdings: {
    CLERIC: {
      name: 'stronghold',
      fromLevel: NAME_LEVEL,
      followers: { class: 'FIGHTER', number: '5d6*10', highestLevel: 2, fearless: true },
      notes: ['A cleric who is in favor builds at half the cost.'],
    },
    FIGHTER: { name: 'castle', fromLevel: 1, title: { name: 'Baron', fromLevel: NAME_LEVEL }, notes: [] },
    MAGIC_USER: {
      name: 'tower',
      fromLevel: 11,
      followers: { class: 'MAGIC_USER', number: '1d6', highestLevel: 3 },
      notes: ['Those who come are apprentices.'],
    },
    THIEF: {
      name: 'hideout',
      fromLevel: NAME_LEVEL,
      followers: { class: 'THIEF', number: '2d6', highestLevel: 1 },
      notes: ['A thief who is lost is not replaced.'],
    },
    DWARF: {
      name: 'hold under the ground',
      fromLevel: NAME_LEVEL,
      mercenaries: 'Dwarf',
      notes: ['A clan gathers, of a size that the referee sets.'],
    },
    ELF: {
      name: 'forest hold',
      fromLevel: NAME_LEVEL,
      mercenaries: 'Elf',
      notes: ['It costs what stone would.', 'The animals within 5 miles are its allies.'],
    },
    HALFLING: { name: 'shire', fromLevel: 1, title: { name: 'Sheriff', fromLevel: 1 }, notes: [] },
  },
  domain: {
    tax: 10,
    patrolMiles: 18,
    wildPatrolMiles: 6,
    wild: ['JUNGLE', 'SWAMP', 'MOUNTAINS'],
    settlements: [
      { name: 'Village', least: 50 },
      { name: 'Small town', least: 1_000 },
      { name: 'Large town', least: 5_000 },
      { name: 'City', least: 15_000 },
    ],
  },
  rulers: {
    CLERIC: { level: '1d8+6', troopId: 'medium-horseman', weaponId: 'lance', receptions: receptions(2, 4) },
    FIGHTER: {
      level: '1d6+8',
      troopId: 'heavy-horseman',
      weaponId: 'lance',
      sidearmId: 'sword',
      receptions: receptions(3, 5),
    },
    MAGIC_USER: { level: '1d4+10', troopId: 'heavy-foot', weaponId: 'sword', receptions: receptions(1, 5) },
  },
  patrolSize: '2d6',
  soldierId: 'normal-man', // ruling: soldiers-in-battle
};
