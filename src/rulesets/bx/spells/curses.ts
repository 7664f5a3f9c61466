/** Remove Curse and its reverse, which both classes have. */

import { referee } from '../../../rules/model/effects/build';
import type { Use } from '../../../rules/model/schemas/power';
import { onFoes, TOUCH } from '../../common/spells';
import { LIFT_CURSE } from '../../common/temple';

// ruling: bx-remove-curse
export const REMOVE_CURSE: Use = {
  target: 'ALLY',
  reach: TOUCH,
  effects: [LIFT_CURSE, referee('The bearer of a cursed item may now put it down.')],
};

export const CURSE: Use = onFoes(
  {
    reach: TOUCH,
    note: 'The -4 to hit stands for the caster’s choice, which may instead be up to -2 on saves or one ability halved. Different curses add up, and a greedier one may rebound.',
  },
  'CURSED',
);
