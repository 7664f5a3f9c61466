import type { ZipFile } from '../../zip';

export const SCRIPT_FILE = 'tenfoot.mjs';

/** The script of a dungeon's module. All that goes into it is ids, which are letters, digits, hyphens and periods. */
export function scriptFile(adventureUuid: string, sceneIds: readonly string[]): ZipFile {
  const script = `const ADVENTURE = ${JSON.stringify(adventureUuid)};
const SCENES = ${JSON.stringify(sceneIds)};

// Offers the import, until the world has the dungeon.
Hooks.once('ready', async () => {
  if (!game.user.isGM || SCENES.some((id) => game.scenes.has(id))) return;
  const adventure = await fromUuid(ADVENTURE);
  adventure?.sheet.render(true);
});

// A character that was made in Foundry has no sight, and its player would be shown a black screen.
Hooks.on('preCreateToken', (token) => {
  if (SCENES.includes(token.parent?.id) && token.actor?.type === 'character' && !token.sight.enabled) {
    token.updateSource({ sight: { enabled: true } });
  }
});
`;
  return [SCRIPT_FILE, script];
}
