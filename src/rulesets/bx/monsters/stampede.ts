import { modifier, power } from '../../../rules/model/effects/build';
import { charge, partly } from '../../common/monsters/powers';

const UNDERFOOT = modifier({ hit: 4, with: 'trample', against: { sizes: ['SMALL', 'MEDIUM'] } });

export const TRAMPLE = power(
  'Trample',
  'Three rounds in four it tramples, at +4 against foes of human size or less.',
  UNDERFOOT,
);
export const STAMPEDE = partly(
  power('Stampede', 'It tramples at +4 against those of human size or less.', UNDERFOOT),
  'Only a herd of twenty or more does so, three rounds in four: order the attack when it does.',
);
export const BLIND_CHARGE = partly(charge('horn'), 'It runs in a random direction, and attacks everyone in its path.');
