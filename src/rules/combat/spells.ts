import { memoized } from '../../core/memo';
import type { PreparedSpell } from '../characters/state';
import { formOf } from '../model/lookups';
import type { Spell } from '../model/schemas/spell';
import type { Creature } from './creature';
import { applyUse, endInvisibility, SPELL_NATURES, type UseResult } from './effects/use';
import type { Fight } from './fight';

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
export function applySpell(fight: Fight, caster: Creature, casting: Casting, targets: readonly Creature[]): UseResult {
  const { name, use } = formOf(casting.spell, casting.reversed);
  fight.events?.push({ kind: 'SPELL', text: `${caster.name} casts ${name}.`, actor: caster.key });
  endInvisibility(fight, caster);
  return applyUse(fight, caster, use, targets, { name, level: casting.level, natures: SPELL_NATURES });
}

/** Spends the slot if the caster has one. Whoever calls this has checked that it may cast. */
export function castSpell(fight: Fight, caster: Creature, casting: Casting, targets: readonly Creature[]): UseResult {
  spendSpell(caster, casting.spell.id, casting.reversed);
  return applySpell(fight, caster, casting, targets);
}
