import type { Route } from 'playwright-core';
import { press, shown, usePlayground } from './support/playground';
import { useServer } from './support/server';

const server = useServer();
const open = usePlayground(server);

describe('when there is no answer', () => {
  test('it marks the field, and offers the names that may have been meant', async () => {
    const page = await open('tool=fight&monster=orc&count=1&monster=gobln&count=2');
    expect(await page.getByRole('alert').textContent()).toContain('"gobln"');
    expect(await page.locator('[aria-invalid]').inputValue()).toBe('gobln');
    expect(await press(page, 'button', 'Goblin')).toContain('Goblin 2');
  });

  test('the first suggestion has the focus', async () => {
    const page = await open('');
    await page.getByRole('combobox', { name: 'Monster' }).fill('gobln');
    await page.keyboard.press('Enter');
    await page.locator('.offer:focus').waitFor();
    await page.keyboard.press('Enter');
    expect(await shown(page)).toMatch(/^Goblin/);
  });

  test.each([
    ['tool=character&level=lots', /^A whole number .* not "lots"\.$/],
    ['tool=character&class=HALFLING&level=9', /level/],
    ['tool=odds&notation=3d', /3d/],
    ['tool=dungeon&rooms=900', /^Rooms must be at most 500, not 900\.$/],
    ['tool=dungeon&setting=MOON', /^"MOON" is not one of the choices\.$/],
    ['tool=fight&monster=orc&count=5000', /^Number must be at most 500/],
    ['tool=fight&mode=simulate&monster=orc&count=450', /^That is more than the service takes on at once\./],
    ['tool=hoard&monster=bear', /Ask for Black Bear, Grizzly Bear/],
  ])('%s is told why', async (query, cause) => {
    expect(await (await open(query)).getByRole('alert').textContent()).toMatch(cause);
  });

  test('it shows that it is working, says that the service is out of reach, and tries again', async () => {
    const page = await open('tool=hoard');
    const held = new Promise<Route>((resolve) => void page.route('**/graphql', resolve, { times: 1 }));
    await page.getByRole('button', { name: 'Roll a hoard' }).click();
    const request = await held;
    expect(await page.locator('#result').getAttribute('aria-busy')).toBe('true');
    expect(await page.getByRole('status').textContent()).toBe('Working…');
    await request.abort();
    expect(await shown(page)).toContain('The service did not answer');
    expect(await press(page, 'button', 'Try again')).toMatch(/^Red Dragon/);
  });
});

describe('on a service with API keys', () => {
  const locked = useServer({ env: { API_KEYS: 'open-sesame' } });

  test('it asks for one, keeps it out of the address and the curl, and still draws the map', async () => {
    const page = await open('tool=dungeon&rooms=3', {}, locked);
    await page.getByLabel('API key').fill('wrong');
    expect(await press(page, 'button', 'Use this key')).toContain('That key does not fit');
    await page.getByLabel('API key').fill('open-sesame');
    expect(await press(page, 'button', 'Use this key')).toContain('3 rooms');
    await page.locator('.map img').evaluate((image: HTMLImageElement) => image.decode());
    expect(page.url() + (await page.content())).not.toContain('open-sesame');
    expect(await page.locator('#curl').textContent()).toContain('$TENFOOT_KEY');
  });

  test('the list of monsters comes with the key', async () => {
    const page = await open('', {}, locked);
    await page.getByLabel('API key').fill('open-sesame');
    await press(page, 'button', 'Use this key');
    expect(await press(page, 'button', 'Troll')).toMatch(/^Troll/);
  });

  test('a game is started with it', async () => {
    const page = await open('tool=play', {}, locked);
    await press(page, 'button', 'Start the game');
    await page.getByLabel('API key').fill('open-sesame');
    expect(await press(page, 'button', 'Use this key')).toContain('In town');
  });
});
