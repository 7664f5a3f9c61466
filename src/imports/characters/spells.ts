/** An imported character's spell book and prepared spells. */
import { matchSpell } from '../../catalog/find';
import { counted, listed, quoted } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { preparationProblems, roomInBook, spellName, whyUncastable } from '../../rules/characters/spells';
import type { CharacterState, PreparedSpell } from '../../rules/characters/state';
import { levelRowOf, type Rank } from '../../rules/characters/statistics';
import type { Ruleset } from '../../rules/model/ruleset';
import type { ClassRecord } from '../../rules/model/schemas/class';
import type { SpellDraft } from './draft';
import type { Reading } from './report';

type Magic = Pick<CharacterState, 'spellBook' | 'preparedSpells'>;

interface KnownSpell extends SpellDraft {
  readonly slot: PreparedSpell;
}

const MOST_IN_BOOK = 200;
const MOST_PREPARED = 50;

/** How many of the spells are on the class's list. */
export function spellsOnList(ruleset: Ruleset, record: ClassRecord, spells: readonly SpellDraft[]): number {
  const list = record.spellcasting?.list;
  if (list === undefined) return 0;
  return spells.filter(({ name }) => matchSpell(ruleset, name, list)?.spell.class === list).length;
}

/** Those that the class could cast at some level. The rest go into the notes. */
function knownSpells({ ruleset, record, report }: Reading, rank: Rank, drafts: readonly SpellDraft[]): KnownSpell[] {
  const list = record.spellcasting?.list;
  return drafts.flatMap((draft) => {
    const match = matchSpell(ruleset, draft.name, list);
    if (match === undefined || match.spell.class !== list) {
      const why = match && whyUncastable(ruleset, rank, match.spell);
      const cause = why === undefined ? `${ruleset.id} has no such spell.` : why;
      report.keep(`Spell: ${draft.name}`, `${quoted(draft.name)} cannot be cast. ${cause}`);
      return [];
    }
    const { spell, reversed, ignored } = match;
    if (ignored.length > 0) report.keep(`Spell: ${draft.name}`, `${quoted(draft.name)} is read as ${spell.name}.`);
    return [{ ...draft, slot: { spellId: spell.id, ...(reversed && { reversed }) } }];
  });
}

function prepare({ ruleset, report }: Reading, caster: Rank & Magic, known: readonly KnownSpell[]): PreparedSpell[] {
  const prepared: PreparedSpell[] = [];
  const takesAll = caster.spellBook.length === 0 || !known.some(({ isChosen }) => isChosen);
  for (const spell of known.filter(({ isChosen, cast }) => takesAll || isChosen || cast > 0)) {
    const name = spellName(ruleset, spell.slot);
    for (let count = 0; count < spell.prepared; count++) {
      spend(WORK.comparison * prepared.length);
      const why = preparationProblems(ruleset, caster, [...prepared, spell.slot])[0]?.message;
      if (why === undefined && prepared.length < MOST_PREPARED) {
        prepared.push(count < spell.cast ? { ...spell.slot, cast: true } : spell.slot);
        continue;
      }
      const problem = `${name} is not prepared. ${why ?? `At most ${MOST_PREPARED} spells can be.`}`;
      if (caster.spellBook.includes(spell.slot.spellId)) report.warn(`${problem} It is in the book.`);
      else report.keep(`Spell: ${name}`, problem);
      break;
    }
  }
  return prepared;
}

function checkBook({ ruleset, report }: Reading, caster: Rank & Magic): void {
  for (const [index, room] of roomInBook(ruleset, caster).entries()) {
    if (room >= 0) continue;
    const excess = `${counted(-room, 'spell')} of level ${index + 1}`;
    report.warn(`The book has ${excess} more than ${ruleset.id} allows, which is one for each slot.`);
  }
  const highest = levelRowOf(ruleset, caster).spellSlots.length;
  const beyond = caster.spellBook.map((id) => ruleset.spells.get(id)).filter(({ level }) => level > highest);
  if (beyond.length > 0) report.warn(`There is no slot yet for ${listed(beyond.map(({ name }) => name))} in the book.`);
}

/** Slots are filled in the order given. Where some spells of a book are marked as prepared, only those are. */
export function readSpells(reading: Reading, rank: Rank, drafts: readonly SpellDraft[]): Magic {
  const { ruleset, record, report } = reading;
  const known = knownSpells(reading, rank, drafts);
  const ids = record.spellcasting?.book === true ? [...new Set(known.map(({ slot }) => slot.spellId))] : [];
  for (const id of ids.splice(MOST_IN_BOOK)) {
    const { name } = ruleset.spells.get(id);
    report.keep(`Spell: ${name}`, `A book holds ${MOST_IN_BOOK} spells, so there is no room for ${name}.`);
  }
  const caster = { ...rank, spellBook: ids, preparedSpells: [] };
  const preparedSpells = prepare(reading, caster, known);
  checkBook(reading, caster);
  if (preparedSpells.length === 0 && levelRowOf(ruleset, rank).spellSlots.length > 0) {
    report.warn('No spell is prepared. prepareSpells fills the slots.');
  }
  return { spellBook: ids, preparedSpells };
}
