import { z } from 'zod';
import { findSpell } from '../../catalog/find';
import { at, badInput } from '../../core/errors';
import { counted, spoken } from '../../core/words';
import { RESEARCH_PROJECTS } from '../../rules/model/edition/town';
import { hasTown, townOf } from '../../rules/model/lookups';
import { afterResearch, research, RESEARCH_LABELS } from '../../rules/town/research';
import { printGold } from '../../rules/treasure/coins';
import { CharacterType, characterView, sentCharacter } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { nameField } from '../common/basics';
import { defineAction, enumType, objectType } from '../define';

const ProjectType = enumType('ResearchProject', 'What research is meant to make.', RESEARCH_PROJECTS);

const ResearchType = objectType('Research', 'How a piece of magical research went.', {
  kind: ProjectType.describe('What it was meant to make.'),
  spellId: z.string().nullable().describe('The known spell that it was to reproduce, if any.'),
  spellLevel: z.int().describe('The level of the spell.'),
  cost: z.number().describe('The gp spent, whatever the outcome.'),
  weeks: z.int().describe('The weeks spent, whatever the outcome.'),
  failurePercent: z.int().describe('The chance that it had to fail.'),
  success: z.boolean().describe('Whether it worked.'),
  character: CharacterType.nullable().describe('The researcher afterward, if one was sent.'),
});

function outcome({ kind, spellLevel, cost, weeks, success }: z.output<typeof ResearchType>): string {
  const spent = `${counted(weeks, 'week')} and ${printGold(cost)}`;
  return `After ${spent}, the research into a level ${spellLevel} ${spoken(kind)} ${success ? 'succeeds' : 'fails'}.`;
}

export const researchMagic = defineAction({
  name: 'researchMagic',
  route: '/v1/magic/research',
  topic: 'Town',
  description:
    'Research a spell or a magic item. A character who is sent pays for it, and on a success writes a known spell into the spell book. The referee describes anything new.',
  availableIn: hasTown,
  input: {
    kind: ProjectType.default('SPELL').describe('What to make.'),
    spell: nameField('A known spell to learn, or for the item to reproduce.').optional(),
    spellLevel: z.int().min(1).max(6).optional().describe('Instead of `spell`: the level of a new one.'),
    failurePercent: z.int().min(0).max(100).optional().describe('A chance of failure above the least, which is 15.'),
    character: CharacterStateType.optional().describe('The researcher.'),
  },
  example: { kind: 'SPELL', spellLevel: 3, seed: 'crypt' },
  labels: RESEARCH_LABELS,
  result: ResearchType,
  cost: () => 20,
  run({ kind, spell: name, spellLevel: level, failurePercent, character }, { ruleset, dice }) {
    const spell = name === undefined ? undefined : at('spell', () => findSpell(ruleset, name, character?.class).spell);
    const spellLevel = spell?.level ?? level;
    if (spellLevel === undefined || (level ?? spellLevel) !== spellLevel) {
      throw badInput('Give either spell or spellLevel, as in {"spellLevel": 3}.', 'spellLevel');
    }
    const project = { kind, spell, spellLevel, failurePercent };
    const researcher = character && sentCharacter(ruleset, character);
    const done = research(townOf(ruleset), project, dice);
    const after = researcher && at('character', () => afterResearch(ruleset, researcher, project, done));
    return {
      kind,
      spellId: spell?.id ?? null,
      spellLevel,
      ...done,
      character: after ? characterView(ruleset, after) : null,
    };
  },
  summary: outcome,
  card: (done) => ({
    title: 'Magical research',
    blocks: [{ text: outcome(done) }, { facts: [['Chance of failure', `${done.failurePercent}%`]] }],
  }),
});
