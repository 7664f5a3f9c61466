import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { listed } from '../../core/words';
import { WORK } from '../../core/work';
import { compendiumFiles, compendiumPacks } from '../../formats/foundry/module/compendium';
import { idOf } from '../../formats/foundry/module/ids';
import { manifestOf, moduleZip, type ModuleHeading } from '../../formats/foundry/module/package';
import type { RulesContext } from '../../rules/model/context';
import { defineDownload, type ActionContext } from '../define';
import { installation } from './addresses';

/** The book's own tables, which are not made until they are asked for. */
const BOOK_TABLES_COST = 5_000;

/** Its id goes by the packs' ids alone, so that installing it again after an edit replaces it. */
function headingOf(context: ActionContext): ModuleHeading {
  const { ruleset, packs } = context;
  const edition = [ruleset.id, ...packs.map(({ id, head }) => head.name ?? id)];
  const sources = listed([`the ${ruleset.id} rules`, ...edition.slice(1)]);
  return {
    id: ['tenfoot', ruleset.id.toLowerCase(), ...(packs.length > 0 ? [idOf(ruleset.packs)] : [])].join('-'),
    title: `Tenfoot: ${edition.join(', ')}`,
    version: `1.${ruleset.revision}.0`,
    packs: compendiumPacks(edition.join(', ')),
    scripts: [],
    licenses: ruleset.licenses,
    ...installation(context, '/v1/compendium', {}, `The monsters, spells, items and tables of ${sources}.`),
  };
}

function compendiumCost(_input: object, { ruleset }: RulesContext): number {
  const { monsters, spells, equipment, magicItems, tables } = ruleset;
  const items = spells.all.length + equipment.all.length + magicItems.all.length;
  const rows = sumBy(tables, (table) => table.rows.length);
  return LIMITS.inlineCost + BOOK_TABLES_COST + monsters.all.length * WORK.actor + (items + rows) * WORK.item;
}

const COMPENDIUM = { topic: 'Foundry', input: {}, example: {} } as const;

export const compendiumModule = defineDownload({
  ...COMPENDIUM,
  name: 'compendiumModule',
  route: '/v1/compendium/module.zip',
  description:
    'Download a ruleset as a Foundry module. Its compendium packs hold the monsters, spells, items and tables, with those of any `packs`.',
  contentType: 'application/zip',
  cost: compendiumCost,
  run(_input, context) {
    const { ruleset, registry } = context;
    const heading = headingOf(context);
    const files = compendiumFiles(ruleset, registry.ruleset(ruleset.id, []), heading);
    return { filename: `${heading.id}.zip`, body: moduleZip(heading, files) };
  },
});

export const compendiumManifest = defineDownload({
  ...COMPENDIUM,
  name: 'compendiumManifest',
  route: '/v1/compendium/module.json',
  description: 'Give the manifest of a ruleset’s Foundry module. Paste this address into Foundry to install it.',
  contentType: 'application/json',
  run: (_input, context) => ({ filename: 'module.json', body: manifestOf(headingOf(context)) }),
});
