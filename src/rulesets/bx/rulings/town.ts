import type { Ruling } from '../../../rules/model/ruling';

export const TOWN_RULINGS: readonly Ruling[] = [
  {
    id: 'bx-mercenary-morale',
    topic: 'TOWN',
    question: 'The table of mercenary morale does not name the troops on the wage list.',
    answer:
      'Peasants are militia, riders are mounted men-at-arms, and the rest are men-at-arms, unless the caller says otherwise. Both bonuses add, up to 12. Only mercenaries get double pay for danger.',
    basis: 'JUDGMENT',
  },
  {
    id: 'bx-researcher',
    topic: 'TOWN',
    question: 'Research has a price and a chance of failure, but nothing says who may do it.',
    answer: 'Any caster may, at a spell level that it can cast. The gold is spent even on a failure.',
    basis: 'JUDGMENT',
  },
];
