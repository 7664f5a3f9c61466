import type { BattleRules } from '../../rules/model/edition/battle';

export const BATTLE: BattleRules = {
  // ruling: bx-round-procedure
  round: { declares: true, movesAndAttacks: true, reach: 5 },
  // ruling: bx-morale
  morale: {
    causes: 'OWN_LOSSES',
    timing: 'NEXT_TURN',
    twoPassesEndChecks: true,
    neverFightsAt: 2,
    mostModifier: 2,
    retainersCheck: false,
  },
  confusionSavesAbove: '2',
  oilPool: { burnsRounds: 60, setsAlight: false },
  openingDistance: '2d6*10',
  dropPercent: 25,
  withdrawal: 'HALF_SPEED',
  charge: { run: 60, oneAction: true },
  turning: {
    undead: ['skeleton', 'zombie', 'ghoul', 'wight', 'wraith', 'mummy', 'specter', 'vampire'],
    levels: [
      [7, 9, 11, null, null, null, null, null],
      ['T', 7, 9, 11, null, null, null, null],
      ['T', 'T', 7, 9, 11, null, null, null],
      ['D', 'T', 'T', 7, 9, 11, null, null],
      ['D', 'D', 'T', 'T', 7, 9, 11, null],
      ['D', 'D', 'D', 'T', 'T', 7, 9, 11],
      ['D', 'D', 'D', 'D', 'T', 'T', 7, 9],
      ['D', 'D', 'D', 'D', 'D', 'T', 'T', 7],
      ['D', 'D', 'D', 'D', 'D', 'D', 'T', 'T'],
      ['D', 'D', 'D', 'D', 'D', 'D', 'D', 'T'],
      ['D', 'D', 'D', 'D', 'D', 'D', 'D', 'D'],
    ],
    roundsUp: false,
  },
};
