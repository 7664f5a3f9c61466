import type { Ruling } from '../../../rules/model/ruling';
import { COMMON_BATTLE_RULINGS } from '../../common/battle-rulings';

export const BATTLE_RULINGS: readonly Ruling[] = [
  ...COMMON_BATTLE_RULINGS,
  {
    id: 'bx-round-procedure',
    topic: 'COMBAT',
    question: 'The tables give the steps of a round, but not when morale is due, ties, or how a spell is spoiled.',
    answer:
      'As in the 1991 rules: one action a round, simultaneous ties, the same occasions for morale, a natural 12 that ends the checks, turning in the movement step, and a spell lost only to a missile on a tie.',
    basis: 'OTHER_EDITION',
  },
  {
    id: 'bx-slow-weapons',
    topic: 'COMBAT',
    question: 'When does a weapon that loses initiative strike?',
    answer: "After every side has acted, in the sides' own order, and before creatures that always act last.",
    basis: 'JUDGMENT',
  },
  {
    id: 'bx-charge',
    topic: 'COMBAT',
    question: 'Who can charge, and how far?',
    answer:
      'Anyone may run from 60 feet up to a whole turn’s movement and strike in the same round. Only a lance, or a monster’s attack that is said to charge, does double damage.',
    basis: 'JUDGMENT',
  },
  {
    id: 'bx-surprise-drop',
    topic: 'COMBAT',
    question: 'What follows when a surprised character drops what is held?',
    answer: 'Each character with a weapon in hand has a 25% chance to lose it, and is without it in the second round.',
    basis: 'JUDGMENT',
  },
];
