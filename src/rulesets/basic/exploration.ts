import type { ExplorationRules } from '../../rules/model/edition/exploration';
import { SHARED_DOORS, SHARED_EXPLORATION, SHARED_KNACKS } from '../common/exploration';

export const EXPLORATION: ExplorationRules = {
  ...SHARED_EXPLORATION,
  // ruling: reaction-rerolls
  monsterReactions: {
    bands: [
      { upTo: 3, outcome: 'ATTACKS' },
      { upTo: 6, outcome: 'HOSTILE', again: -4 },
      { upTo: 9, outcome: 'UNCERTAIN', again: 0 },
      { upTo: 11, outcome: 'INTERESTED', again: 4 },
      { upTo: 12, outcome: 'FRIENDLY' },
    ],
    last: [
      { upTo: 9, outcome: 'ATTACKS' },
      { upTo: 12, outcome: 'LEAVES' },
      { upTo: 13, outcome: 'FRIENDLY' },
    ],
  },
  // ruling: stuck-doors
  doors: { ...SHARED_DOORS, rolls: 'HIGH', leastFaces: 0 },
  innateSkills: SHARED_KNACKS,
  pickpocketSeen: 'AT_DOUBLE',
  pursuit: {
    resolve: { by: 'MORALE', every: 5 },
    running: 'IN_TURN',
    keepsTrailPercent: 25,
    caughtMonstersSurrender: true,
    // ruling: bait-tastes
    baits: {
      FOOD: { sides: 6, score: 3, ignoredBy: ['UNDEAD', 'CONSTRUCT', 'ELEMENTAL'] },
      TREASURE: { sides: 6, score: 3, ignoredBy: ['ANIMAL', 'UNDEAD', 'CONSTRUCT', 'ELEMENTAL', 'PLANT'] },
    },
  },
};
