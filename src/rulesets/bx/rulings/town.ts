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
    question: 'Spells are researched at any level and items from the ninth. Which spells may an item copy?',
    answer:
      'Those of a level that its maker can cast. A scroll, or an item that the caller does not name, counts as usable only by the casters of its spell, so only they make it. The gold is spent even on a failure.',
    basis: 'JUDGMENT',
  },
  {
    id: 'item-prices',
    topic: 'TOWN',
    question: 'Four items have sample prices, with times in months. How long is a month, and what do other items cost?',
    answer:
      'A month is 4 weeks, six are 26 and a year 52. The price for arrows is for 20. For any other item that copies no spell, the referee gives the gold and the weeks.',
    basis: 'JUDGMENT',
  },
  {
    id: 'lost-spell-book',
    topic: 'TOWN',
    question: 'A lost spell book can be written again, but a character’s state does not say that it was lost.',
    answer:
      'The caller may take the spells out of the state and name them as they are written, or leave them in and pay for the whole book at once.',
    basis: 'JUDGMENT',
  },
  {
    id: 'specialists-work',
    topic: 'TOWN',
    question: 'How are an armorer’s helpers shared out, and can an alchemist fail?',
    answer:
      'Helpers fill one armorer’s shop before the next. The upkeep of troops comes first, in whole lots of 50, and peasants need none. An alchemist fails as often as a caster does. A trainer’s times are the least that the rules allow.',
    basis: 'JUDGMENT',
  },
];
