import type { Page } from 'playwright-core';
import { download, press, shown, usePlayground } from './support/playground';
import { useServer } from './support/server';

const PUBLIC_URL = 'https://rules.example.org';
const server = useServer({ env: { PUBLIC_URL } });
const open = usePlayground(server);

function drawn(page: Page): Promise<void> {
  return page.locator('.map img').evaluate((image: HTMLImageElement) => image.decode());
}

test('a dungeon has a map, and files of which no two have one name', async () => {
  const page = await open('tool=dungeon&rooms=3&seed=crypt');
  await drawn(page);
  const names: string[] = [];
  const downloadAll = async (): Promise<void> => {
    for (const label of await page.locator('button.download').allTextContents()) {
      const { name, buffer } = await download(page, label);
      expect(buffer.length).toBeGreaterThan(500);
      names.push(name);
    }
  };
  await downloadAll();
  await press(page, 'link', 'Players');
  await downloadAll();
  const kinds = ['html', 'svg', 'png', 'md', 'uvtt', 'zip', 'json', 'png', 'json', 'zip', 'svg', 'png'];
  expect(names.map((name) => name.replace(/.*\./, ''))).toEqual(kinds);
  expect(new Set(names).size).toBe(names.length);
});

test('the scene’s picture is the size of the scene', async () => {
  const page = await open('tool=dungeon&rooms=3&seed=crypt');
  const scene = JSON.parse(String((await download(page, 'Foundry scene')).buffer));
  const { buffer } = await download(page, 'The scene’s picture');
  expect([buffer.readUInt32BE(16), buffer.readUInt32BE(20)]).toEqual([scene.width, scene.height]);
});

test('the link for Foundry is copied, and leads to this dungeon’s module', async () => {
  const page = await open('tool=dungeon&rooms=3&seed=crypt', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByRole('button', { name: 'Copy the link for Foundry' }).click();
  await page.getByRole('status').getByText('Copied').waitFor({ state: 'attached' });
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(`${PUBLIC_URL}/v1/dungeons/module.json?`);
  const manifest = await (await fetch(link.replace(PUBLIC_URL, server.url))).json();
  expect(manifest.title).toContain(await page.locator('#result h2').textContent());
});

test('each floor has a key, which players do not see', async () => {
  const page = await open('tool=dungeon&rooms=5&floors=2&seed=crypt');
  const below = await press(page, 'link', 'Floor 2');
  expect(below).toMatch(/Floor 2, dungeon level 2.*Exits/s);
  expect(below).not.toContain('Floor 1, dungeon level');
  expect(await press(page, 'link', 'Players')).not.toContain('Exits');
});

test.each(['tool=dungeon&rooms=3', 'tool=hoard&from=type&type=A'])(
  'the players’ view of %s has no seed in the page or the address, yet survives a reload',
  async (query) => {
    const page = await open(`${query}&seed=hushhush`);
    const referees = await shown(page);
    const players = await press(page, 'link', 'Players');
    expect(page.url() + (await page.content())).not.toContain('hushhush');
    await page.reload();
    expect(await shown(page)).toBe(players);
    expect(await press(page, 'link', 'Referee')).toBe(referees);
  },
);

test('players are not shown a hoard’s curses and charges', async () => {
  const page = await open('tool=hoard&from=type&type=A&seed=21');
  expect(await shown(page)).toMatch(/cursed.*charges|charges.*cursed/is);
  expect(await press(page, 'link', 'Players')).not.toMatch(/cursed|charges/i);
});

test('a map or a file that fails gives the reason, and is tried again', async () => {
  const page = await open('tool=dungeon&rooms=3&seed=crypt');
  const busy = { status: 503, json: { code: 'OVERLOADED', detail: 'The service is busy.' } };
  await drawn(page);
  await page.route('**/map.svg', (route) => route.fulfill(busy), { times: 1 });
  await press(page, 'link', 'Players');
  expect(await page.locator('.map').getByRole('alert').textContent()).toBe('The service is busy.');
  await press(page, 'button', 'Try again');
  await drawn(page);

  await page.route('**/map.png', (route) => route.fulfill(busy), { times: 1 });
  expect(await press(page, 'button', 'Map, PNG')).toContain('The service is busy.');
  expect((await download(page, 'Try again')).name).toMatch(/-players\.png$/);
});

test('the whole key fits the width of the paper', async () => {
  const page = await open('tool=dungeon&rooms=12&seed=crypt', { viewport: { width: 720, height: 960 } });
  await page.emulateMedia({ media: 'print' });
  const overhangs = await page
    .locator('.key table, .key section')
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().right - innerWidth));
  expect(await page.locator('.key table').count()).toBe(1);
  expect(Math.max(...overhangs)).toBeLessThanOrEqual(0);
});
