import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { ESLint } from 'eslint';
import { packageFile } from '../../src/server/package';

/** A file under `src/`, its text, and a part of its one error if it should have one. */
type Example = [file: string, text: string, error?: string];

const VALUE = 'export const it = 1;';
const all = (path: string): string => `export * from '${path}';`;

const DICE = /interface Dice \{[^]*?\n\}/.exec(readFileSync(packageFile('src/dice/dice.ts'), 'utf8'))![0];
const DICE_METHODS = DICE.match(/(?<=^ {2})\w+(?=[<(])/gm)!;

const EXAMPLES: Record<string, Example[]> = {
  layers: [
    ['library/function.ts', all('../dice')],
    ['index.ts', all('./library/function')],
    ['formats/index.ts', VALUE],
    ['operations/town/library.ts', all('../../library/function'), 'library is above'],
    ['core/root.ts', all('../index'), 'index.ts is above'],
    ['catalog/drawn.ts', all('../formats'), 'formats is above'],
    ['helpers/index.ts', VALUE, 'helpers has no place'],
  ],
  purity: [
    ['dice/hash.ts', "export { hash } from 'node:crypto';"],
    ['dice/secure.ts', "export { randomInt } from 'node:crypto';", 'its seed alone'],
    ['dice/global.ts', 'crypto.randomUUID();', 'its seed alone'],
    ['dice/math.ts', 'Math.random();', 'its seed alone'],
    ['server/secure.ts', "export { randomInt } from 'node:crypto';"],
  ],
  topics: [
    ['dice/index.ts', VALUE],
    ['rules/tables/index.ts', VALUE],
    ['rules/items/tables/index.ts', VALUE],
    ['operations/dice/index.ts', VALUE],
    ['rules/items/own-tables.ts', all('./tables')],
    ['rules/combat/deep/earlier.ts', all('../../items/tables')],
    ['rules/combat/deep/later.ts', all('../../tables'), 'tables is above'],
    ['rules/combat/roundabout.ts', all('../../rules/items/../tables/index.js'), 'tables is above'],
    ['rules/combat/typed.ts', "export type * from '../tables';", 'tables is above'],
    ['operations/common/lower-layers.ts', all('../../dice') + all('../../rules/tables')],
    ['operations/common/later.ts', all('../dice'), 'dice is above'],
    ['operations/all.ts', all('./dice')],
    ['operations/list.ts', all('./all')],
    ['operations/town/above.ts', all('../list'), 'list.ts is above'],
    ['rules/weather/rain.ts', VALUE, 'rules/weather has no place'],
    ['operations/loose.ts', VALUE, 'operations/loose.ts has no place'],
  ],
  cycles: [
    [
      'core/a.ts',
      "import type { B } from './b'; export type A = B[];",
      'core/a.ts → core/b/index.ts → core/b/c.ts → core/a.ts',
    ],
    ['core/b/index.ts', all('./c'), 'core/b/index.ts → core/b/c.ts → core/a.ts → core/b/index.ts'],
    ['core/b/c.ts', "export type { A as B } from '../a';", 'core/b/c.ts → core/a.ts → core/b/index.ts → core/b/c.ts'],
    ['core/outside.ts', all('./a') + all('./b')],
    ['server/lazy/index.ts', "void import('./part.js');", 'Import cycle'],
    ['server/lazy/part.ts', all('.'), 'Import cycle'],
  ],
  dice: [
    ...DICE_METHODS.map((name): Example => [`operations/town/${name}.ts`, `dice.${name}('a', 6);`, 'draws dice']),
    ['operations/town/maybe.ts', 'context.dice?.secretly();', 'draws dice'],
    ['operations/town/handed.ts', 'rollWages(dice, schema.pick({ wage: true }), result.roll);'],
    ['rules/town/wages.ts', "dice.stream('wages').roll('wage', '1d6');"],
  ],
  registry: [
    ['rulesets/index.ts', VALUE],
    ['operations/define/resolve.ts', all('../../rulesets')],
    ['operations/lookups/rulesets.ts', all('../../rulesets')],
    ['operations/lookups/index.ts', all('./rulesets')],
    ['operations/lookups/spells.ts', all('../../rulesets'), 'RULESETS'],
    ['operations/town/deep/index.ts', all('../../../rulesets/index'), 'RULESETS'],
  ],
};

const root = realpathSync(mkdtempSync(join(tmpdir(), 'tenfoot-lint-')));
const pathOf = (file: string): string => join(root, 'src', file);
let results: ESLint.LintResult[];

// In a process of its own, since jest cannot load the configuration, an ES module.
beforeAll(() => {
  for (const [file, text] of Object.values(EXAMPLES).flat()) {
    mkdirSync(dirname(pathOf(file)), { recursive: true });
    writeFileSync(pathOf(file), text);
  }
  const eslint = [packageFile('node_modules/eslint/bin/eslint.js'), '--config', packageFile('eslint.config.mjs')];
  const { stdout, stderr } = spawnSync(process.execPath, [...eslint, '--format', 'json', 'src'], {
    cwd: root,
    encoding: 'utf8',
  });
  if (stdout === '') throw new Error(stderr);
  results = JSON.parse(stdout);
});

afterAll(() => rmSync(root, { recursive: true }));

describe.each(Object.entries(EXAMPLES))('ESLint on %s', (_name, examples) => {
  test.each(examples)('%s', (...[file, , error]) => {
    const { messages } = results.find(({ filePath }) => filePath === pathOf(file))!;
    expect(messages.map(({ message }) => message)).toEqual(error === undefined ? [] : [expect.stringContaining(error)]);
  });
});
