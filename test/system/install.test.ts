import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { answersOf, expectedAnswers, type Answers } from './support/answers';
import { sample } from './support/manual';
import { startServer } from './support/server';
import { ROOT, run, tool, useScratch } from './support/shell';

const INSTALL_MS = 600_000;

const scratch = useScratch();
let expected: Answers;
beforeAll(async () => void (expected = await expectedAnswers()));

/** Packing runs the build, which must not touch the checkout while it is being tested. */
function copyOfCheckout(name: string, leftOut: RegExp): string {
  const copy = join(scratch, name);
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !leftOut.test(relative(ROOT, path)) });
  return copy;
}

async function expectToServeFrom(source: string, name: string): Promise<void> {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
  await run('npm', ['install', '--prefer-offline', '--no-audit', source], { cwd });
  const tenfoot = join(cwd, 'node_modules', '.bin', 'tenfoot');
  const server = await startServer({ cwd, command: [tenfoot] });
  expect(await answersOf(server.url).finally(server.stop)).toEqual(expected);
  expect(JSON.parse(await run(tenfoot, ['discord-commands'], { cwd }))).toContainEqual(
    expect.objectContaining({ name: 'roll' }),
  );
  const script = "import { rollDice } from 'tenfoot'; console.log(rollDice({ notation: '2d1+3' }).result.total)";
  expect(await run(process.execPath, ['--input-type=module', '-e', script], { cwd, env: { FORCE_COLOR: '0' } })).toBe(
    '5\n',
  );
  // Its declarations must need nothing that only the checkout has.
  writeFileSync(join(cwd, 'typed.mts'), sample('docs/clients.md', 'Types', 'ts'));
  await run(tool('tsc'), ['--noEmit', '--strict', '--module', 'nodenext', 'typed.mts'], { cwd });
  // The process must end by itself once its own server has closed.
  const mounting = `import { createApp } from 'tenfoot/server';
    const server = (await createApp({ LOG_LEVEL: 'silent' })).listen(0, '127.0.0.1', async () => {
      const response = await fetch('http://127.0.0.1:' + server.address().port + '/v1/dungeons/map.svg?seed=1');
      console.log(response.headers.get('content-type'));
      server.close().closeAllConnections();
    });`;
  expect(await run(process.execPath, ['--input-type=module', '-e', mounting], { cwd })).toContain('image/svg+xml');
}

test(
  'installed from a tarball, tenfoot serves all that the checkout does',
  async () => {
    const cwd = copyOfCheckout('packed', /^\.git$|^openapi\.yaml$|node_modules/);
    symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'));
    const tarball = (await run('npm', ['pack', '--silent'], { cwd })).trim();
    await expectToServeFrom(join(cwd, tarball), 'from-tarball');
  },
  INSTALL_MS,
);

test(
  'installed from a git URL, tenfoot builds itself and serves all that the checkout does',
  async () => {
    const cwd = copyOfCheckout('repository', /^\.git$|^dist$|node_modules/);
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
    for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Copy']]) await run('git', args, { cwd });
    await expectToServeFrom(`git+${pathToFileURL(cwd)}`, 'from-git');
  },
  INSTALL_MS,
);
