import { adventureFiles, adventurePack } from '../../formats/foundry/module/adventure';
import { idOf } from '../../formats/foundry/module/ids';
import { manifestOf, moduleZip, type ModuleHeading } from '../../formats/foundry/module/package';
import { SCRIPT_FILE } from '../../formats/foundry/module/script';
import { TABLETOP_PIXELS_PER_SQUARE } from '../../formats/uvtt';
import { defineDownload, type ActionContext } from '../define';
import { checkCost } from '../define/prepare';
import { archiveCost, archiveShape, dungeonToArchive, type ArchiveInput } from '../maps/archive';
import { dungeonCost } from '../maps/cost';
import type { KeptDungeon } from '../maps/input';
import { keyPages } from '../maps/key';
import { DUNGEON_FILE } from '../maps/map-files';
import { fileStem } from '../maps/pictures';
import { dungeonView } from '../maps/view';
import { installation } from './addresses';

/** The same for a dungeon whether it comes from its seed or from its state, and at any size of picture. */
function adventureIdOf({ state }: KeptDungeon, { ruleset, options, packs }: ActionContext): string {
  const { options: _options, packs: _packs, ...written } = state;
  return idOf(
    ruleset.id,
    options,
    packs.map(({ document }) => document),
    written,
  );
}

function headingOf(input: ArchiveInput, context: ActionContext, dungeon: KeptDungeon, id: string): ModuleHeading {
  const { ruleset, seed } = context;
  const { pixelsPerSquare, ...recipe } = input;
  const fields = {
    ...(input.dungeon === undefined ? { seed, ...recipe } : { dungeon: input.dungeon }),
    ...(pixelsPerSquare !== TABLETOP_PIXELS_PER_SQUARE && { pixelsPerSquare }),
  };
  // Players can read a module's description, so it tells nothing of what is inside.
  const description = `A dungeon for the ${ruleset.id} rules. Enable it, and import its adventure.`;
  return {
    id: `tenfoot-${fileStem(dungeon.name)}-${id}`,
    title: dungeon.name,
    version: `1.${ruleset.revision}.0`,
    packs: [adventurePack(dungeon.name)],
    scripts: [SCRIPT_FILE],
    licenses: ruleset.licenses,
    ...installation(context, '/v1/dungeons', fields, description),
  };
}

const DUNGEON_MODULE = { ...DUNGEON_FILE, topic: 'Foundry', input: archiveShape } as const;

export const dungeonModule = defineDownload({
  ...DUNGEON_MODULE,
  name: 'dungeonModule',
  route: '/v1/dungeons/module.zip',
  description:
    'Download a dungeon as a Foundry module. It holds one Adventure, with a scene for each floor, a token for each creature, and the key.',
  contentType: 'application/zip',
  cost: archiveCost,
  run(input, context) {
    const { ruleset, registry, options } = context;
    const { dungeon, pixelsPerSquare } = dungeonToArchive(input, context);
    const id = adventureIdOf(dungeon, context);
    const module = headingOf(input, context, dungeon, id);
    const key = keyPages(dungeonView(context, dungeon), options, 'REFEREE');
    const book = registry.ruleset(ruleset.id, []);
    const files = adventureFiles(context, { id, module, book, dungeon, key, pixelsPerSquare });
    return { filename: `${module.id}.zip`, body: moduleZip(module, files) };
  },
});

export const dungeonManifest = defineDownload({
  ...DUNGEON_MODULE,
  name: 'dungeonManifest',
  route: '/v1/dungeons/module.json',
  description:
    'Give the manifest of a dungeon’s Foundry module. Paste this address into Foundry to install it. A dungeon that is too large for a module is refused here too.',
  contentType: 'application/json',
  cost(input) {
    checkCost(archiveCost(input));
    return dungeonCost(input);
  },
  run(input, context) {
    const { dungeon } = dungeonToArchive(input, context);
    const heading = headingOf(input, context, dungeon, adventureIdOf(dungeon, context));
    return { filename: 'module.json', body: manifestOf(heading) };
  },
});
