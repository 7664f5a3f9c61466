import { saves } from '../../../rules/model/basics';

/** The fighter's table stops at level 15, but the largest monsters are printed with one more row. */
export const SAVES_FROM_LEVEL_16 = saves(2, 3, 4, 3, 6);
