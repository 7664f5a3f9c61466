import type { Ruling } from '../../../rules/model/ruling';
import { COMMON_BATTLE_RULINGS } from '../../common/battle-rulings';

export const BATTLE_RULINGS: readonly Ruling[] = [
  ...COMMON_BATTLE_RULINGS,
  {
    id: 'turning-no-d',
    topic: 'CHARACTERS',
    question: 'The text explains a D on the turning table, and the table has none.',
    answer:
      'The table stands as printed. With the turningDestroys option, skeletons are destroyed from level 4 and zombies at level 5.',
    basis: 'TEXT',
  },
  {
    id: 'turning-t-count',
    topic: 'CHARACTERS',
    question: 'Does an automatic turning affect 2d6 creatures or 2d6 Hit Dice?',
    answer: 'Hit Dice, like any other. Pluses are ignored, and a remainder reaches one creature more.',
    basis: 'TEXT',
  },
  {
    id: 'turning-gaps',
    topic: 'CHARACTERS',
    question: 'The turning table has no vampire, and turning has no duration.',
    answer: 'No cleric of level 5 or less can turn a vampire. The turned stay away for the rest of the encounter.',
    basis: 'OTHER_EDITION',
  },
  {
    id: 'charge-run',
    topic: 'COMBAT',
    question: 'A gorgon may charge for double damage, but nothing says what a charge is.',
    answer:
      'The first attack after closing 60 feet or more without a pause. The run and the blow take separate rounds.',
    basis: 'OTHER_EDITION',
  },
];
