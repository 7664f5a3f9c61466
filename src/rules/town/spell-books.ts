/** Filling a spell book with a mentor, and writing a lost one again. */
import { at, ruleViolation } from '../../core/errors';
import { sumBy } from '../../core/math';
import { payFrom } from '../campaign/purse';
import { written } from '../campaign/spellcraft';
import { chooseSpells, roomInBook } from '../characters/spells';
import type { CharacterState } from '../characters/state';
import type { RulesContext } from '../model/context';
import { classOf, classWithArticle, townOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Spellcasting } from '../model/schemas/class';
import type { Spell } from '../model/schemas/spell';
import { toCopper } from '../treasure/coins';

export interface BookWork {
  readonly character: CharacterState;
  /** Those that were written. */
  readonly spells: readonly Spell[];
  /** In gp. */
  readonly cost: number;
  readonly weeks: number;
}

function bookListOf(ruleset: Ruleset, caster: CharacterState): Spellcasting {
  const record = classOf(ruleset, caster);
  if (record.spellcasting?.book === true) return record.spellcasting;
  throw ruleViolation(`${classWithArticle(record)} keeps no spell book.`, 'character');
}

/** Brings the book up to one spell for each slot: those chosen, and the rest rolled. */
export function studyWithMentor(
  { ruleset, dice }: RulesContext,
  pupil: CharacterState,
  chosen: readonly Spell[],
): BookWork {
  const { list, only } = bookListOf(ruleset, pupil);
  let caster = pupil;
  for (const [index, spell] of chosen.entries()) {
    caster = written(ruleset, caster, spell, `spells.${index}`);
    if ((roomInBook(ruleset, caster)[spell.level - 1] ?? 0) < 0) {
      const message = `The book has a level ${spell.level} spell for each slot, and no room for ${spell.name}.`;
      throw ruleViolation(message, `spells.${index}`);
    }
  }
  const counts = roomInBook(ruleset, caster);
  const rolled = chooseSpells(ruleset, dice, { list, only, counts, book: caster.spellBook, actor: caster.key });
  const spells = [...chosen, ...rolled.map((id) => ruleset.spells.get(id))];
  if (spells.length === 0) {
    throw ruleViolation(`${pupil.name}’s book has a spell for each slot, so a mentor can add nothing.`, 'character');
  }
  const character = { ...caster, spellBook: [...caster.spellBook, ...rolled] };
  return { character, spells, cost: 0, weeks: townOf(ruleset).mentorWeeks };
}

/** With none named, all that the state lists. A named spell that it does not list is added. */
// ruling: lost-spell-book
export function rewriteBook(
  ruleset: Ruleset,
  owner: CharacterState,
  named: readonly Spell[] | undefined,
  spendValuables: boolean,
): BookWork {
  bookListOf(ruleset, owner);
  const wanted = named ?? owner.spellBook.map((id) => ruleset.spells.get(id));
  if (wanted.length === 0)
    throw ruleViolation('There is nothing to write. Name the "spells" that were lost.', 'spells');
  let caster = owner;
  for (const [index, spell] of wanted.entries()) {
    if (!caster.spellBook.includes(spell.id)) caster = written(ruleset, caster, spell, `spells.${index}`);
  }
  const spells = [...new Set(wanted)];
  const levels = sumBy(spells, ({ level }) => level);
  const { goldPerLevel, weeksPerLevel } = townOf(ruleset).rewriting;
  const cost = goldPerLevel * levels;
  const character = at('character', () => payFrom(caster, toCopper(cost), spendValuables));
  return { character, spells, cost, weeks: weeksPerLevel * levels };
}
