import type { Spell } from '../../../rules/magic/spell';

export const SPELLS: readonly Spell[] = [];
