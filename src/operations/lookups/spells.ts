import { z } from 'zod';
import { CLASS_RECORDS, SPELLS } from '../../catalog/catalogs';
import { findSpell } from '../../catalog/find';
import { at } from '../../core/errors';
import { capitalized, slug } from '../../core/words';
import type { Card } from '../../formats/card';
import { foundrySpell } from '../../formats/foundry/items';
import { bookClass } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Spell } from '../../rules/model/schemas/spell';
import { ClassType, nameField } from '../common/basics';
import { classFrom, classIdField } from '../common/class-input';
import { defineQuery, objectType, type Parsed } from '../define';
import { allows, anyOf, cachedView, defineList, recordFields, recordView } from './lookup';

const HIGHEST_SPELL_LEVEL = 6;

const spellShape = {
  ...recordFields,
  class: ClassType.describe('CLERIC or MAGIC_USER. Elves use the magic-user’s spells.'),
  level: z.int().describe('The spell’s level.'),
  range: z.string().describe('How far it reaches.'),
  duration: z.string().describe('How long it lasts.'),
  area: z.string().describe('What it acts on.'),
  reversible: z.boolean().describe('Whether it has a reversed form.'),
  reversedName: z.string().nullable().describe('The name of its reversed form.'),
  reversedDescription: z.string().nullable().describe('What its reversed form does.'),
};
type SpellView = Parsed<typeof spellShape>;

function spellCard(spell: SpellView): Card {
  return {
    title: spell.name,
    subtitle: `Level ${spell.level} ${slug(spell.class)} spell`,
    blocks: [
      {
        facts: [
          ['Range', spell.range],
          ['Duration', spell.duration],
          ['Affects', spell.area],
        ],
      },
      { text: spell.description },
      { heading: `Reversed: ${spell.reversedName}`, text: spell.reversedDescription ?? '' },
    ],
    footer: spell.ruleset,
  };
}

export const SpellType = objectType('Spell', 'A spell. One that two classes share is two records.', spellShape, {
  card: spellCard,
  foundry: ({ id }, { ruleset }) => foundrySpell(ruleset.spells.get(id)),
});

export const spellView = cachedView((ruleset: Ruleset, spell: Spell): SpellView => ({
  ...recordView(ruleset, spell),
  class: spell.class,
  level: spell.level,
  range: spell.range,
  duration: spell.duration,
  area: spell.area,
  reversible: spell.reversed !== undefined,
  reversedName: spell.reversed?.name ?? null,
  reversedDescription: spell.reversed?.description ?? null,
}));

export const spells = defineList({
  name: 'spells',
  route: '/v1/spells',
  description: 'List spells.',
  catalog: SPELLS,
  type: SpellType,
  view: spellView,
  filters: {
    class: anyOf(ClassType, 'Keep the spell lists that these classes use.'),
    classId: anyOf(nameField('A class, by id or name.'), 'The same, for any class, such as a pack’s.'),
    level: anyOf(z.int().min(1).max(HIGHEST_SPELL_LEVEL), 'Keep spells of these levels.'),
    reversible: z.boolean().optional().describe('Keep only those with a reversed form, or leave them out.'),
  },
  where(wanted, ruleset) {
    const casters = [
      ...(wanted.class ?? []).map((each) => bookClass(ruleset, each)),
      ...(wanted.classId ?? []).map((name, index) => at(`classId.${index}`, () => CLASS_RECORDS.find(ruleset, name))),
    ];
    const lists = casters.length === 0 ? undefined : casters.map(({ spellcasting }) => spellcasting?.list);
    return (spell) =>
      allows(lists, spell.class) &&
      allows(wanted.level, spell.level) &&
      (wanted.reversible === undefined || wanted.reversible === (spell.reversed !== undefined));
  },
  sorts: { level: (spell) => spell.level, class: (spell) => spell.class },
  columns: {
    Spell: (spell) => spell.name,
    Class: (spell) => capitalized(slug(spell.class)),
    Level: (spell) => spell.level,
    Id: (spell) => spell.id,
  },
  example: { class: ['CLERIC'], level: [1], limit: 2 },
});

export const spell = defineQuery({
  name: 'spell',
  route: '/v1/spells/{id}',
  method: 'GET',
  topic: 'Look-ups',
  description: 'Look up one spell. The name of a reversed form finds its spell.',
  input: {
    id: nameField('The id of a spell, or its name as people type it.'),
    class: ClassType.optional().describe('Whose spell, where two classes share the name. The magic-user’s by default.'),
    classId: classIdField,
  },
  output: SpellType,
  example: { id: 'fire-ball' },
  run(input, { ruleset }) {
    const list = classFrom(ruleset, input)?.spellcasting?.list;
    return spellView(ruleset, at('id', () => findSpell(ruleset, input.id, list)).spell);
  },
});
