import { required, type Problem } from '../../core/errors';
import { counted } from '../../core/words';
import type { Dice } from '../../dice/dice';
import type { SpellClass } from '../model/kinds';
import { classOf, classWithArticle } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Spellcasting } from '../model/schemas/class';
import type { Spell } from '../model/schemas/spell';
import type { CharacterState, PreparedSpell } from './state';
import { levelRowOf, type Rank } from './statistics';

type Caster = Pick<CharacterState, 'class' | 'classId' | 'level' | 'spellBook'>;

type SpellList = Pick<Spellcasting, 'list' | 'only'>;

interface SpellChoice extends SpellList {
  /** How many to choose of each spell level, the first level first. */
  readonly counts: readonly number[];
  /** Spells for a book: none is chosen twice, nor any of these. */
  readonly book?: readonly string[] | undefined;
  readonly actor?: string | undefined;
}

/** A pack's caster may go past the book's tables, and then chooses among whatever spells of that level there are. */
export function spellsOfLevel(ruleset: Ruleset, list: SpellClass, index: number): readonly string[] {
  const table = ruleset.treasure.scrollLists.find(({ casters }) => casters.includes(list));
  return (
    table?.levels[index] ??
    ruleset.spells.all.filter((spell) => spell.class === list && spell.level === index + 1).map(({ id }) => id)
  );
}

export function isOnList(casting: SpellList | undefined, spell: Spell): boolean {
  return casting?.list === spell.class && (casting.only?.includes(spell.id) ?? true);
}

/** What it takes first, of one spell level. For a class with a list of its own, that is all of them. */
export function staplesOf(ruleset: Ruleset, { list, only }: SpellList, index: number): readonly string[] {
  if (only === undefined) return ruleset.characters.stapleSpells[list][index] ?? [];
  return only.filter((id) => {
    const spell = ruleset.spells.get(id);
    return spell.class === list && spell.level === index + 1;
  });
}

/**
 * Spell ids, under the label `spell`: by turns a staple and any spell of the level, so that a caster is both useful
 * and a little different. With no dice, the staples in order.
 */
export function chooseSpells(
  ruleset: Ruleset,
  dice: Dice | undefined,
  { list, only, counts, book, actor }: SpellChoice,
): string[] {
  const chosen: string[] = [];
  const fresh = (ids: readonly string[]): string[] =>
    ids.filter((id) => !chosen.includes(id) && book?.includes(id) !== true);
  for (const [index, count] of counts.entries()) {
    const staples = staplesOf(ruleset, { list, only }, index);
    for (let slot = 0; slot < count; slot++) {
      const any = fresh(only === undefined ? spellsOfLevel(ruleset, list, index) : staples);
      const wanted = dice === undefined || slot % 2 === 0 ? fresh(staples) : any;
      const pool = wanted.length > 0 ? wanted : book === undefined && staples.length > 0 ? staples : any;
      if (pool.length > 0) chosen.push(dice?.pick('spell', pool, actor) ?? required(pool[0], 'a spell'));
    }
  }
  return chosen;
}

/** Why the caster can neither prepare the spell nor write it in a book. Nothing when it can. */
export function whyUncastable(ruleset: Ruleset, caster: Rank, spell: Spell): string | undefined {
  const record = classOf(ruleset, caster);
  if (record.spellcasting === undefined) return `${classWithArticle(record)} has no spells.`;
  if (!isOnList(record.spellcasting, spell))
    return `${spell.name} is not on the list that ${classWithArticle(record).toLowerCase()} casts from.`;
  if (spell.level <= levelRowOf(ruleset, caster).spellSlots.length) return undefined; // ruling: cleric-spell-level
  return `${spell.name} is a level ${spell.level} spell, and ${classWithArticle(record).toLowerCase()} of level ${caster.level} has no slot for one.`;
}

/** By spell level, how many more spells the caster's book has room for. A minus is so many too many. */
export function roomInBook(ruleset: Ruleset, caster: Caster): number[] {
  const levels = [...new Set(caster.spellBook)].map((id) => ruleset.spells.get(id).level);
  return levelRowOf(ruleset, caster).spellSlots.map((slots, index) =>
    ruleset.characters.booksLimitedToSlots ? slots - levels.filter((level) => level === index + 1).length : Infinity,
  );
}

/** For the referee, where the spells that were added went into a full book (ruling: bx-campaign-gaps). */
export function overfullBookNotes(ruleset: Ruleset, before: CharacterState, after: CharacterState): string[] {
  const added = after.spellBook
    .filter((id) => !before.spellBook.includes(id))
    .map((id) => ruleset.spells.get(id).level);
  return roomInBook(ruleset, after).flatMap((room, index) =>
    room < 0 && added.includes(index + 1)
      ? `${after.name}’s book has ${counted(-room, 'spell')} of level ${index + 1} more than ${ruleset.id} allows, which is one for each slot. The referee may strike any out.`
      : [],
  );
}

function whyUnprepared(ruleset: Ruleset, caster: Caster, { spellId, reversed }: PreparedSpell): string | undefined {
  const spell = ruleset.spells.get(spellId);
  const uncastable = whyUncastable(ruleset, caster, spell);
  if (uncastable !== undefined) return uncastable;
  if (classOf(ruleset, caster).spellcasting?.book === true && !caster.spellBook.includes(spellId)) {
    return `${spell.name} is not in the spell book. Learn it first.`;
  }
  if (reversed !== true) return undefined;
  if (spell.reversed === undefined) return `${spell.name} has no reversed form.`;
  const from = ruleset.characters.reversesFromLevel;
  return caster.level < from ? `A caster learns to reverse spells such as ${spell.name} at level ${from}.` : undefined;
}

/** What is wrong with a day's spells. Each path is an index. */
export function preparationProblems(ruleset: Ruleset, caster: Caster, spells: readonly PreparedSpell[]): Problem[] {
  const slots = levelRowOf(ruleset, caster).spellSlots;
  const filled: number[] = [];
  return spells.flatMap((prepared, index) => {
    const { level, name } = ruleset.spells.get(prepared.spellId);
    const most = slots[level - 1] ?? 0;
    filled.push(level);
    const over = filled.filter((each) => each === level).length > most;
    const message =
      whyUnprepared(ruleset, caster, prepared) ??
      (over
        ? `There is room for ${counted(most, 'spell')} of level ${level}, and ${name} is one too many.`
        : undefined);
    return message === undefined ? [] : [{ path: String(index), message }];
  });
}

export function spellName(ruleset: Ruleset, { spellId, reversed }: PreparedSpell): string {
  const spell = ruleset.spells.get(spellId);
  return reversed === true ? (spell.reversed?.name ?? spell.name) : spell.name;
}
