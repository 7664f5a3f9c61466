import type { Spell } from '../../../rules/model/schemas/spell';
import { CLERIC_1_TO_2 } from './cleric-1-2';
import { CLERIC_3_TO_5 } from './cleric-3-5';
import { MAGIC_USER_1 } from './magic-user-1';
import { MAGIC_USER_2 } from './magic-user-2';
import { MAGIC_USER_3 } from './magic-user-3';
import { MAGIC_USER_4 } from './magic-user-4';
import { MAGIC_USER_5 } from './magic-user-5';
import { MAGIC_USER_6 } from './magic-user-6';

export const SPELLS: readonly Spell[] = [
  ...CLERIC_1_TO_2,
  ...CLERIC_3_TO_5,
  ...MAGIC_USER_1,
  ...MAGIC_USER_2,
  ...MAGIC_USER_3,
  ...MAGIC_USER_4,
  ...MAGIC_USER_5,
  ...MAGIC_USER_6,
];
