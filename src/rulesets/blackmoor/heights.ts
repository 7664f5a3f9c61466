import type { HeightRules } from '../../rules/model/edition/blackmoor';

const [A, N, W] = ['A', 'N', 'W'] as const;

// The first five rows skip steps that the rest have, so no formula gives these (ruling: height-matrix-cells).
// prettier-ignore
const MATRIX: HeightRules['matrix'] = [
  [ N,  N,  N, 40, 60,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W],
  [10,  N,  N,  N, 40, 60,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W],
  [20, 10,  N,  N,  N, 40, 60,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W],
  [40, 20, 10,  N,  N,  N, 40, 60, 80,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W],
  [80, 40, 20, 10,  N,  N,  N, 40, 60, 80,  W,  W,  W,  W,  W,  W,  W,  W,  W,  W],
  [ A, 80, 40, 20, 10,  N,  N,  N, 20, 40, 60, 80,  W,  W,  W,  W,  W,  W,  W,  W],
  [ A,  A, 80, 40, 20, 10,  N,  N,  N, 20, 40, 60, 80,  W,  W,  W,  W,  W,  W,  W],
  [ A,  A,  A, 80, 40, 20, 10,  N,  N,  N, 20, 40, 60, 80,  W,  W,  W,  W,  W,  W],
  [ A,  A,  A,  A, 80, 40, 20, 10,  N,  N,  N, 20, 40, 60, 80,  W,  W,  W,  W,  W],
  [ A,  A,  A,  A,  A, 80, 40, 20, 10,  N,  N,  N, 20, 40, 60, 80,  W,  W,  W,  W],
  [ A,  A,  A,  A,  A,  A, 80, 40, 20, 10,  N,  N,  N, 20, 40, 60, 80,  W,  W,  W],
  [ A,  A,  A,  A,  A,  A,  A, 80, 40, 20, 10,  N,  N,  N, 20, 40, 60, 80,  W,  W],
  [ A,  A,  A,  A,  A,  A,  A,  A, 80, 40, 20, 10,  N,  N,  N, 20, 40, 60, 80,  W],
  [ A,  A,  A,  A,  A,  A,  A,  A,  A, 80, 40, 20, 10,  N,  N,  N, 20, 40, 60, 80],
  [ A,  A,  A,  A,  A,  A,  A,  A,  A,  A, 80, 40, 20, 10,  N,  N,  N, 20, 40, 60],
  [ A,  A,  A,  A,  A,  A,  A,  A,  A,  A,  A, 80, 40, 20, 10,  N,  N,  N, 20, 40],
  [ A,  A,  A,  A,  A,  A,  A,  A,  A,  A,  A,  A, 80, 40, 20, 10,  N,  N,  N, 20],
  [ A,  A,  A,  A,  A,  A,  A,  A,  A,  A,  A,  A,  A, 80, 40, 20, 10,  N,  N,  N],
  [ A,  A,  A,  A,  A,  A,  A,  A,  A,  A,  A,  A,  A,  A, 80, 40, 20, 10,  N,  N],
  [ A,  A,  A,  A,  A,  A,  A,  A,  A,  A,  A,  A,  A,  A,  A, 80, 40, 20, 10,  N],
];

export const HEIGHTS: HeightRules = {
  matrix: MATRIX,
  // ruling: height-defaults
  byRace: { HALFLING: 3, DWARF: 4, ELF: 5, HUMAN: 6 },
  bySize: { SMALL: 3, MEDIUM: 6, LARGE: 9 },
  vitalFrom: 40,
  perFoot: 5,
  most: 80,
};
