import { existsSync, readdirSync, rmSync } from 'node:fs';
import { sep } from 'node:path';
import { packageFile } from '../src/server/package';

/** copy-assets.ts makes these afresh at each build. */
const COPIED = /^web\/(static|vendor)\//;

function filesIn(folder: string): string[] {
  if (!existsSync(packageFile(folder))) return [];
  const files = readdirSync(packageFile(folder), { recursive: true, encoding: 'utf8' });
  return files.map((file) => file.replaceAll(sep, '/'));
}

function sourceOf(output: string): string {
  return output.replace(/^web\/scripts\//, '').replace(/\.js$/, '.ts');
}

// The compiler never removes an output. All of dist goes, so that its record of what it has written stays true.
const sources = new Set(filesIn('src'));
const compiled = filesIn('dist').filter((file) => file.endsWith('.js') && !COPIED.test(file));
if (compiled.some((file) => !sources.has(sourceOf(file)))) rmSync(packageFile('dist'), { recursive: true });
