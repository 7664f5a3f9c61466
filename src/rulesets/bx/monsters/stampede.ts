import { modifier, power } from '../../../rules/model/effects/build';

const UNDERFOOT = modifier({ hit: 4, with: 'trample', against: { sizes: ['SMALL', 'MEDIUM'] } });

export const TRAMPLE = power(
  'Trample',
  'Three rounds in four it tramples, at +4 against foes of human size or less.',
  UNDERFOOT,
);
export const STAMPEDE = power(
  'Stampede',
  'A herd of twenty or more may trample whoever is in its way, at +4 against those of human size or less.',
  UNDERFOOT,
);
