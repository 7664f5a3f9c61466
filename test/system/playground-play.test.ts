import type { BrowserContextOptions, Page } from 'playwright-core';
import { overflowOf, PHONE } from './support/browser';
import {
  change,
  download,
  paste,
  press,
  shown,
  smallTargets,
  tabTo,
  upload,
  usePlayground,
} from './support/playground';
import { useServer } from './support/server';

const server = useServer();
const open = usePlayground(server);

async function start(page: Page, seed = 'lantern'): Promise<Page> {
  await page.getByLabel('Level', { exact: true }).fill('5');
  await page.getByLabel('Seed').fill(seed);
  await press(page, 'button', 'Start the game');
  return page;
}

async function newGame(options?: BrowserContextOptions): Promise<Page> {
  return start(await open('tool=play', options));
}

async function choose(page: Page, label: RegExp): Promise<string> {
  await page.locator('.choices').getByRole('button', { name: label }).first().click();
  return shown(page);
}

async function bringOn(page: Page, monster: string, count: number): Promise<void> {
  await press(page, 'button', 'Referee’s view');
  await page.getByText('Any other command').click();
  const command = { kind: 'REFEREE', monsters: [{ monster, count }], reaction: 'ATTACKS' };
  await page.getByLabel('Command, as JSON').fill(JSON.stringify(command));
  await press(page, 'button', 'Send');
  await press(page, 'button', 'Referee’s view');
}

async function newBattle(options?: BrowserContextOptions): Promise<Page> {
  const page = await newGame(options);
  await choose(page, /^Go to/);
  await bringOn(page, 'ogre', 3);
  await choose(page, /^Stand and fight/);
  return page;
}

async function secondTab(page: Page): Promise<Page> {
  const [second] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => void window.open(location.href)),
  ]);
  await shown(second);
  return second;
}

async function chosenBy(page: Page, key: string): Promise<string | null> {
  await page.keyboard.press(key);
  await shown(page);
  return page.locator('#latest .chosen').textContent();
}

function phaseOf(page: Page): Promise<string | null> {
  return page.locator('.game').getAttribute('data-phase');
}

async function stepsOf(page: Page): Promise<number> {
  return JSON.parse(String((await download(page, 'Save to a file')).buffer)).state.steps;
}

test('a game goes from town through a battle and back, by the keyboard alone', async () => {
  const page = await open('tool=play');
  await tabTo(page.getByLabel('Level', { exact: true }), 20);
  await page.keyboard.type('5');
  await tabTo(page.getByLabel('Seed'), 8);
  await page.keyboard.type('lantern\n');
  const focused = page.locator('.choices :focus, #latest:focus');
  const take = async (label: RegExp, phase: string): Promise<void> => {
    await shown(page);
    const { y } = (await focused.boundingBox())!;
    expect([await phaseOf(page), y >= 0 && y < page.viewportSize()!.height]).toEqual([phase, true]);
    const choices = page.locator('.choices').first().getByRole('button');
    await tabTo(choices.first(), 1);
    const place = (await choices.allTextContents()).findIndex((text) => label.test(text));
    expect(place).toBeGreaterThanOrEqual(0);
    if (phase === 'TOWN') return page.keyboard.press(String(place + 1));
    for (let step = 0; step < place; step++) await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
  };
  await take(/^Go to/, 'TOWN');
  await shown(page);
  await tabTo(page.getByRole('button', { name: 'Referee’s view' }), 5, 'Shift+Tab');
  await page.keyboard.press('Enter');
  await tabTo(page.getByRole('combobox', { name: 'Monster' }), 12);
  await page.keyboard.type('kobold\n');
  await take(/^(Attack|Stand and fight)/, 'ENCOUNTER');
  await take(/to the end/, 'BATTLE');
  await take(/back to town/, 'EXPLORING');
  await take(/^(Divide|Go to)/, 'TOWN');
  expect(await shown(page)).toMatch(/kobold.*back to town/is);
});

test('on a phone each character is given an order in turn, and then the round is fought', async () => {
  const page = await open('tool=play', PHONE);
  expect([await overflowOf(page), await smallTargets(page)]).toEqual([0, []]);
  await choose(await start(page), /^Go to/);
  await bringOn(page, 'ogre', 3);
  await choose(page, /^Stand and fight/);
  const names = await page.locator('.members button').allTextContents();
  expect(names).toHaveLength(5);
  await page.locator('.map img').waitFor();
  await page.locator('.party summary').first().click();
  await press(page, 'button', 'Referee’s view');
  expect([await overflowOf(page), await smallTargets(page)]).toEqual([0, []]);

  await press(page, 'button', names[4]!);
  for (const name of [names[4], ...names.slice(0, 4)]) {
    expect(await page.locator('.members [aria-pressed=true]').textContent()).toBe(name);
    await choose(page, /^Wait/);
    expect(await page.locator('#latest .chosen').textContent()).toBe(`${name}: wait`);
    expect(await page.locator('#orders :focus, #latest:focus').count()).toBe(1);
  }
  expect(await page.locator('#latest').textContent()).toContain('Round 1');
});

test('the keys work from the story and after a click on the heading, but not in a field', async () => {
  const page = await newGame();
  const first = page.locator('.choices button').first();
  await page.getByLabel('Does something else').pressSequentially('12');
  expect([await page.getByLabel('Does something else').inputValue(), await phaseOf(page)]).toEqual(['12', 'TOWN']);
  await page.locator('#latest').focus();
  await page.keyboard.press('ArrowDown');
  expect(await page.locator('.choices :focus').textContent()).toBe(await first.textContent());
  for (const [part, key] of [
    ['#latest', 'Enter'],
    ['#scene h2', '1'],
    ['#latest', '1'],
  ] as const) {
    const [label, steps] = [await first.textContent(), await stepsOf(page)];
    await page.locator(part).click();
    expect([await chosenBy(page, key), await stepsOf(page)]).toEqual([label, steps + 1]);
  }
});

test('one list is numbered at a time, an order can be changed, and a reload comes back to the orders', async () => {
  const page = await newBattle();
  const numbered = (): Promise<(string | null)[]> =>
    page.locator('.choices:has([aria-keyshortcuts])').evaluateAll((lists) => lists.map(({ ariaLabel }) => ariaLabel));
  const [first, second] = await page.locator('.members button').allTextContents();
  expect(await numbered()).toEqual(['What now?']);
  await choose(page, /^Wait/);
  expect(await numbered()).toEqual([`Orders for ${second}`]);
  expect(await page.locator('.members .ready').allTextContents()).toEqual([first]);

  await press(page, 'button', first!);
  expect(await numbered()).toEqual([`Orders for ${first}`]);
  const before = JSON.parse(String((await download(page, 'Save to a file')).buffer)).state.orders;
  expect(await chosenBy(page, '1')).toContain(`${first}: `);
  const after = JSON.parse(String((await download(page, 'Save to a file')).buffer)).state.orders;
  expect(after).toHaveLength(1);
  expect(after).not.toEqual(before);

  await page.reload();
  await shown(page);
  expect([await numbered(), await page.locator('#orders :focus').count()]).toEqual([[`Orders for ${second}`], 1]);
});

test('the referee alone sees the monsters’ hit points', async () => {
  const page = await newBattle();
  expect(await shown(page)).not.toMatch(/hp, AC/);
  await press(page, 'button', 'Referee’s view');
  const lines = await page.getByRole('list', { name: 'Those faced' }).getByRole('listitem').allTextContents();
  expect(lines).toEqual(Array(3).fill(expect.stringMatching(/^Ogre.* \d+ of \d+ hp, AC \d$/)));
});

test('monsters are not offered in town', async () => {
  const page = await newGame();
  expect(await press(page, 'button', 'Referee’s view')).not.toContain('Bring on');
  expect(await choose(page, /^Go to/)).toContain('Bring on');
});

test('the referee’s secrets and map are shown only on request, and never after a reload', async () => {
  const page = await newGame();
  await choose(page, /^Go to/);
  await page.getByLabel('Does something else').fill('<i>whistles</i>');
  expect(await press(page, 'button', 'Try it')).toContain('The party: <i>whistles</i>');
  const players = await shown(page);
  expect(page.url() + players).not.toMatch(/tries this|Seed/);

  expect(await press(page, 'button', 'Referee’s view')).toMatch(/tries this: <i>whistles<\/i>.*Seed lantern/s);
  await page.getByAltText('The referee’s map').waitFor();
  expect(String((await download(page, 'The key, to print')).buffer)).toContain('Wandering');
  await page.reload();
  expect(await shown(page)).toBe(players);
  await page.getByAltText('The map of what the party has seen').waitFor();
});

test('a game that has ended offers another', async () => {
  const page = await newGame();
  await choose(page, /^Go to/);
  await bringOn(page, 'red dragon', 8);
  await choose(page, /^Stand and fight/);
  await choose(page, /^Fight to the end/);
  expect(await phaseOf(page)).toBe('ENDED');
  expect(await press(page, 'link', 'Start another game')).toContain('Ended.');
});

test('a double click takes one step, however soon the first is answered', async () => {
  const page = await newGame();
  const before = await stepsOf(page);
  const first = page.locator('.choices button').first();
  await first.dblclick();
  await shown(page);
  await first.dispatchEvent('click', { detail: 2 });
  await shown(page);
  expect(await stepsOf(page)).toBe(before + 1);
});

test('a step that is not answered changes nothing, and is tried again', async () => {
  const page = await newGame();
  await page.route('**/games/play', (route) => route.abort(), { times: 1 });
  expect(await choose(page, /^Go to/)).toMatch(/In town.*The service did not answer/s);
  expect(await press(page, 'button', 'Try again')).toContain('Entrance stairs');
});

describe('saved games', () => {
  test('a file takes a game and its story to another browser', async () => {
    const page = await newGame();
    const played = await choose(page, /^Go to/);
    const { name, buffer } = await download(page, 'Save to a file');
    const other = await open('tool=play');
    await upload(other, 'Open a saved game', name, buffer);
    await other.locator('.game').waitFor();
    expect(await shown(other)).toBe(played);
  });

  test('a new game leaves the old one, which goes only when its deletion is confirmed', async () => {
    const page = await newGame();
    const old = await choose(page, /^Go to/);
    const name = await page.locator('.toolbar b').textContent();
    await press(page, 'link', 'All games');
    await start(page, 'another');
    await press(page, 'link', 'All games');
    expect(await press(page, 'button', `Delete the game in ${name}`)).toContain(name);
    expect(await press(page, 'link', `Play on in ${name}`)).toBe(old);
    await press(page, 'link', 'All games');
    page.once('dialog', (dialog) => void dialog.accept());
    await press(page, 'button', `Delete the game in ${name}`);
    expect(await page.locator('.shelf li').count()).toBe(1);
  });

  test('a bad file is told why, and loses nothing', async () => {
    const page = await newGame();
    const good = String((await download(page, 'Save to a file')).buffer);
    const save = JSON.parse(good);
    await press(page, 'link', 'All games');
    const files = [
      ['', 'is empty'],
      [good.slice(0, 500), 'cut short'],
      ['{"id": "a-pack"}', 'holds no game'],
      [JSON.stringify({ ...save, story: [3] }), 'story is damaged'],
      [JSON.stringify({ ...save, state: { ...save.state, clock: 'noon' } }), 'clock'],
    ] as const;
    for (const [content, cause] of files) {
      await upload(page, 'Open a saved game', 'bad.json', content);
      await page.locator('.trouble').getByRole('alert').getByText(cause).waitFor();
    }
    expect(await page.locator('.shelf li').count()).toBe(1);
  });

  test('a second tab follows the first', async () => {
    const page = await newGame();
    const second = await secondTab(page);
    await choose(page, /^Go to/);
    await second.getByRole('heading', { name: 'Entrance stairs' }).waitFor();
    expect(await shown(second)).toBe(await shown(page));
  });

  test('another tab’s step keeps the referee’s view and what is typed, and its other changes draw nothing', async () => {
    const page = await newGame();
    const second = await secondTab(page);
    await press(page, 'button', 'Referee’s view');
    await page.getByLabel('Does something else').fill('hums');
    await page.getByLabel('Tell the players').fill('A cold');
    await choose(second, /^Go to/);
    await page.getByRole('heading', { name: 'Entrance stairs' }).waitFor();
    await page.keyboard.type(' wind');
    expect(await page.getByLabel('Tell the players').inputValue()).toBe('A cold wind');
    expect(await page.getByLabel('Does something else').inputValue()).toBe('hums');

    const scene = await page.locator('#scene').elementHandle();
    await page.evaluate(() => addEventListener('storage', () => (document.body.dataset.told = '')));
    await press(second, 'link', 'Import');
    await paste(second, 'character', 'Name: Tam\nClass: Dwarf\nSTR 15 INT 8 WIS 10 DEX 9 CON 14 CHA 7\nHP 7');
    await change(second, 'Keep: Tam', 'Kept Tam');
    await page.locator('body[data-told]').waitFor();
    await shown(page);
    expect(await scene!.evaluate(({ isConnected }) => isConnected)).toBe(true);
  });

  test('full storage is said, play goes on, and all is stored once there is room', async () => {
    const page = await newGame();
    await page.evaluate(() => {
      for (let size = 2 ** 23, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(`filler-${key}`, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    expect(await choose(page, /^Go to/)).toContain('Entrance stairs');
    expect(await page.locator('#storage').textContent()).toContain('storage is full');
    await page.evaluate(() =>
      Object.keys(localStorage).forEach((key) => key.startsWith('filler') && localStorage.removeItem(key)),
    );
    const played = await choose(page, /^Rest/);
    expect(await page.locator('#storage').isHidden()).toBe(true);
    await page.reload();
    expect(await shown(page)).toBe(played);
  });

  test('blocked storage is said, and the game can still be played and saved', async () => {
    const page = await open('tool=play');
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      }),
    );
    await page.reload();
    await choose(await start(page), /^Go to/);
    expect(await page.locator('#storage').textContent()).toContain('blocks storage');
    expect(await stepsOf(page)).toBeGreaterThan(0);
  });
});
