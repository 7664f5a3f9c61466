import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../src/server/package';

/** The license files of some installed packages and of all that they depend on, as one text. */
export function licensesOf(names: readonly string[]): string {
  const folders = new Set(names.map((name) => packageFile('node_modules', name)));
  const texts: string[] = [];
  for (const folder of folders) {
    const { name, license, dependencies = {} } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    texts.push(`==== ${name} ====\n\n${file === undefined ? license : readFileSync(join(folder, file), 'utf8')}`);
    for (const dependency of Object.keys(dependencies).filter((each) => !each.startsWith('@types/'))) {
      const nested = join(folder, 'node_modules', dependency);
      folders.add(existsSync(nested) ? nested : packageFile('node_modules', dependency));
    }
  }
  return texts.join('\n\n');
}
