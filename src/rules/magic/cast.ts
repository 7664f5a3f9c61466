import { memoized } from '../../core/memo';
import type { PreparedSpell } from '../characters/state';
import type { Creature } from '../combat/creature';
import type { Fight } from '../combat/fight';
import { perform, reveal, SPELL_NATURES, type Outcome } from '../effects/use';
import { formOf, type Spell } from './spell';

export { formOf };

export interface Casting {
  readonly spell: Spell;
  readonly reversed?: boolean | undefined;
  /** The caster's own when left out. */
  readonly level?: number | undefined;
}

/** The place of a slot that still holds the spell that way round, or -1. */
export function readySlot(caster: Creature, spellId: string, reversed: boolean | undefined): number {
  const suits = (slot: PreparedSpell): boolean =>
    caster.profile.reversesFreely || (slot.reversed === true) === (reversed === true);
  return caster.spells.findIndex((slot) => slot.spellId === spellId && slot.cast !== true && suits(slot));
}

const spent = memoized(({ spellId, reversed }: PreparedSpell): PreparedSpell =>
  reversed === undefined ? { spellId, cast: true } : { spellId, reversed, cast: true },
);

/** Wipes a spell from the caster's mind. Gives whether it was there. */
export function spendSpell(caster: Creature, spellId: string, reversed?: boolean): boolean {
  const place = readySlot(caster, spellId, reversed);
  caster.spells = caster.spells.map((slot, index) => (index === place ? spent(slot) : slot));
  return place >= 0;
}

/** Works a spell that comes from no slot, as from a scroll. */
export function workSpell(fight: Fight, caster: Creature, casting: Casting, targets: readonly Creature[]): Outcome {
  const { name, use } = formOf(casting.spell, casting.reversed);
  fight.events?.push({ kind: 'SPELL', text: `${caster.name} casts ${name}.`, actor: caster.key });
  reveal(fight, caster);
  return perform(fight, caster, use, targets, { name, level: casting.level, natures: SPELL_NATURES });
}

/** Spends the slot if the caster has one. Whoever calls this has checked that it may cast. */
export function castSpell(fight: Fight, caster: Creature, casting: Casting, targets: readonly Creature[]): Outcome {
  spendSpell(caster, casting.spell.id, casting.reversed);
  return workSpell(fight, caster, casting, targets);
}
