import type { Monster } from '../../../rules/model/schemas/monster';
import { ANIMALS } from './animals';
import { CATS } from './cats';
import { CONSTRUCTS } from './constructs';
import { DRAGONS } from './dragons';
import { ELEMENTALS } from './elementals';
import { FABULOUS_BEASTS } from './fabulous-beasts';
import { GIANTS } from './giants';
import { HORRORS } from './horrors';
import { HUMANOIDS } from './humanoids';
import { INSECTS } from './insects';
import { LYCANTHROPES } from './lycanthropes';
import { OOZES } from './oozes';
import { PEOPLES } from './peoples';
import { REPTILES } from './reptiles';
import { SIZED } from './sized';
import { SNAKES } from './snakes';
import { SPIDERS } from './spiders';
import { SPIRITS } from './spirits';
import { THE_UNDEAD } from './undead';
import { VERMIN } from './vermin';

export const MONSTERS: readonly Monster[] = [
  ...ANIMALS,
  ...CATS,
  ...CONSTRUCTS,
  ...DRAGONS,
  ...ELEMENTALS,
  ...FABULOUS_BEASTS,
  ...GIANTS,
  ...HORRORS,
  ...HUMANOIDS,
  ...INSECTS,
  ...LYCANTHROPES,
  ...OOZES,
  ...PEOPLES,
  ...REPTILES,
  ...SIZED,
  ...SNAKES,
  ...SPIDERS,
  ...SPIRITS,
  ...THE_UNDEAD,
  ...VERMIN,
];
