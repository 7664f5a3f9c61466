import type { BattleRules } from '../../rules/model/edition/battle';

export const BATTLE: BattleRules = {
  round: { declares: false, movesAndAttacks: false, reach: 10 },
  morale: {
    causes: 'WOUNDS_AND_DEATHS',
    timing: 'NEXT_ROUND',
    // ruling: morale-fanatic
    fanaticOn: 12,
    twoPassesEndChecks: false,
    retainersCheck: true,
  },
  oilPool: { burnsRounds: 10, setsAlight: true },
  openingDistance: '2d6*10',
  dropPercent: 0,
  withdrawal: 'FIVE_FEET',
  // ruling: charge-run
  charge: { run: 60, oneAction: false },
  turning: {
    // ruling: turning-gaps
    undead: ['skeleton', 'zombie', 'ghoul', 'wight', 'wraith', 'mummy', 'specter', 'vampire'],
    levels: [
      [7, 9, 11, null, null, null, null, null],
      ['T', 7, 9, 11, null, null, null, null],
      ['T', 'T', 7, 9, 11, null, null, null],
      ['T', 'T', 'T', 7, 9, 11, null, null],
      ['T', 'T', 'T', 'T', 7, 9, 11, null],
    ],
    // ruling: turning-no-d
    destroysFrom: [4, 5],
    // ruling: turning-t-count
    roundsUp: true,
  },
};
