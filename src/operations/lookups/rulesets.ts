import { z } from 'zod';
import { RULESETS } from '../../rulesets';
import { defineQuery, objectType } from '../define';
import { RulesetType } from '../define/request-types';
import { pageType } from './lookup';

const EditionType = objectType('Edition', 'One ruleset that the service plays.', {
  ruleset: RulesetType.describe('What to send as `ruleset` to use it.'),
  name: z.string().describe('Its name.'),
  description: z.string().describe('What it covers.'),
  revision: z.int().describe('Raised whenever a correction changes what a seed gives.'),
});

export const rulesets = defineQuery({
  name: 'rulesets',
  route: '/v1/rulesets',
  method: 'GET',
  topic: 'Look-ups',
  description: 'List the rulesets, each with its current revision.',
  input: {},
  output: pageType(EditionType, 'Rulesets', {
    Ruleset: (edition) => edition.ruleset,
    Revision: (edition) => edition.revision,
    Covers: (edition) => edition.description,
  }),
  example: {},
  run() {
    const items = Object.values(RULESETS).map(({ id, name, description, revision }) => ({
      ruleset: id,
      name,
      description,
      revision,
    }));
    return { total: items.length, items };
  },
});
