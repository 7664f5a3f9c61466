import type { Ruling } from '../../../rules/ruling';
import { SHARED_DUNGEON_RULINGS } from '../../common/dungeon-rulings';

export const DUNGEON_RULINGS: readonly Ruling[] = [
  ...SHARED_DUNGEON_RULINGS,
  {
    id: 'bait-tastes',
    topic: 'EXPLORATION',
    question: 'Bait works only on monsters that would want it, and the book does not say which do.',
    answer: 'The undead, constructs and elementals pass both food and treasure by. Animals and plants ignore treasure.',
    basis: 'JUDGMENT',
  },
];
