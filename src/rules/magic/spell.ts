import type { Use } from '../effects/power';
import type { CatalogRecord } from '../records';

export const SPELL_CLASSES = ['CLERIC', 'MAGIC_USER'] as const;
export type SpellClass = (typeof SPELL_CLASSES)[number];

/** One way round of a spell. */
export interface SpellForm {
  readonly name: string;
  readonly description: string;
  /**
   * What casting it does, with the range, duration and targets as figures. A spell that changes nothing in a fight
   * has a `referee` effect, and `condition('ENSPELLED')` too if it stays on a creature. `MAGIC` and `SPELL` are added
   * to its natures.
   */
  readonly use: Use;
}

/** Where both classes have a name, the cleric's id ends in `-cleric`: `light`, `light-cleric`. */
export interface Spell extends CatalogRecord, SpellForm {
  readonly class: SpellClass;
  readonly level: number;
  /** These three as a reader wants them: `60 feet + 10 feet a level`, `2 turns`, `One creature`. */
  readonly range: string;
  readonly duration: string;
  readonly area: string;
  readonly reversed?: SpellForm;
}

export function formOf(spell: Spell, reversed: boolean | undefined): SpellForm {
  return reversed === true ? (spell.reversed ?? spell) : spell;
}
