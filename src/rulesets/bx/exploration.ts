import type { ExplorationRules } from '../../rules/model/edition/exploration';
import { SHARED_DOORS, SHARED_EXPLORATION, SHARED_KNACKS } from '../common/exploration';

export const EXPLORATION: ExplorationRules = {
  abilityCheck: { sides: 20, mostModifier: 4 },
  ...SHARED_EXPLORATION,
  restOneIn: 6,
  monsterReactions: {
    bands: [
      { upTo: 2, outcome: 'ATTACKS' },
      { upTo: 5, outcome: 'HOSTILE' },
      { upTo: 8, outcome: 'UNCERTAIN' },
      { upTo: 11, outcome: 'INTERESTED' },
      { upTo: 12, outcome: 'FRIENDLY' },
    ],
  },
  doors: { ...SHARED_DOORS, rolls: 'LOW', leastFaces: 1 },
  innateSkills: [
    ...SHARED_KNACKS,
    { skill: 'FIND_TRAPS', sides: 6, score: 1 },
    { skill: 'READ_LANGUAGES', sides: 100, score: 80, class: 'THIEF', fromLevel: 4 },
  ],
  wariness: { pastLevel: 5, perLevel: 5, most: 99 },
  pickpocketSeen: 'OVER_DOUBLE',
  pursuit: {
    resolve: { by: 'REACTION', upTo: 5 }, // ruling: giving-chase
    running: 'FLAT_OUT',
    keepsTrailPercent: 0,
    exhaustedAfter: 30,
    caughtMonstersSurrender: false,
    // ruling: bx-bait
    baits: {
      FOOD: { sides: 100, score: 50, ignoredBy: ['PERSON', 'GIANT', 'DRAGON', 'UNDEAD', 'CONSTRUCT', 'ELEMENTAL'] },
      TREASURE: { sides: 100, score: 50, ignoredBy: ['ANIMAL', 'UNDEAD', 'CONSTRUCT', 'ELEMENTAL', 'PLANT'] },
      BURNING_OIL: { sides: 100, score: 75, ignoredBy: ['FIERY'] },
    },
  },
};
