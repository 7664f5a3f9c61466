import { z } from 'zod';
import { spellListOf } from '../../catalog/find';
import { counted, listed } from '../../core/words';
import type { Card } from '../../formats/card';
import { overfullBookNotes } from '../../rules/characters/spells';
import type { CharacterState } from '../../rules/characters/state';
import type { RulesContext } from '../../rules/model/context';
import { hasTown } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Spell } from '../../rules/model/schemas/spell';
import { rewriteBook, studyWithMentor, type BookWork } from '../../rules/town/spell-books';
import { printGold } from '../../rules/treasure/coins';
import { changeCost, changedField, characterField, notesField, sentActor } from '../campaign/fields';
import { characterView } from '../characters/character';
import { spellFacts } from '../characters/character-card';
import { EXAMPLE_MAGIC_USER } from '../characters/example-characters';
import { spellsField, spellsFrom } from '../characters/inputs';
import { spendValuablesField } from '../common/belongings';
import { BookSpellType } from '../common/character-parts';
import { defineAction, objectType, type Frozen } from '../define';

const BookWorkType = objectType('SpellBookWork', 'A caster after time spent on its spell book.', {
  character: changedField,
  spells: z.array(BookSpellType).describe('The spells that were written.'),
  cost: z.number().describe('The gp that it paid.'),
  weeks: z.int().describe('How long it took.'),
  notes: notesField,
});
type BookWorkView = z.output<typeof BookWorkType>;

const EXAMPLE_CASTER: typeof EXAMPLE_MAGIC_USER = {
  ...EXAMPLE_MAGIC_USER,
  ruleset: 'BX',
  spellBook: [],
  preparedSpells: [],
};

function namedSpells(ruleset: Ruleset, caster: CharacterState, names: readonly string[]): Spell[] {
  return spellsFrom(ruleset, names, spellListOf(ruleset, caster)).map(({ spellId }) => ruleset.spells.get(spellId));
}

function workView(context: RulesContext, before: CharacterState, work: BookWork): Frozen<BookWorkView> {
  return {
    ...work,
    character: characterView(context, work.character),
    spells: work.spells.map(({ id, name, level }) => ({ spellId: id, name, level })),
    notes: overfullBookNotes(context.ruleset, before, work.character),
  };
}

function workText({ character, spells, cost, weeks, notes }: BookWorkView): string {
  const spent = `${counted(weeks, 'week')}${cost === 0 ? '' : ` and ${printGold(cost)}`}`;
  const names = listed(spells.map(({ name }) => name));
  return [`${character.name} spends ${spent} to write ${names} in the spell book.`, ...notes].join(' ');
}

function workCard(work: BookWorkView): Card {
  return {
    title: `${work.character.name}’s spell book`,
    blocks: [{ text: workText(work) }, { facts: spellFacts(work.character) }],
  };
}

export const learnSpells = defineAction({
  name: 'learnSpells',
  route: '/v1/spells/learn',
  topic: 'Town',
  description: 'Spend a week with a mentor, who fills a spell book up to one spell for each slot.',
  availableIn: hasTown,
  input: {
    character: characterField,
    spells: spellsField.default([]).describe('What it asks for. The rest are rolled.'),
  },
  example: { character: EXAMPLE_CASTER, seed: 'tower' },
  labels: { spell: 'each spell that the mentor chooses' },
  result: BookWorkType,
  cost: ({ character, spells }) => changeCost(character) + 3 * spells.length,
  run({ character, spells }, context) {
    const { ruleset } = context;
    const pupil = sentActor(context, character);
    return workView(context, pupil, studyWithMentor(context, pupil, namedSpells(ruleset, pupil, spells)));
  },
  summary: workText,
  card: workCard,
});

export const rewriteSpellBook = defineAction({
  name: 'rewriteSpellBook',
  route: '/v1/spells/rewrite',
  topic: 'Town',
  description:
    'Write a lost spell book again, for 1,000 gp and a week for each level of each spell. The caster can do nothing else meanwhile.',
  availableIn: hasTown,
  input: {
    character: characterField,
    spells: spellsField.optional().describe('The spells to write. Left out, all that its state lists.'),
    spendValuables: spendValuablesField,
  },
  example: { character: { ...EXAMPLE_CASTER, coins: { pp: 200 } }, spells: ['sleep'] },
  labels: {},
  result: BookWorkType,
  cost: ({ character, spells = [] }) => changeCost(character) + 3 * spells.length,
  run({ character, spells, spendValuables }, context) {
    const { ruleset } = context;
    const owner = sentActor(context, character);
    const named = spells && namedSpells(ruleset, owner, spells);
    return workView(context, owner, rewriteBook(ruleset, owner, named, spendValuables));
  },
  summary: workText,
  card: workCard,
});
