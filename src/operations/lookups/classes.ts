import { z } from 'zod';
import { CLASS_RECORDS } from '../../catalog/catalogs';
import { capitalized, listed, spoken } from '../../core/words';
import type { Block, Card, Fact } from '../../formats/card';
import { printHitDice, savesAt, thac0At } from '../../rules/characters/class';
import { levelTable, skillTables } from '../../rules/characters/tables';
import { ABILITIES, ascending, eachAbility } from '../../rules/model/basics';
import type { RulesContext } from '../../rules/model/context';
import type { Ruleset } from '../../rules/model/ruleset';
import type { ClassRecord } from '../../rules/model/schemas/class';
import type { Table } from '../../rules/model/schemas/table';
import { AlignmentType, ClassType, SavesType } from '../common/basics';
import { abilityFields, SkillScoreType } from '../common/character-parts';
import { objectType, type Frozen, type Parsed } from '../define';
import { cachedView, defineList, defineLookup, recordFields, recordView } from './lookup';
import { SpellType, spellView } from './spells';

const ARMOR_WORDS = { ANY: 'any armor', LEATHER: 'leather or lighter', NONE: 'no armor' } as const;

const MartialArtsType = objectType('MartialArts', 'What a monk’s training gives at one level.', {
  armorClass: z.int().describe('Its armor class, before Dexterity.'),
  movement: z.int().describe('Feet a turn, unburdened.'),
  attackRate: z.number().describe('Open-hand attacks per round; 1.5 is three in two rounds.'),
  openHand: z.string().describe('Open-hand damage.'),
  weaponDamageBonus: z.int().describe('Added to damage with any weapon.'),
});

const ClassLevelType = objectType('ClassLevel', 'One row of a class’s table.', {
  level: z.int().describe('The level.'),
  title: z.string().describe('Its title.'),
  xp: z.int().nullable().describe('The XP that it takes; null where only a duel gives it.'),
  byDuel: z.boolean().describe('Whether it must be fought for.'),
  hitDice: z.string().describe('Hit Dice in all, before Constitution.'),
  thac0: z.int().describe('The roll that hits armor class 0.'),
  attackBonus: z.int().describe('19 minus the THAC0.'),
  saves: SavesType.describe('Its saving throws.'),
  spellSlots: z.array(z.int()).describe('Spells a day at each spell level, the first level first.'),
  skills: z.array(SkillScoreType).describe('Its thief skills.'),
  martialArts: MartialArtsType.nullable().describe('For a monk.'),
});

const LevelPowerType = objectType(
  'LevelPower',
  'A class power, and when it comes. A later one of the same name replaces it.',
  {
    name: z.string().describe('Its name.'),
    level: z.int().describe('The first level that has it.'),
    description: z.string().describe('What it does.'),
  },
);

const MinimumScoresType = objectType(
  'MinimumScores',
  'The scores that a class demands.',
  abilityFields(z.int().nullable(), (name) => `The least ${name}; null for none.`),
);

const classShape = {
  ...recordFields,
  class: ClassType.describe('Its name in inputs and states, or that of its base.'),
  classId: z.string().describe('Its id, which is what names a pack’s class in inputs and states.'),
  primeRequisites: z.array(z.string()).describe('The abilities that adjust its experience, and that trades may raise.'),
  minimumScores: MinimumScoresType.describe('What it takes to qualify.'),
  hitDie: z.int().describe('The sides of its Hit Die.'),
  maxLevel: z.int().describe('Its top level.'),
  alignments: z.array(AlignmentType).describe('The alignments open to it.'),
  armor: z.string().describe('The armor that it may wear.'),
  shield: z.boolean().describe('Whether it may carry a shield.'),
  weapons: z.string().describe('The weapons that it may use.'),
  languages: z.array(z.string()).describe('What it speaks besides Common and its alignment tongue.'),
  spellList: ClassType.nullable().describe('The class whose spells it casts, if any.'),
  powers: z.array(LevelPowerType).describe('What else it can do.'),
  levels: z.array(ClassLevelType).describe('Its table.'),
};
type ClassView = Parsed<typeof classShape>;

function tableBlock({ name, columns, rows }: Table): Block {
  return { heading: name, columns, rows: rows.map(({ cells }) => cells.map(String)) };
}

function classCard(view: ClassView, { ruleset, options }: RulesContext): Card {
  const record = ruleset.classes.get(view.id);
  const minimums = ABILITIES.flatMap((each) =>
    view.minimumScores[each] === null ? [] : `${capitalized(each)} ${view.minimumScores[each]}`,
  );
  const alignments = view.alignments.map((each) => capitalized(spoken(each)));
  const facts: Fact[] = [
    ['Prime requisites', listed(view.primeRequisites.map(capitalized))],
    ['Needs', listed(minimums)],
    ['Alignment', listed(alignments, 'or')],
    ['Arms', `${capitalized(view.armor)}; ${view.shield ? 'shield' : 'no shield'}; ${view.weapons}`],
    ['Extra languages', listed(view.languages)],
  ];
  return {
    title: view.name,
    subtitle: `d${view.hitDie} Hit Dice, levels 1 to ${view.maxLevel} (${view.ruleset})`,
    blocks: [
      { text: view.description },
      { facts: facts.filter(([, value]) => value !== '') },
      ...[levelTable(record, options), ...skillTables(record)].map(tableBlock),
      {
        heading: 'Powers',
        facts: view.powers.map(({ name, level, description }) => [
          level === 1 ? name : `${name} (level ${level})`,
          description,
        ]),
      },
    ],
  };
}

const ClassRecordType = objectType('Class', 'A character class, with its table.', classShape, {
  card: (record, _view, context) => classCard(record, context),
  links: {
    spells: {
      description: 'The spells of its list, up to the highest spell level that it reaches.',
      type: () => z.array(SpellType),
      resolve({ spellList, levels }, { ruleset }) {
        const slots = levels.at(-1)?.spellSlots ?? [];
        return ruleset.spells.all
          .filter((spell) => spell.class === spellList && (slots[spell.level - 1] ?? 0) > 0)
          .map((spell) => spellView(ruleset, spell));
      },
    },
  },
});

const classView = cachedView((ruleset: Ruleset, record: ClassRecord): Frozen<ClassView> => ({
  ...recordView(ruleset, record),
  class: record.class,
  classId: record.id,
  primeRequisites: record.primeRequisites,
  minimumScores: eachAbility((ability) => record.minimumScores[ability] ?? null),
  hitDie: record.hitDie,
  maxLevel: record.levels.length,
  alignments: record.alignments.map(({ alignment }) => alignment),
  armor: ARMOR_WORDS[record.armor],
  shield: record.shield,
  weapons: record.weapons.text,
  languages: record.languages,
  spellList: record.spellcasting?.list ?? null,
  powers: record.powers,
  levels: record.levels.map(({ title, xp, duel, spellSlots, skills, martialArts = null }, index) => ({
    level: index + 1,
    title,
    xp: duel === 'TO_GAIN' ? null : xp,
    byDuel: duel !== undefined,
    hitDice: printHitDice(record, index + 1),
    thac0: thac0At(record, index + 1),
    attackBonus: ascending(thac0At(record, index + 1)),
    saves: savesAt(record, index + 1),
    spellSlots,
    skills,
    martialArts: martialArts && { ...martialArts, movement: martialArts.speed },
  })),
}));

const listing = { catalog: CLASS_RECORDS, type: ClassRecordType, view: classView };

export const classes = defineList({
  ...listing,
  name: 'classes',
  route: '/v1/classes',
  description: 'List the character classes, each with its table.',
  filters: { caster: z.boolean().optional().describe('Only those with spells, or only those without.') },
  where:
    ({ caster }) =>
    (record) =>
      caster === undefined || caster === (record.spellcasting !== undefined),
  sorts: { hitDie: (record) => record.hitDie, maxLevel: (record) => record.levels.length },
  columns: {
    Class: (each) => each.name,
    'Prime requisites': (each) => listed(each.primeRequisites.map(capitalized)),
    'Hit Die': (each) => `d${each.hitDie}`,
    'Top level': (each) => each.maxLevel,
    Armor: (each) => each.armor,
  },
  example: { caster: true },
});

export const characterClass = defineLookup({
  ...listing,
  name: 'class',
  route: '/v1/classes/{id}',
  description: 'Look up one character class, with its table.',
  example: { id: 'thief' },
});
