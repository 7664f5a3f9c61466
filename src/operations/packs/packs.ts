import { z } from 'zod';
import { sumBy } from '../../core/math';
import { listed } from '../../core/words';
import { RECORD_LISTS } from '../../packs/pack';
import { RULESET_IDS } from '../../rules/model/basics';
import { objectType } from '../../shapes/types';
import { JsonType } from '../common/basics';
import { defineQuery } from '../define/operation';
import { RulesetType } from '../define/request-types';
import { pageType } from '../lookups/lookup';

const count = (what: string): z.ZodInt => z.int().describe(`How many ${what} it adds or changes.`);

const LoadedPackType = objectType('LoadedPack', 'One of the operator’s packs.', {
  id: z.string().describe('What to send in `packs` to use it.'),
  name: z.string().describe('Its title, or else its id.'),
  description: z.string().nullable().describe('What it holds.'),
  ruleset: RulesetType.nullable().describe('The ruleset that it is written for, if it names one.'),
  rulesets: z.array(RulesetType).describe('The rulesets that it works under.'),
  options: JsonType.describe('The house rules that it sets.'),
  monsters: count('monsters'),
  spells: count('spells'),
  equipment: count('pieces of equipment'),
  magicItems: count('magic items'),
  classes: count('classes'),
  tables: count('tables'),
});

export const packs = defineQuery({
  name: 'packs',
  route: '/v1/packs',
  method: 'GET',
  topic: 'Packs',
  description: 'List the packs that the operator has loaded. Any request can name them by id.',
  input: {},
  output: pageType(LoadedPackType, 'Packs', {
    Pack: (pack) => pack.name,
    Id: (pack) => pack.id,
    Rulesets: (pack) => listed(pack.rulesets),
    Records: (pack) => sumBy(RECORD_LISTS, (list) => pack[list]),
  }),
  example: {},
  run(_input, { registry }) {
    const items = [...registry.loaded.values()].map(({ id, head, records }) => ({
      id,
      name: head.name ?? id,
      description: head.description ?? null,
      ruleset: head.ruleset ?? null,
      rulesets: RULESET_IDS.filter((ruleset) => registry.packsFor(ruleset).includes(id)),
      options: { ...head.options },
      monsters: records.monsters?.length ?? 0,
      spells: records.spells?.length ?? 0,
      equipment: records.equipment?.length ?? 0,
      magicItems: records.magicItems?.length ?? 0,
      classes: records.classes?.length ?? 0,
      tables: records.tables?.length ?? 0,
    }));
    return { total: items.length, items };
  },
});
