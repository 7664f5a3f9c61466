import type { Ruling } from '../../../rules/ruling';
import { COMMON_BATTLE_RULINGS } from '../../common/battle-rulings';

export const BATTLE_RULINGS: readonly Ruling[] = [
  ...COMMON_BATTLE_RULINGS,
  {
    id: 'charge-run',
    topic: 'COMBAT',
    question: 'A gorgon may charge for double damage, but nothing says what a charge is.',
    answer:
      'The first attack after closing 60 feet or more without a pause. The run and the blow take separate rounds.',
    basis: 'OTHER_EDITION',
  },
];
