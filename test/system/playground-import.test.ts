import type { Page } from 'playwright-core';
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
import { run } from './support/shell';

const server = useServer();
const open = usePlayground(server);

const WYRM = 'Soot Wyrm: AC 4 [15], HD 3+1, Att 1 x bite (1d8), ML 9, TT C';
const TABLE = 'd4 In the flue\n1-4 Soot Wyrm';
const SHEET =
  'Name: Tam Reed\nClass: Dwarf\nSTR 15 INT 8 WIS 10 DEX 9 CON 14 CHA 7\nHP 7\nEyes: grey\nItems: plate mail, sword';

async function withWyrm(): Promise<Page> {
  const page = await open('tool=import');
  await paste(page, 'monsters', WYRM);
  await change(page, 'Keep: Soot Wyrm', 'Kept Soot Wyrm');
  return page;
}

async function withTable(): Promise<Page> {
  const page = await withWyrm();
  expect(await paste(page, 'tables', TABLE)).toContain('soot-wyrm');
  await change(page, 'Keep: In the flue', 'Kept In the flue');
  return page;
}

function packText(page: Page): Promise<string | null> {
  return page.locator('.pack').textContent();
}

test('each example is read and kept on a phone', async () => {
  const page = await open('tool=import', PHONE);
  for (const [what, read] of [
    ['monsters', /2 monsters read.*2 × claw \(1d4\).*Paralysis was read as a power/s],
    ['tables', /1 table read.*giant-rat/s],
    ['character', /Odile Varn.*level 2 cleric.*Cure Light Wounds/s],
  ] as const) {
    await page.getByLabel('What is it?').selectOption(what);
    expect(await press(page, 'button', 'Show an example')).toMatch(read);
    await page.getByRole('button', { name: /^Keep/ }).first().click();
    await page.locator('.reading').getByRole('button', { name: /^Kept/ }).first().waitFor();
    expect([await overflowOf(page), await smallTargets(page)]).toEqual([0, []]);
  }
  await page.reload();
  expect(await shown(page)).toMatch(/2 monsters and 1 table.*Odile Varn/s);
});

test('a monster is pasted and kept by the keyboard alone', async () => {
  const page = await open('tool=import');
  await tabTo(page.getByLabel('Text', { exact: true }), 18);
  await page.keyboard.insertText(WYRM);
  await tabTo(page.getByRole('button', { name: 'Read it' }), 3);
  await page.keyboard.press('Enter');
  await page.locator('#keep-0:focus').waitFor();
  await page.keyboard.press('Enter');
  await page.locator('#keep-0[aria-disabled]:focus').waitFor();
  await tabTo(page.getByRole('link', { name: 'Look up Soot Wyrm' }), 8);
  await page.keyboard.press('Enter');
  expect(await shown(page)).toMatch(/^Soot Wyrm/);
});

test('a kept monster serves the bestiary, a fight, a hoard and a dungeon, until the pack is set aside', async () => {
  const page = await withWyrm();
  await press(page, 'link', 'Bestiary');
  expect(await press(page, 'button', 'Soot Wyrm')).toMatch(/^Soot Wyrm.*With your pack/s);
  expect(await run('bash', ['-c', (await page.locator('#curl').textContent())!])).toContain('"name":"Soot Wyrm"');
  expect(await press(page, 'link', 'Roll its treasure')).toMatch(/^Soot Wyrm/);
  await press(page, 'link', 'Bestiary');
  expect(await press(page, 'link', 'Fight one')).toMatch(/Soot Wyrm.*Initiative/s);
  expect(await press(page, 'button', 'Will this kill my party?')).toMatch(/Chance to hold the field.*Soot Wyrm/s);
  await press(page, 'link', 'Dungeon');
  await page.getByLabel('Special monster').fill('Soot Wyrm');
  expect(await press(page, 'button', 'Draw a dungeon')).toContain('Soot Wyrm');
  await page.locator('.map img').waitFor();
  expect(String((await download(page, 'Key, Markdown')).buffer)).toContain('Soot Wyrm');

  await press(page, 'link', 'With your pack');
  await page.getByLabel('Use it in the other tools').uncheck();
  expect(await press(page, 'link', 'Bestiary')).toContain('The way is barred');
});

test('a kept table is rolled, and stocks dungeons in the place of the book’s', async () => {
  const page = await withTable();
  await press(page, 'button', 'Roll on In the flue');
  await page
    .locator('output')
    .getByText(/^Rolled [1-4]: .*Soot Wyrm/)
    .waitFor();
  await page.getByLabel('Takes the place of').selectOption('1');
  await page.locator('.notice').getByText('takes the place of').waitFor();
  await press(page, 'link', 'Dungeon');
  expect(await page.locator('.key table').textContent()).toContain('Soot Wyrm');
});

test('a kept character fights and plays, and a game keeps the pack that it began with', async () => {
  const page = await withWyrm();
  expect(await paste(page, 'character', SHEET)).toContain('Not read: “Eyes: grey”');
  await change(page, 'Keep: Tam Reed', 'Kept Tam Reed');
  await press(page, 'link', 'Fight');
  await page.getByLabel('Class').first().selectOption({ label: 'Tam Reed' });
  expect(await press(page, 'button', 'Fight it out')).toContain('Tam Reed');
  await press(page, 'link', 'Play');
  await page.getByLabel('Tam Reed').check();
  await page.getByLabel('And roll').fill('0');
  await press(page, 'button', 'Start the game');
  expect(await page.locator('.party summary b').allTextContents()).toEqual(['Tam Reed']);

  await press(page, 'link', 'Import');
  await change(page, 'Empty it', 'Removed 1 monster');
  await press(page, 'link', 'Play');
  await page.getByRole('button', { name: /^Go to/ }).click();
  await shown(page);
  await press(page, 'button', 'Referee’s view');
  await page.getByRole('combobox', { name: 'Monster' }).fill('Soot Wyrm');
  await page.keyboard.press('Enter');
  expect(await shown(page)).toMatch(/a soot wyrm/i);

  await press(page, 'link', 'Import');
  await paste(page, 'monsters', 'Ash Rat: AC 7, HD 1');
  await change(page, 'Keep: Ash Rat', 'Kept Ash Rat');
  await press(page, 'link', 'Play');
  await press(page, 'button', 'Referee’s view');
  const refused = await press(page, 'button', 'Bring in your pack as it is now');
  expect(refused).toContain(
    `The game in ${await page.locator('.toolbar b').textContent()} uses the monster “soot-wyrm”`,
  );
  expect(refused).not.toContain('operation');
});

test('a sheet’s other lines are not taken for items or spells, and an unknown item is warned of once', async () => {
  const page = await open('tool=import');
  const lines = ['Hair: red', 'Arrows: 12', 'Age: 24', 'Large sack: mirror', 'Cleric scroll: light', 'a tin whistle'];
  const text = await paste(page, 'character', [SHEET, ...lines, 'Spells:', 'Player: Sam'].join('\n'));
  const warnings = await page.locator('.reading .warnings li').allTextContents();
  expect(warnings.filter((each) => each.startsWith('Not read'))).toEqual(
    ['Eyes: grey', 'Hair: red', 'Age: 24', 'Player: Sam'].map((line) => `Not read: “${line}”.`),
  );
  for (const once of [/Hair/g, /Player: Sam/g, /carried by name/g]) expect(text.match(once)).toHaveLength(1);
  for (const item of [/arrow/i, /mirror/i, /scroll/i]) expect(text).toMatch(item);
});

test('a kept table’s roll shows the die', async () => {
  const page = await open('tool=import');
  await paste(page, 'tables', '2d6 Weather\n2-6 Rain\n7-12 Fog');
  await change(page, 'Keep: Weather', 'Kept Weather');
  await press(page, 'button', 'Roll on Weather');
  expect(await page.locator('output', { hasText: ':' }).textContent()).toMatch(
    /^Rolled ([2-6]: Rain|([7-9]|1[0-2]): Fog)/,
  );
});

test('a rolled character is kept, downloaded and read again', async () => {
  const page = await open('tool=character&name=Wren&class=ELF&seed=crypt');
  await press(page, 'button', 'Keep for Play');
  await press(page, 'link', 'Import');
  const { name, buffer } = await download(page, 'Download Wren');
  await upload(page, 'Open a pack', name, buffer);
  expect(await page.locator('.notice [role=alert]').textContent()).toMatch(
    /^wren.json is a character, not a pack[^.]*\.$/,
  );
  await change(page, 'Remove Wren', 'Removed Wren');
  await page.getByLabel('What is it?').selectOption('character');
  await upload(page, 'Open a file', name, buffer);
  await change(page, 'Keep: Wren', 'Kept Wren');
  expect(await packText(page)).toContain('Wren Elf 1');
});

test('a sheet is read in UTF-16 of either order, and one in an old code page is refused', async () => {
  const page = await open('tool=import');
  const sheet = 'Name: Zoë\rClass: Elf\rSTR 9 INT 9 WIS 9 DEX 9 CON 9 CHA 9\rHP 4';
  await page.getByLabel('What is it?').selectOption('character');
  await upload(page, 'Open a file', 'old.txt', Buffer.from(sheet, 'latin1'));
  await page.locator('.notice').getByText('Save it as UTF-8').waitFor();
  await upload(page, 'Open a file', 'zoe.txt', Buffer.from(`\ufeff${sheet}`, 'utf16le'));
  await change(page, 'Keep: Zoë', 'Kept Zoë');
  await upload(page, 'Open a file', 'eve.txt', Buffer.from(`\ufeff${sheet.replace('Zoë', 'Ève')}`, 'utf16le').swap16());
  await change(page, 'Keep: Ève', 'Kept Ève');
  expect(await packText(page)).toMatch(/Zoë Elf 1.*Ève Elf 1/s);
});

test('a pack is downloaded, and opened beside what another browser has', async () => {
  const { name, buffer } = await download(await withTable(), 'Download the pack');
  const page = await open('tool=import');
  await upload(
    page,
    'Open a pack',
    'hearth.yaml',
    'name: The Hearth\nmonsters: ["Ash Rat: AC 7, HD 1", "Soot Wyrm: AC 9, HD 1"]',
  );
  await page.locator('.notice').getByText('Opened hearth.yaml, with 2 monsters').waitFor();
  await upload(page, 'Open a pack', name, buffer);
  await page.locator('.notice').getByText('It takes the place of your Soot Wyrm').waitFor();
  expect(await packText(page)).toMatch(/2 monsters and 1 table.*Ash Rat.*Soot Wyrm.*In the flue/s);
  expect(await press(page, 'link', 'Look up Soot Wyrm')).toContain('Hit Dice3+1');
});

test('pruning is undone, and is refused where a table needs the monster', async () => {
  const page = await withTable();
  const whole = await packText(page);
  await change(page, 'Remove Soot Wyrm', 'Your pack is as it was');
  expect(await page.locator('.notice').textContent()).toContain('The table “In the flue” uses the monster “soot-wyrm”');
  await change(page, 'Remove In the flue', 'Removed In the flue');
  expect(await packText(page)).not.toContain('flue');
  await change(page, 'Undo', 'Undone');
  expect(await packText(page)).toBe(whole);
});

test('what cannot be read is told why, and the pack stays', async () => {
  const page = await withWyrm();
  const kept = await packText(page);
  expect(await paste(page, 'monsters', 'Just some words.')).toContain('The way is barred');
  expect(await paste(page, 'character', 'Name: Nobody')).toMatch(/needs a class.*needs hit points/s);
  await upload(page, 'Open a pack', 'bad.yaml', 'id: bad\nmonsters: [{ name: Blob }]');
  await page.locator('.notice').getByText('bad.yaml cannot be used').first().waitFor();
  await upload(page, 'Open a file', 'picture.png', Buffer.from([137, 80, 0, 0]));
  await page.locator('.notice').getByText('picture.png is not text').waitFor();
  expect(await packText(page)).toBe(kept);
});

test('a pack that needs the other ruleset is named as the cause', async () => {
  const page = await open('tool=import&ruleset=BX');
  await paste(page, 'tables', 'd4 Offshore\n1-4 Narwhal');
  await change(page, 'Keep: Offshore', 'Kept Offshore');
  await press(page, 'link', 'Basic, 1991');
  expect(await press(page, 'link', 'Bestiary')).toContain('Your pack does not fit these rules');
  expect(await press(page, 'link', 'Mend the pack, or set it aside')).toContain('Under Basic, 1991, Offshore');
  await change(page, 'Remove Offshore', 'Removed Offshore');
  expect(await press(page, 'link', 'Bestiary')).toMatch(/^Red Dragon/);
});
