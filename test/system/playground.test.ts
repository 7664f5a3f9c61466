import type { Page } from 'playwright-core';
import { overflowOf, PHONE } from './support/browser';
import { press, shown, smallTargets, tabTo, usePlayground } from './support/playground';
import { startServer, useServer } from './support/server';
import { run } from './support/shell';

const server = useServer();
const open = usePlayground(server);

/** Each tool's address, with something that its answer must show. */
const TOOLS = [
  ['tool=bestiary&monster=owlbear', /Owl Bear.*Basic, 1991.*Armor class5/is],
  ['tool=bestiary&monster=troll&ruleset=BX', /Troll.*B\/X, 1981.*Hit Dice6\+3/is],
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

function seedOf(page: Page): string | null {
  return new URL(page.url()).searchParams.get('seed');
}

test.each(TOOLS)('%s fits a phone, and shows a curl and a query that work', async (query, expected) => {
  const page = await open(query, PHONE);
  expect(await shown(page)).toMatch(expected);
  expect(await overflowOf(page)).toBe(0);
  expect(await smallTargets(page)).toEqual([]);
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
    const page = await open('');
    await tabTo(page.getByRole('combobox', { name: 'Monster' }), 16);
    await page.keyboard.insertText('basilsk');
    await page.getByRole('option', { name: 'Basilisk' }).waitFor();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    expect(await shown(page)).toMatch(/^Basilisk/);
    expect(await page.getByRole('status').textContent()).toBe('The stat block of Basilisk.');
  });

  test('tells namesakes apart, in the list and in the completions', async () => {
    const page = await open('ruleset=BX');
    expect(await press(page, 'button', 'Giant Leech (Blackmoor)')).toMatch(/with Blackmoor.*Hit Dice2\*/s);
    expect(await press(page, 'button', 'Giant Leech')).toContain('Hit Dice6');
    expect(await press(page, 'button', 'Whale (Blackmoor)')).toMatch(/^Whale/);
    await page.getByRole('combobox', { name: 'Monster' }).fill('leech');
    await page.getByRole('option', { name: 'Giant Leech (Blackmoor)' }).click();
    expect(await shown(page)).toContain('Hit Dice2*');
    expect(await press(page, 'link', 'Fight one')).toContain('Giant Leech');
    expect(await page.locator('#curl').textContent()).toContain('giant-leech-blackmoor');
  });

  test('has a list that is one stop for Tab, and is steered by letters and arrows', async () => {
    const page = await open('');
    await page.locator('.index').waitFor();
    await page.getByRole('button', { name: 'Look it up' }).focus();
    await tabTo(page.locator('.index button').first(), 2);
    for (const key of ['z', 'ArrowUp', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    expect(await shown(page)).toMatch(/^Zombie/);
    await tabTo(page.getByRole('link', { name: 'Fight one' }), 1);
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
  expect(await shown(await open(address.search.slice(1)))).toBe(first);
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

test('users’ text stays text, on the page and in the curl', async () => {
  const name = `<b>O'Neil</b> *x* | $(echo no) \\`;
  const page = await open(String(new URLSearchParams({ tool: 'character', name, seed: '<i>s</i>' })));
  expect(await page.locator('#result h2').textContent()).toBe(name);
  expect(await page.locator('#seed').textContent()).toBe('<i>s</i>');
  expect(await run('bash', ['-c', (await page.locator('#curl').textContent())!])).toContain(name);
});

describe('a forecast', () => {
  test('says that the party runs from a vampire', async () => {
    const page = await open(
      'tool=fight&mode=simulate&class=FIGHTER&level=3&class=DWARF&level=3&monster=vampire&count=1&seed=crypt',
    );
    expect(await page.locator('#result h2').textContent()).toMatch(/run\.$/);
    expect(await shown(page)).toMatch(/The party wins0%It runs\d\d/);
  });

  test('names the spells that it rests on, and gives the odds without them', async () => {
    const page = await open(
      'tool=fight&mode=simulate&class=FIGHTER&level=1&class=ELF&level=1&monster=orc&count=5&seed=crypt',
    );
    const [, wins, without] = /The party wins([\d.]+)%.*Sleep.*no magic to spend, the party wins ([\d.]+)%/s.exec(
      await shown(page),
    )!;
    expect(await page.locator('#result h2').textContent()).toBe('Not while they have Sleep.');
    expect(Number(without)).toBeLessThan(Number(wins));
  });
});

test('a chart marks just the totals that are enough, where one bar has several', async () => {
  const page = await open('tool=odds&notation=1d100&atLeast=52');
  const marked = await page
    .locator('.chart .marked')
    .evaluateAll((bars) => bars.map((bar) => bar.style.getPropertyValue('--share')));
  expect(marked.map(Number)).toEqual([0.8, ...Array<number>(9).fill(1)]);
});

describe('what was typed stays', () => {
  test('through a change of ruleset, floor and tool', async () => {
    const page = await open('tool=dungeon&rooms=3&floors=2&seed=crypt');
    await page.getByLabel('Rooms').fill('7');
    await page.getByLabel('Seed').fill('unsent');
    for (const link of ['B/X, 1981', 'Floor 2', 'Odds']) await press(page, 'link', link);
    expect(await press(page, 'link', 'Dungeon')).toMatch(/Floor 2, dungeon level 2.*Seed crypt/s);
    expect([await page.getByLabel('Rooms').inputValue(), await page.getByLabel('Seed').inputValue()]).toEqual([
      '7',
      'unsent',
    ]);
    expect(await page.locator('#curl').textContent()).toContain('"ruleset":"BX"');
  });

  test('in the party, when the bestiary sends another monster', async () => {
    const page = await open('tool=fight&class=HALFLING&level=3');
    await press(page, 'link', 'Bestiary');
    expect(await press(page, 'link', 'Fight one')).toMatch(/Halfling.*Red Dragon/s);
  });

  test('in a hoard’s other sources', async () => {
    const page = await open('tool=hoard&monster=Troll');
    await page.getByLabel('Monster', { exact: true }).fill('Ogre');
    for (const source of ['type', 'monster']) await page.getByLabel('Treasure of').selectOption(source);
    expect(await press(page, 'button', 'Roll a hoard')).toMatch(/^Ogre/);
  });
});

test('the switch shows the service’s own default ruleset', async () => {
  const other = await startServer({ env: { DEFAULT_RULESET: 'BX' } });
  try {
    const page = await open('', {}, other);
    expect(await page.locator('#rulesets [aria-current=true]').textContent()).toBe('B/X, 1981');
    expect(await press(page, 'link', 'Basic, 1991')).toContain('Basic, 1991');
  } finally {
    await other.stop();
  }
});
