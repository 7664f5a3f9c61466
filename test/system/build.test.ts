import { cpSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, run, useScratch } from './support/shell';

const cwd = useScratch();
const at = (path: string): string => join(cwd, path);

function write(path: string, content = 'export const spare = 1;\n'): void {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), content);
}

/** Gives what the build holds of the spare files. */
async function build(): Promise<string[]> {
  await run('npm', ['run', 'build'], { cwd });
  const built = readdirSync(at('dist'), { recursive: true, encoding: 'utf8' });
  return built.filter((path) => path.includes('spare')).sort();
}

// The real build on a stand-in for the source, which compiles in a fraction of the time.
beforeAll(() => {
  const kept = ['package.json', 'tsconfig.json', 'scripts', 'schema', 'src/web/client/tsconfig.json'];
  const imported = ['src/server/package.ts', 'src/server/openapi-yaml.ts'];
  for (const path of [...kept, ...imported]) cpSync(join(ROOT, path), at(path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), at('node_modules'));
  for (const path of ['src/cli.ts', 'src/web/client/page.ts', 'src/web/static/page.html']) write(path);
});

test('a build leaves nothing of a deleted or renamed file', async () => {
  for (const path of ['src/spare/old.ts', 'src/web/client/spare.ts', 'src/web/static/spare.css']) write(path);
  const client = 'web/scripts/web/client/spare.js';
  expect(await build()).toEqual(['spare', 'spare/old.d.ts', 'spare/old.js', client, 'web/static/spare.css']);

  renameSync(at('src/spare/old.ts'), at('src/spare.ts'));
  expect(await build()).toEqual(['spare.d.ts', 'spare.js', client, 'web/static/spare.css']);

  rmSync(at('src/web/client/spare.ts'));
  expect(await build()).toEqual(['spare.d.ts', 'spare.js', 'web/static/spare.css']);

  rmSync(at('src/web/static/spare.css'));
  write('dist/web/vendor/spare.js');
  expect(await build()).toEqual(['spare.d.ts', 'spare.js']);
});

test('a build with no change compiles nothing again', async () => {
  const times = (): number[] =>
    ['dist/cli.js', 'dist/web/scripts/web/client/page.js'].map((path) => statSync(at(path)).mtimeMs);
  await build();
  const before = times();
  await build();
  expect(times()).toEqual(before);
});
