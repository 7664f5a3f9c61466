import { findSpell, spellListOf } from '../../catalog/find';
import { at } from '../../core/errors';
import { listed } from '../../core/words';
import { checkCaster, copyFromScroll, usualSpells, withPreparedSpells } from '../../rules/campaign/spellcraft';
import { overfullBookNotes } from '../../rules/characters/spells';
import { findCarried } from '../../rules/items/inventory';
import { characterView } from '../characters/character';
import { spellFacts } from '../characters/character-card';
import { EXAMPLE_MAGIC_USER } from '../characters/example-characters';
import { spellsField, spellsFrom } from '../characters/inputs';
import { nameField } from '../common/basics';
import { itemField } from '../common/belongings';
import { BookSpellType } from '../common/character-parts';
import { defineAction, objectType } from '../define';
import { changeCost, changedField, characterField, notesField, sentActor } from './fields';

export const prepareSpells = defineAction({
  name: 'prepareSpells',
  route: '/v1/spells/prepare',
  topic: 'Campaign',
  description:
    'Choose a caster’s spells for the day. It takes a night’s sleep and a quiet hour, which the referee keeps track of.',
  input: {
    character: characterField,
    spells: spellsField
      .optional()
      .describe(
        'A name to a slot, in place of all that it has. Left out, it learns the same ones again and fills any free slots.',
      ),
  },
  example: { character: EXAMPLE_MAGIC_USER, spells: ['sleep'] },
  labels: {},
  result: objectType('Preparation', 'A caster ready for the day.', {
    character: changedField,
    notes: notesField,
  }),
  cost: ({ character, spells = [] }) => changeCost(character) + 3 * spells.length,
  run({ character, spells }, context) {
    const { ruleset } = context;
    const caster = sentActor(context, character);
    at('character', () => checkCaster(ruleset, caster));
    const wanted =
      spells === undefined ? usualSpells(ruleset, caster) : spellsFrom(ruleset, spells, spellListOf(ruleset, caster));
    const path = spells === undefined ? 'character.preparedSpells' : 'spells';
    const after = at(path, () => withPreparedSpells(ruleset, caster, wanted));
    return {
      character: characterView(context, after),
      notes: ['It takes a night’s sleep, and then an unbroken hour of study or prayer.'],
    };
  },
  summary: ({ character: { name, spells } }) =>
    `${name} prepares ${spells.length === 0 ? 'no spells' : listed(spells.map((spell) => spell.name))}.`,
  card: ({ character }) => ({ title: `${character.name}’s spells`, blocks: [{ facts: spellFacts(character) }] }),
});

export const copyScroll = defineAction({
  name: 'copyScroll',
  route: '/v1/scrolls/copy',
  topic: 'Campaign',
  description:
    'Copy a spell from a scroll into a spell book, which erases it from the scroll. The caster must have a slot of its level.',
  input: {
    character: characterField,
    scroll: itemField('The scroll'),
    spell: nameField('Which of its spells. Left out, the first that can be copied.').optional(),
  },
  example: { character: EXAMPLE_MAGIC_USER, scroll: 'scroll', spell: 'magic missile' },
  labels: {},
  result: objectType('Copying', 'A caster with a new spell in its book.', {
    character: changedField,
    spell: BookSpellType.describe('The spell that was copied.'),
    notes: notesField,
  }),
  cost: ({ character }) => changeCost(character),
  run({ character, scroll: key, spell: name }, context) {
    const { ruleset } = context;
    const caster = sentActor(context, character);
    const scroll = at('scroll', () => findCarried(ruleset, caster.equipment, key));
    const wanted =
      name === undefined ? undefined : at('spell', () => findSpell(ruleset, name, spellListOf(ruleset, caster)).spell);
    const { character: after, spell } = copyFromScroll(ruleset, caster, scroll, wanted);
    return {
      character: characterView(context, after),
      spell: { spellId: spell.id, name: spell.name, level: spell.level },
      notes: overfullBookNotes(ruleset, caster, after),
    };
  },
  summary: ({ character, spell, notes }) =>
    [`${character.name} copies ${spell.name} into the spell book.`, ...notes].join(' '),
  card: ({ character, spell, notes }) => ({
    title: `${character.name} learns ${spell.name}`,
    blocks: [{ facts: spellFacts(character) }, { items: notes }],
  }),
});
