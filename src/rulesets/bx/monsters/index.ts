import type { Monster } from '../../../rules/model/schemas/monster';
import { ANIMALS } from './animals';
import { CATS } from './cats';
import { CONSTRUCTS } from './constructs';
import { DRAGONS } from './dragons';
import { ELEMENTALS } from './elementals';
import { FABULOUS_BEASTS } from './fabulous-beasts';
import { FISH } from './fish';
import { FLIERS } from './fliers';
import { GIANTS } from './giants';
import { HERDS } from './herds';
import { HORRORS } from './horrors';
import { HUMANOIDS } from './humanoids';
import { INSECTS } from './insects';
import { LYCANTHROPES } from './lycanthropes';
import { MEN } from './men';
import { OOZES } from './oozes';
import { PEOPLES } from './peoples';
import { PREHISTORIC } from './prehistoric';
import { REPTILES } from './reptiles';
import { SEA_MONSTERS } from './sea-monsters';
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
  ...FISH,
  ...FLIERS,
  ...GIANTS,
  ...HERDS,
  ...HORRORS,
  ...HUMANOIDS,
  ...INSECTS,
  ...LYCANTHROPES,
  ...MEN,
  ...OOZES,
  ...PEOPLES,
  ...PREHISTORIC,
  ...REPTILES,
  ...SEA_MONSTERS,
  ...SIZED,
  ...SNAKES,
  ...SPIDERS,
  ...SPIRITS,
  ...THE_UNDEAD,
  ...VERMIN,
];
