import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { OPERATIONS } from '../../src/operations/list';
import { expectPostable } from '../support/discord';
import { useBrowser } from './support/browser';
import { aimedAt, codeBlocks, PAGES, promisedLines, sample, useProject } from './support/manual';
import { useServer } from './support/server';
import { ROOT, run } from './support/shell';

const server = useServer();
const cwd = useProject();

function runScript(code: string): Promise<string> {
  const type = code.includes('require(') ? 'commonjs' : 'module';
  return run(process.execPath, [`--input-type=${type}`, '--eval', aimedAt(server, code)], { cwd });
}

const SCRIPTS = PAGES.flatMap((page) =>
  codeBlocks(page)
    .filter(({ language }) => language === 'js')
    .map(({ heading, code }) => ({ page, heading, code })),
);

test.each(SCRIPTS)('the script of $page under "$heading" runs, and prints what it says', async ({ code }) => {
  expect((await runScript(code)).split('\n')).toEqual(expect.arrayContaining(promisedLines(code)));
});

describe('the library', () => {
  test('has every operation, by import and by require', async () => {
    const names = `console.log(Object.keys(tenfoot).filter((name) => typeof tenfoot[name] === 'function').sort().join())`;
    const expected = `${['TenfootError', ...OPERATIONS.map(({ name }) => name)].sort().join()}\n`;
    expect(await runScript(`import * as tenfoot from 'tenfoot'; ${names}`)).toBe(expected);
    expect(await runScript(`const tenfoot = require('tenfoot'); ${names}`)).toBe(expected);
  });

  test('has types that take the manual’s sample and refuse misuse', async () => {
    const misuse = `
      // @ts-expect-error There is no such class.
      rollCharacter({ class: 'BARD' });
      // @ts-expect-error The id is missing.
      monster({});
      // @ts-expect-error There is no such field.
      dwarf.result.armourClass;
      // @ts-expect-error A sheet is not a state.
      resolveAttack({ attacker: { character: dwarf.result } });
      // @ts-expect-error A message for Discord is not text.
      rollCharacter.format(dwarf, 'discord').trim();`;
    writeFileSync(join(cwd, 'typed.mts'), sample('docs/clients.md', 'The library', 'js') + misuse);
    const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--types', 'node'];
    expect(await run(join(ROOT, 'node_modules', '.bin', 'tsc'), [...flags, 'typed.mts'], { cwd })).toBe('');
  });
});

test.each([
  ['docs/clients.md', 'A bot'],
  ['docs/discord.md', 'Your own bot'],
])('the handler in %s answers a roll, and a mistake in private', async (page, heading) => {
  const printed = await runScript(`${sample(page, heading, 'js')}
    for (const typed of ['2d6+3', '2d'])
      await roll({ options: { getString: () => typed }, reply: (message) => console.log(JSON.stringify(message)) });`);
  const [rolled, refused] = printed
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expectPostable(rolled);
  expect(JSON.stringify(rolled)).toContain('2d6');
  expect(rolled.allowedMentions).toEqual({ parse: [] });
  expect(refused).toEqual({ content: expect.stringContaining('2d'), flags: 64, allowedMentions: { parse: [] } });
});

test('the commands that register the bot send its definitions to a stand-in for Discord', async () => {
  let received: unknown;
  const discord = createServer(async (request, response) => {
    const names = ((await json(request)) as { name: string }[]).map(({ name }) => name).sort();
    received = [request.method, request.url, request.headers.authorization, names.join(' ')];
    response.end('[]');
  });
  await once(discord.listen(0, '127.0.0.1'), 'listening');
  const { code } = codeBlocks('docs/discord.md').find(({ code }) => code.includes('https://discord.com'))!;
  const aimed = code.replaceAll('https://discord.com', `http://127.0.0.1:${(discord.address() as AddressInfo).port}`);
  const env = { APPLICATION_ID: '42', BOT_TOKEN: 'made-up', CLI: join(ROOT, 'dist', 'cli.js') };
  await run('bash', ['-ec', `tenfoot() { "$CLI" "$@"; }\n${aimed}`], { cwd, env }).finally(() => discord.close());
  expect(received).toEqual([
    'PUT',
    '/api/v10/applications/42/commands',
    'Bot made-up',
    'attack character dungeon encounter hoard initiative item monster morale odds reaction roll save skill spell turn',
  ]);
});

describe('in a browser', () => {
  const visit = useBrowser();

  test('the web page works from another origin', async () => {
    const file = join(cwd, 'hoard.html');
    writeFileSync(file, aimedAt(server, sample('docs/clients.md', 'A web page', 'html')));
    const page = await visit(server, '/');
    await page.goto(pathToFileURL(file).href);
    expect(await page.locator('#hoard:not(:empty)').textContent()).toMatch(/^Red Dragon/);
  });
});
