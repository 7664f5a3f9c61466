import { z } from 'zod';
import { findItem, findSpell, spellListOf } from '../../catalog/find';
import { at, badInput, ruleViolation } from '../../core/errors';
import { counted, spoken } from '../../core/words';
import { overfullBookNotes } from '../../rules/characters/spells';
import type { ItemChoice } from '../../rules/items/carried';
import { isMagic, magicCategoryOf, trueName } from '../../rules/items/item';
import { ALCHEMY, RESEARCH_PROJECTS } from '../../rules/model/edition/town';
import { hasTown } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import { afterResearch, DAYS_PER_WEEK, research, RESEARCH_LABELS, type Project } from '../../rules/town/research';
import { printGold } from '../../rules/treasure/coins';
import { goldField, notesField } from '../campaign/fields';
import { CharacterType, characterView, sentCharacter } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { nameField } from '../common/basics';
import { defineAction, enumType, objectType, type Parsed } from '../define';

const ProjectType = enumType('ResearchProject', 'What research is meant to make.', RESEARCH_PROJECTS);

const ResearchType = objectType('Research', 'How a piece of magical research went.', {
  kind: ProjectType.describe('What it was meant to make.'),
  spellId: z.string().nullable().describe('The known spell that it was to reproduce, if any.'),
  spellLevel: z.int().describe('The level of the spell; 0 for an item that copies none.'),
  item: z.string().nullable().describe('The name of the known item that it was to make, if any.'),
  cost: z.number().describe('The gp spent, whatever the outcome.'),
  weeks: z.int().describe('The weeks spent, whatever the outcome. Half of one counts as one.'),
  days: z.int().describe('The same time in days.'),
  failurePercent: z.int().describe('The chance that it had to fail.'),
  success: z.boolean().describe('Whether it worked.'),
  character: CharacterType.nullable().describe('The researcher afterward, if one was sent.'),
  notes: notesField,
});

const input = {
  kind: ProjectType.default('SPELL').describe('What to make.'),
  spell: nameField('A known spell to learn, or for the item to reproduce.').optional(),
  spellLevel: z.int().min(1).max(6).optional().describe('Instead of `spell`: the level of a new one.'),
  item: nameField('A known magic item to make. It decides who may make it, and a few have a set price.').optional(),
  uses: z.int().min(1).max(100).optional().describe('How many times the item gives its spell; else once.'),
  cost: goldField.optional().describe('With `weeks`: the referee’s price in gp for an item that copies no spell.'),
  weeks: z.int().min(1).max(1_000).optional().describe('With `cost`: how long that item takes.'),
  failurePercent: z.int().min(0).max(100).optional().describe('A chance of failure above the least, which is 15.'),
  alchemist: enumType('Alchemy', 'Whether an alchemist copies a known potion, or devises a new one.', ALCHEMY)
    .optional()
    .describe(
      'A hired alchemist makes a potion: in half the time at half the cost if it COPIES, and at double both if it DEVISES. The `kind` is then MAGIC_ITEM.',
    ),
  character: CharacterStateType.optional().describe(
    'The researcher, or whoever pays the alchemist. Only one of level 9 or more makes items.',
  ),
};
type Input = Parsed<typeof input>;

function magicItemFrom(ruleset: Ruleset, name: string): ItemChoice {
  const item = findItem(ruleset, name);
  if (!isMagic(ruleset, item)) throw badInput(`${trueName(ruleset, item)} is not magical. Name a magic item.`);
  return item;
}

/** Something must set the price: a spell's level, a known item, or the referee. */
function checkPricing(given: Input, spellLevel: number | undefined): void {
  const { kind, item, uses, cost, weeks } = given;
  const stray = (['item', 'uses', 'cost', 'weeks'] as const).find((field) => given[field] !== undefined);
  if (kind === 'SPELL' && stray !== undefined) throw badInput(`"${stray}" goes only with the kind MAGIC_ITEM.`, stray);
  if ((cost === undefined) !== (weeks === undefined)) throw badInput('Give "cost" and "weeks" together.', 'cost');
  if (spellLevel !== undefined && cost !== undefined) {
    throw badInput('An item that copies a spell is priced by its level. Leave "cost" and "weeks" out.', 'cost');
  }
  if ((spellLevel ?? item ?? cost) === undefined || (given.spellLevel ?? spellLevel) !== spellLevel) {
    throw badInput('Give either spell or spellLevel, as in {"spellLevel": 3}.', 'spellLevel');
  }
  if (spellLevel === undefined && uses !== undefined) {
    throw badInput('"uses" needs the "spell" or "spellLevel" that the item copies.', 'uses');
  }
}

function projectOf(ruleset: Ruleset, given: Input): Project {
  const { spell: name, item: itemName, uses = 1, cost, weeks, failurePercent, alchemist, character } = given;
  const kind = alchemist === undefined ? given.kind : 'MAGIC_ITEM';
  const spell =
    name === undefined
      ? undefined
      : at('spell', () => findSpell(ruleset, name, character && spellListOf(ruleset, character)).spell);
  const spellLevel = spell?.level ?? given.spellLevel;
  checkPricing({ ...given, kind }, spellLevel);
  const item = itemName === undefined ? undefined : at('item', () => magicItemFrom(ruleset, itemName));
  if (alchemist !== undefined && item !== undefined && magicCategoryOf(ruleset, item) !== 'POTION') {
    throw ruleViolation(`An alchemist makes only potions, and ${trueName(ruleset, item)} is not one.`, 'item');
  }
  if (alchemist !== undefined && uses > 1)
    throw ruleViolation('An alchemist makes only potions, which have one use.', 'uses');
  const outlay = cost === undefined || weeks === undefined ? undefined : { cost, weeks };
  return { kind, spell, spellLevel: spellLevel ?? 0, item, uses, outlay, failurePercent, alchemist };
}

function outcome({ kind, spellLevel, item, cost, weeks, days, success, notes }: z.output<typeof ResearchType>): string {
  const spent = `${days < DAYS_PER_WEEK * weeks ? counted(days, 'day') : counted(weeks, 'week')} and ${printGold(cost)}`;
  const aim = item ?? `a ${spellLevel === 0 ? '' : `level ${spellLevel} `}${spoken(kind)}`;
  return [`After ${spent}, the research into ${aim} ${success ? 'succeeds' : 'fails'}.`, ...notes].join(' ');
}

export const researchMagic = defineAction({
  name: 'researchMagic',
  route: '/v1/magic/research',
  topic: 'Town',
  description:
    'Research a spell or a magic item. A character who is sent pays for it, and on a success writes a known spell into the spell book. The referee describes anything new, and hands over any item.',
  availableIn: hasTown,
  input,
  example: { kind: 'SPELL', spellLevel: 3, seed: 'crypt' },
  labels: RESEARCH_LABELS,
  result: ResearchType,
  cost: () => 20,
  run(given, context) {
    const { ruleset } = context;
    const project = projectOf(ruleset, given);
    const researcher = given.character && sentCharacter(ruleset, given.character);
    const done = research(context, project);
    const after = researcher && at('character', () => afterResearch(context, researcher, project, done));
    return {
      kind: project.kind,
      spellId: project.spell?.id ?? null,
      spellLevel: project.spellLevel,
      item: project.item ? trueName(ruleset, project.item) : null,
      ...done,
      character: after ? characterView(context, after) : null,
      notes: researcher && after ? overfullBookNotes(ruleset, researcher, after) : [],
    };
  },
  summary: outcome,
  card: (done) => ({
    title: 'Magical research',
    blocks: [{ text: outcome(done) }, { facts: [['Chance of failure', `${done.failurePercent}%`]] }],
  }),
});
