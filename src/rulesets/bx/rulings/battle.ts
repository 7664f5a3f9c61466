import type { Ruling } from '../../../rules/model/ruling';
import { COMMON_BATTLE_RULINGS } from '../../common/battle-rulings';

export const BATTLE_RULINGS: readonly Ruling[] = [
  ...COMMON_BATTLE_RULINGS,
  {
    id: 'bx-round-procedure',
    topic: 'COMBAT',
    question: 'A tie may be rolled again or played at once, and nothing says when a declared spell is aimed.',
    answer:
      'Tied sides act at once, so neither has lost initiative and no spell is spoiled. Monsters declare as players do. A spell is aimed as it is cast, and one with no target left is kept, at the cost of the round. A declared retreat gives foes their bonus for the whole round.',
    basis: 'JUDGMENT',
  },
  {
    id: 'bx-morale',
    topic: 'COMBAT',
    question: 'Does a score that modifiers bring down to 2 refuse to fight, and what of a modifier past 2?',
    answer:
      'Only a printed score of 2 runs with no roll, at its first turn. A greater modifier counts as 2 either way, apart from what a spell adds.',
    basis: 'JUDGMENT',
  },
  {
    id: 'bx-routed-xp',
    topic: 'COMBAT',
    question: 'Foes who are frightened off count as defeated. Which are those?',
    answer:
      'All who flee the battle, and undead that are turned. One that only leaves because it can harm nobody is not defeated.',
    basis: 'TEXT',
  },
  {
    id: 'bx-brace',
    topic: 'COMBAT',
    question: 'When does a weapon that is set against a charge strike?',
    answer:
      'As a foe reaches its bearer after a run of 60 feet, whoever has the initiative. That is its attack for the round. With a foe already in reach, it strikes as usual.',
    basis: 'JUDGMENT',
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
      'Anyone may run from 60 feet up to a whole turn’s movement and strike in the same round. Only a monster’s attack that is said to charge does double damage, and a lance under an order to charge, which vouches for the mount.',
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
