import type { Spell } from '../../../rules/model/schemas/spell';
import { CLERIC } from './cleric';
import { MAGIC_USER_1 } from './magic-user-1';
import { MAGIC_USER_2 } from './magic-user-2';
import { MAGIC_USER_3 } from './magic-user-3';

export const SPELLS: readonly Spell[] = [...CLERIC, ...MAGIC_USER_1, ...MAGIC_USER_2, ...MAGIC_USER_3];
