import { z } from 'zod';
import { counted } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { applyPack } from '../../packs/apply';
import { Findings, printProblem } from '../../packs/findings';
import { objectType } from '../../shapes/types';
import { JsonType } from '../common/basics';
import { defineQuery } from '../define/operation';
import { PackType, RulesetType } from '../define/request-types';

const PackProblemType = objectType('PackProblem', 'Something about one place in a pack.', {
  path: z.string().describe('Where, as in `monsters.2.hitDice`. Lists count from 0, and the whole pack is empty.'),
  message: z.string().describe('What is the matter, and what to do about it.'),
});

const PackCheckType = objectType(
  'PackCheck',
  'What checking a pack found.',
  {
    valid: z.boolean().describe('Whether it can be used.'),
    ruleset: RulesetType.describe('The ruleset that it was checked under.'),
    problems: z.array(PackProblemType).describe('All that keeps it from being used.'),
    warnings: z.array(PackProblemType).describe('What was assumed or left unread, and what looks like a slip.'),
    pack: JsonType.nullable().describe('The pack as JSON, ready to send in `packs`; null if it has problems.'),
  },
  {
    card: ({ valid, ruleset, problems, warnings }) => ({
      title: valid
        ? `The pack works under ${ruleset}`
        : `The pack has ${counted(problems.length, 'problem')} under ${ruleset}`,
      blocks: [{ items: problems.map(printProblem) }, { heading: 'Warnings', items: warnings.map(printProblem) }],
    }),
  },
);

export const checkPack = defineQuery({
  name: 'checkPack',
  route: '/v1/packs/check',
  method: 'POST',
  topic: 'Packs',
  description: 'Check a pack, and list every problem in it. It is checked over any `packs` that the request names.',
  input: {
    pack: PackType.describe('An object, or JSON or YAML text. REST also takes the file itself as the body.'),
    ruleset: RulesetType.optional().describe(
      'The rules to check it under. If left out: its own, else the service’s default.',
    ),
  },
  file: { field: 'pack' },
  output: PackCheckType,
  example: { pack: { id: 'saltmarch', monsters: [{ name: 'Brine Ghoul', basedOn: 'ghoul', morale: 13 }] } },
  run({ pack: given, ruleset: asked }, { registry, ruleset, packs }) {
    const unread = new Findings();
    const pack = unread.attempt('', () => registry.read(given));
    const id = asked ?? pack?.head.ruleset ?? ruleset.id;
    if (pack === undefined) return { valid: false, ruleset: id, problems: unread.problems, warnings: [], pack: null };
    const lower = packs.filter((each) => each.id !== pack.id).map((each) => ({ pack: each, path: 'packs' }));
    spend(pack.size * WORK.packChecked);
    const { problems, warnings } = applyPack(registry.ruleset(id, lower), pack);
    const valid = problems.length === 0;
    return {
      valid,
      ruleset: id,
      problems,
      warnings,
      pack: valid ? structuredClone({ id: pack.id, ...pack.document }) : null,
    };
  },
});
