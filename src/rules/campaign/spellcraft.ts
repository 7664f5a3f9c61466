/** Spell books and the day's spells. */
import { ruleViolation } from '../../core/errors';
import { listed } from '../../core/words';
import type { Dice } from '../../dice/dice';
import { chooseSpells, preparationProblems, roomInBook, staplesOf, whyUncastable } from '../characters/spells';
import type { CharacterState, PreparedSpell } from '../characters/state';
import { levelRowOf } from '../characters/statistics';
import type { CarriedItem } from '../items/carried';
import { addItem, loosened, removeItem, replaceItem } from '../items/inventory';
import { apparentName, magicCategoryOf } from '../items/item';
import { classOf, classWithArticle } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Spell } from '../model/schemas/spell';

function whyUnwritable(ruleset: Ruleset, caster: CharacterState, spell: Spell): string | undefined {
  const record = classOf(ruleset, caster);
  if (record.spellcasting?.book !== true) return `${classWithArticle(record)} keeps no spell book.`;
  if (caster.spellBook.includes(spell.id)) return `${spell.name} is in the spell book already.`;
  return whyUncastable(ruleset, caster, spell);
}

/** A typed book may list a spell twice. Each is kept once, so the book never outgrows its limit. */
function withSpells(caster: CharacterState, ids: readonly string[]): CharacterState {
  return { ...caster, spellBook: [...new Set([...caster.spellBook, ...ids])] };
}

export function written(ruleset: Ruleset, caster: CharacterState, spell: Spell, path: string): CharacterState {
  const refusal = whyUnwritable(ruleset, caster, spell);
  if (refusal !== undefined) throw ruleViolation(refusal, path);
  return withSpells(caster, [spell.id]);
}

/**
 * A spell for each slot that it has beyond `slotsBefore`: those chosen, and the rest rolled as far as the book has room.
 * Paths are indexes.
 */
// ruling: spell-book-growth
export function learnFromMaster(
  ruleset: Ruleset,
  dice: Dice,
  pupil: CharacterState,
  slotsBefore: readonly number[],
  chosen: readonly string[],
): CharacterState {
  const counts = levelRowOf(ruleset, pupil).spellSlots.map((slots, index) => slots - (slotsBefore[index] ?? 0));
  let caster = pupil;
  for (const [index, id] of chosen.entries()) {
    const spell = ruleset.spells.get(id);
    caster = written(ruleset, caster, spell, String(index));
    const left = counts[spell.level - 1] ?? 0;
    if (left === 0) {
      const message = `Level ${pupil.level} brings no new slot for ${spell.name}, a level ${spell.level} spell.`;
      throw ruleViolation(message, String(index));
    }
    counts[spell.level - 1] = left - 1;
  }
  const { list, only, book } = classOf(ruleset, pupil).spellcasting ?? {};
  if (list === undefined || book !== true) return caster;
  const room = roomInBook(ruleset, caster);
  const wanted = counts.map((count, index) => Math.min(count, room[index] ?? 0));
  const taught = chooseSpells(ruleset, dice, { list, only, counts: wanted, book: caster.spellBook, actor: caster.key });
  return withSpells(caster, taught);
}

/** The same spells, learned again. */
export function refreshed(spells: readonly PreparedSpell[]): PreparedSpell[] {
  return spells.map(({ cast: _cast, ...spell }) => spell);
}

/** What it has prepared, and in each free slot whatever it has fewest of, the staples first. */
export function usualSpells(ruleset: Ruleset, caster: CharacterState): PreparedSpell[] {
  const { list, only, book } = classOf(ruleset, caster).spellcasting ?? {};
  const spells = refreshed(caster.preparedSpells);
  if (list === undefined) return spells;
  const copies = (id: string): number => spells.filter(({ spellId }) => spellId === id).length;
  for (const [index, slots] of levelRowOf(ruleset, caster).spellSlots.entries()) {
    const isOfLevel = (id: string): boolean => ruleset.spells.get(id).level === index + 1;
    const staples = staplesOf(ruleset, { list, only }, index);
    const known =
      book === true ? [...staples, ...caster.spellBook].filter((id) => caster.spellBook.includes(id)) : staples;
    for (let slot = spells.filter(({ spellId }) => isOfLevel(spellId)).length; slot < slots; slot++) {
      const [spellId] = known.filter(isOfLevel).sort((a, b) => copies(a) - copies(b));
      if (spellId !== undefined) spells.push({ spellId });
    }
  }
  return spells;
}

export function checkCaster(ruleset: Ruleset, caster: CharacterState): void {
  if (levelRowOf(ruleset, caster).spellSlots.length > 0) return;
  throw ruleViolation(`${classWithArticle(classOf(ruleset, caster))} of level ${caster.level} has no spells.`);
}

/** In place of all that it had. Paths are indexes. */
export function withPreparedSpells(
  ruleset: Ruleset,
  caster: CharacterState,
  spells: readonly PreparedSpell[],
): CharacterState {
  const [problem] = preparationProblems(ruleset, caster, spells);
  if (problem !== undefined) throw ruleViolation(problem.message, problem.path);
  return { ...caster, preparedSpells: [...spells] };
}

function erased(ruleset: Ruleset, items: readonly CarriedItem[], scroll: CarriedItem, id: string): CarriedItem[] {
  const { spellIds = [] } = scroll;
  const rest = { ...scroll, quantity: 1, identified: true, spellIds: spellIds.toSpliced(spellIds.indexOf(id), 1) };
  if (rest.spellIds.length === 0) return removeItem(items, scroll.key, 1);
  if (scroll.quantity === 1) return replaceItem(items, rest);
  return addItem(ruleset, removeItem(items, scroll.key, 1), loosened(rest));
}

/** The spell that is wanted, or else the first that can be copied, leaves the scroll for the book. */
// ruling: spell-book-growth
export function copyFromScroll(
  ruleset: Ruleset,
  caster: CharacterState,
  scroll: CarriedItem,
  wanted: Spell | undefined,
): { readonly character: CharacterState; readonly spell: Spell } {
  const spells = (scroll.spellIds ?? []).map((id) => ruleset.spells.get(id));
  const spell = wanted ?? spells.find((each) => whyUnwritable(ruleset, caster, each) === undefined) ?? spells[0];
  if (spell === undefined || spells.length === 0 || magicCategoryOf(ruleset, scroll) !== 'SCROLL') {
    throw ruleViolation(`${apparentName(ruleset, scroll)} has no spell on it to copy.`, 'scroll');
  }
  if (!spells.includes(spell)) {
    const names = listed(spells.map(({ name }) => name));
    throw ruleViolation(`That scroll has ${names}, and not the magic-user’s ${spell.name}.`, 'spell');
  }
  const character = written(ruleset, caster, spell, wanted === undefined ? 'scroll' : 'spell');
  return { character: { ...character, equipment: erased(ruleset, caster.equipment, scroll, spell.id) }, spell };
}
