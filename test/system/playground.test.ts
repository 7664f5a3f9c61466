import { statSync } from 'node:fs';
import type { Page, Route } from 'playwright-core';
import { overflowOf, PHONE, useBrowser } from './support/browser';
import { useServer } from './support/server';
import { run } from './support/shell';

const server = useServer();
const visit = useBrowser();

/** Each tool's address, with something that its answer must show. */
const TOOLS = [
  ['tool=bestiary&monster=owlbear', /Owl Bear.*Armor class5/is],
  ['tool=bestiary&monster=troll&ruleset=BX', /Troll.*Hit Dice6\+3/is],
  ['tool=character&class=DWARF&seed=crypt', /level 1 dwarf.*Death8.*Equipment/is],
  ['tool=character&class=MONK&level=3&seed=crypt', /level 3 monk/i],
  ['tool=character&class=CLERIC&level=14&ruleset=BX&seed=crypt', /level 14 cleric.*Spells/is],
  ['tool=hoard&from=type&type=A&seed=7', /Treasure Type A.*Gold.*Jewelry.*Magic items/is],
  ['tool=fight&seed=crypt', /The party.*Bugbear 4.*Initiative/is],
  ['tool=fight&mode=simulate&seed=crypt', /2,000 fights.*The party wins.*Chance to die/is],
  ['tool=dungeon&rooms=8&seed=crypt', /8 rooms.*Downloads.*8\. /is],
  ['tool=odds&notation=2d6&atLeast=7', /Average7.*2 to 12.*7 or more58\.33%/s],
  ['tool=odds&notation=100d100', /Average5,050/],
] as const;

async function shown(page: Page): Promise<string> {
  return (await page.locator('#result[aria-busy=false] article').textContent()) ?? '';
}

async function open(query: string, options?: object): Promise<Page> {
  const page = await visit(server, `/?${query}`, options);
  await shown(page);
  return page;
}

async function press(page: Page, role: 'button' | 'link', name: string): Promise<string> {
  await page.getByRole(role, { name, exact: true }).click();
  return shown(page);
}

function seedOf(page: Page): string | null {
  return new URL(page.url()).searchParams.get('seed');
}

test.each(TOOLS)('%s fits a phone, and shows a curl and a query that work', async (query, expected) => {
  const page = await open(query, PHONE);
  expect(await shown(page)).toMatch(expected);
  expect(await overflowOf(page)).toBe(0);
  expect(await page.locator('#result').evaluate((result) => result.getBoundingClientRect().top)).toBeLessThan(600);

  const printed = await run('bash', ['-c', `${await page.locator('#curl').textContent()} --fail-with-body`]);
  expect(printed).toContain('═');
  const body = JSON.stringify({ query: await page.locator('#graphql').textContent() });
  const headers = { 'content-type': 'application/json' };
  const reply = await (await fetch(`${server.url}/graphql`, { method: 'POST', headers, body })).json();
  expect(reply).toEqual({ data: expect.any(Object) });
});

describe('the bestiary', () => {
  test('is searched by keyboard alone, past a typing slip', async () => {
    const page = await visit(server, '/');
    await shown(page);
    const field = page.getByRole('combobox', { name: 'Monster' });
    for (let stops = 0; !(await field.evaluate((input) => input === document.activeElement)); stops++) {
      expect(stops).toBeLessThan(15);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.insertText('basilsk');
    await page.getByRole('option', { name: 'Basilisk' }).waitFor();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    expect(await shown(page)).toMatch(/^Basilisk/);
    expect(await page.getByRole('status').textContent()).toBe('The stat block of Basilisk.');
  });

  test('is browsed, and leads on to a fight', async () => {
    const page = await open('ruleset=BX');
    expect(await press(page, 'button', 'Purple Worm')).toMatch(/^Purple Worm/);
    expect(await press(page, 'link', 'Fight one')).toMatch(/Purple Worm.*Initiative/s);
    expect(await page.locator('#curl').textContent()).toContain('"ruleset":"BX"');
  });
});

test('the address holds the seed: a new roll changes it, and Back or a shared link shows the old one', async () => {
  const page = await open('tool=character');
  const [first, seed, address] = [await shown(page), seedOf(page), new URL(page.url())];
  expect(first).toContain(`Seed ${seed}`);
  expect(await press(page, 'button', 'Roll a character')).not.toBe(first);
  expect(seedOf(page)).not.toBe(seed);
  await page.goBack();
  await page.getByText(`Seed ${seed}`).waitFor();
  expect(await shown(page)).toBe(first);
  expect(await shown(await visit(server, `/${address.search}`))).toBe(first);
});

test('the curl that it shows rolls the character that it shows', async () => {
  const page = await open('tool=character');
  const printed = await run('bash', ['-c', (await page.locator('#curl').textContent())!]);
  expect(printed.split('\n')[0]).toBe(await page.locator('#result h2').textContent());
});

test('a fight takes more characters and fewer', async () => {
  const page = await open('tool=fight');
  await page.getByRole('button', { name: 'Remove this character' }).first().click();
  await page.getByRole('button', { name: 'Add a character' }).click();
  await page.getByLabel('Class').last().selectOption('HALFLING');
  const forecast = await press(page, 'button', 'Will this kill my party?');
  expect(forecast).toMatch(/Chance to dieDwarf.*Halfling/);
  expect(forecast).not.toContain('Fighter');
});

describe('a dungeon', () => {
  test('has a map and files to download', async () => {
    const page = await open('tool=dungeon&rooms=5&seed=crypt');
    await page.locator('.map img').evaluate((image: HTMLImageElement) => image.decode());
    const names = [];
    for (const link of await page.locator('a[download]').all()) {
      const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
      expect(statSync(await download.path()).size).toBeGreaterThan(500);
      names.push(download.suggestedFilename().replace(/.*\./, ''));
    }
    expect(names).toEqual(['html', 'svg', 'png', 'md', 'uvtt', 'zip', 'json', 'json', 'zip']);
  });

  test('has a key for each floor, which players do not see', async () => {
    const page = await open('tool=dungeon&rooms=5&floors=2&seed=crypt');
    const below = await press(page, 'link', 'Floor 2');
    expect(below).toMatch(/Floor 2, dungeon level 2.*Exits/s);
    expect(below).not.toContain('Floor 1, dungeon level');
    expect(await press(page, 'link', 'Players')).not.toContain('Exits');
  });
});

test('users’ text stays text, on the page and in the curl', async () => {
  const name = `<b>O'Neil</b> *x* | $(echo no) \\`;
  const page = await open(String(new URLSearchParams({ tool: 'character', name, seed: '<i>s</i>' })));
  expect(await page.locator('#result h2').textContent()).toBe(name);
  expect(await page.locator('#seed').textContent()).toBe('<i>s</i>');
  expect(await run('bash', ['-c', (await page.locator('#curl').textContent())!])).toContain(name);
});

describe('when there is no answer', () => {
  test('it marks the field, and offers the names that may have been meant', async () => {
    const page = await open('tool=fight&monster=orc&count=1&monster=gobln&count=2');
    expect(await page.getByRole('alert').textContent()).toContain('"gobln"');
    expect(await page.locator('[aria-invalid]').inputValue()).toBe('gobln');
    expect(await press(page, 'button', 'Goblin')).toContain('Goblin 2');
  });

  test.each([
    ['tool=character&level=lots', /lots/],
    ['tool=character&class=HALFLING&level=9', /level/],
    ['tool=odds&notation=3d', /3d/],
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
    const page = await visit(locked, '/?tool=dungeon&rooms=3');
    await page.getByLabel('API key').fill('wrong');
    expect(await press(page, 'button', 'Use this key')).toContain('That key does not fit');
    await page.getByLabel('API key').fill('open-sesame');
    expect(await press(page, 'button', 'Use this key')).toContain('3 rooms');
    await page.locator('.map img').evaluate((image: HTMLImageElement) => image.decode());
    expect(page.url() + (await page.content())).not.toContain('open-sesame');
    expect(await page.locator('#curl').textContent()).toContain('$TENFOOT_KEY');
  });
});
