import type { Ruling } from '../../../rules/model/ruling';

export const STRONGHOLD_RULINGS: readonly Ruling[] = [
  {
    id: 'building-costs',
    topic: 'STRONGHOLDS',
    question: 'Time and engineers go by the cost. Which cost, and rounded how? What is cheaper in a town?',
    answer:
      'They go by what is paid, and are rounded up. Engineers are paid for each month of 4 weeks that is begun. Moats, tunnels and fittings that are priced singly cost the same in a town. The quarter for fittings is not added to those.',
    basis: 'JUDGMENT',
  },
  {
    id: 'follower-levels',
    topic: 'STRONGHOLDS',
    question: 'Followers are of a range of levels. How many of each?',
    answer: 'Each one’s level is rolled, evenly. A pack’s class has the followers of its base.',
    basis: 'JUDGMENT',
  },
  {
    id: 'domain-taxes',
    topic: 'STRONGHOLDS',
    question: 'Tax is by the year and wages by the month. How many settlers come is left open.',
    answer: 'A month brings a twelfth of the tax, rounded down to the copper piece. The caller says how many pay it.',
    basis: 'JUDGMENT',
  },
  {
    id: 'stronghold-rulers',
    topic: 'STRONGHOLDS',
    question: 'The referee chooses the class of a stronghold’s ruler.',
    answer: 'When none is given, a cleric, a fighter and a magic-user are equally likely.',
    basis: 'JUDGMENT',
  },
];
