import type { ExplorationRules, InnateSkill } from '../../rules/model/edition/exploration';

/** What both editions print alike, or what the 1981 tables leave to the later book (ruling: bx-exploration-gaps). */
export const SHARED_EXPLORATION = {
  lights: {
    TORCH: { turns: 6, radius: 30, fuelId: 'torch' },
    LANTERN: { turns: 24, radius: 30, fuelId: 'oil', holderId: 'lantern' },
  },
  infravision: ['DWARF', 'ELF'],
  rationIds: ['standard-rations', 'iron-rations'],
  wandering: { everyTurns: 2, chance: 1 },
  npcReactions: {
    bands: [
      { upTo: 5, outcome: 'DEPARTS_IN_ANGER' },
      { upTo: 8, outcome: 'NEGOTIATES' },
      // ruling: ranges-as-dice
      { upTo: 12, outcome: 'TRADES_INFORMATION', price: '1d50*10' },
    ],
  },
  monsterHearing: { sides: 6, score: 2 },
  lockToolsId: 'thieves-tools',
} as const satisfies Partial<ExplorationRules>;

export const SHARED_DOORS = { faces: 2, breakingTurns: '1d4', spikeId: 'iron-spike' } as const;

export const SHARED_KNACKS: readonly InnateSkill[] = [
  { skill: 'HEAR_NOISE', sides: 6, score: 1 },
  { skill: 'HEAR_NOISE', sides: 6, score: 2, races: ['DWARF', 'ELF', 'HALFLING'] },
  { skill: 'FIND_SECRET_DOORS', sides: 6, score: 1 },
  { skill: 'FIND_SECRET_DOORS', sides: 6, score: 2, races: ['ELF'] },
  { skill: 'FIND_TRAPS', sides: 6, score: 2, races: ['DWARF'] },
  { skill: 'DETECT_STONEWORK', sides: 6, score: 2, races: ['DWARF'] },
  { skill: 'HIDE_IN_SHADOWS', sides: 6, score: 2, races: ['HALFLING'] },
  { skill: 'HIDE_OUTDOORS', sides: 100, score: 90, races: ['HALFLING'] },
];
