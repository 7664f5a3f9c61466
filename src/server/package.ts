import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A file of the installed package. `src/server` and `dist/server` lie equally deep in it. */
export function packageFile(...parts: readonly string[]): string {
  return join(__dirname, '..', '..', ...parts);
}

export function packageVersion(): string {
  return JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version;
}
