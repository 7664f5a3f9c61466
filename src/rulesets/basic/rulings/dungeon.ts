import type { Ruling } from '../../../rules/model/ruling';
import { SHARED_DUNGEON_RULINGS } from '../../common/dungeon-rulings';

export const DUNGEON_RULINGS: readonly Ruling[] = [
  ...SHARED_DUNGEON_RULINGS,
  {
    id: 'trap-special-choice',
    topic: 'DUNGEONS',
    question: 'Traps and specials are to be picked at random, and no die is named.',
    answer: 'Each list of eight is rolled on with a d8, in the order printed.',
    basis: 'JUDGMENT',
  },
  {
    id: 'bait-tastes',
    topic: 'EXPLORATION',
    question: 'Bait works only on monsters that would want it, and the book does not say which do.',
    answer: 'The undead, constructs and elementals pass both food and treasure by. Animals and plants ignore treasure.',
    basis: 'JUDGMENT',
  },
  {
    id: 'pursuit-rounds',
    topic: 'EXPLORATION',
    question: 'A chase has speeds and initiative, but no test for being caught.',
    answer:
      'Pursuers who win initiative catch up if their move covers the gap. Otherwise the quarry moves first. The party keeps to its slowest, and monsters run at their best speed.',
    basis: 'JUDGMENT',
  },
];
