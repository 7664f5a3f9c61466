import { ruleViolation } from '../../core/errors';
import { memoized } from '../../core/memo';
import { listed } from '../../core/words';
import { isOnList, spellName, whyUncastable } from '../characters/spells';
import type { PreparedSpell } from '../characters/state';
import { classOf, formOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Spell } from '../model/schemas/spell';
import type { Creature } from './creature';
import { applyUse, SPELL_NATURES, type UseResult } from './effects/use';
import type { Fight } from './fight';
import { endInvisibility } from './hostility';
import { checkCapacity } from './status';

interface Casting {
  readonly spell: Spell;
  readonly reversed?: boolean | undefined;
  /** The caster's own when left out. */
  readonly level?: number | undefined;
}

/** The place of a slot that still holds the spell that way round, or -1. */
function readySlot(caster: Creature, spellId: string, reversed: boolean | undefined): number {
  const suits = (slot: PreparedSpell): boolean =>
    caster.profile.reversesFreely || (slot.reversed === true) === (reversed === true);
  return caster.spells.findIndex((slot) => slot.spellId === spellId && slot.cast !== true && suits(slot));
}

const spent = memoized(({ spellId, reversed }: PreparedSpell): PreparedSpell =>
  reversed === undefined ? { spellId, cast: true } : { spellId, reversed, cast: true },
);

/** Marks one slot of the spell as cast. Gives whether it was there. */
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

function checkPrepared(ruleset: Ruleset, caster: Creature, { spell, reversed }: Casting): void {
  if (readySlot(caster, spell.id, reversed) >= 0) return;
  const ready = new Set(caster.spells.filter((slot) => !slot.cast).map((slot) => spellName(ruleset, slot)));
  const choice = ready.size === 0 ? 'Rest and prepare spells first.' : `Choose ${listed([...ready], 'or')}.`;
  throw ruleViolation(`${caster.name} does not have ${formOf(spell, reversed).name} ready. ${choice}`, 'spell');
}

/** A caster given by class may cast whatever the class could prepare, and at a stated level anything on its list. */
function checkClass(ruleset: Ruleset, { character }: Creature, { spell, reversed, level }: Casting): void {
  if (character === null) return;
  const onList = isOnList(classOf(ruleset, character).spellcasting, spell);
  const reason = level !== undefined && onList ? undefined : whyUncastable(ruleset, character, spell);
  if (reason !== undefined)
    throw ruleViolation(onList ? `${reason} Raise "level", or give "casterLevel".` : reason, 'spell');
  const from = ruleset.characters.reversesFromLevel;
  if (reversed && (level ?? character.level) < from) {
    throw ruleViolation(`A caster learns to reverse spells such as ${spell.name} at level ${from}.`, 'spell');
  }
}

/** With `fromSlots` the spell must be one that the caster has ready. Without, one that its class could have. */
export function checkCasting(ruleset: Ruleset, caster: Creature, casting: Casting, fromSlots: boolean): void {
  const { spell, reversed } = casting;
  if (reversed && spell.reversed === undefined) throw ruleViolation(`${spell.name} has no reversed form.`, 'reversed');
  checkCapacity(caster, 'CAST', 'cast spells', 'caster');
  if (fromSlots) checkPrepared(ruleset, caster, casting);
  else checkClass(ruleset, caster, casting);
}
