import type { ExplorationRules } from '../../rules/model/edition/exploration';
import { SHARED_DOORS, SHARED_EXPLORATION, SHARED_KNACKS, SHARED_PURSUIT } from '../common/exploration';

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
  pursuit: {
    ...SHARED_PURSUIT,
    // ruling: bait-tastes
    baits: {
      FOOD: { sides: 6, score: 3, ignoredBy: ['UNDEAD', 'CONSTRUCT', 'ELEMENTAL'] },
      TREASURE: { sides: 6, score: 3, ignoredBy: ['ANIMAL', 'UNDEAD', 'CONSTRUCT', 'ELEMENTAL', 'PLANT'] },
    },
  },
};
