import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { packageFile } from '../src/server/package';
import { GENERATORS } from './generate/files';

/** Prettier checks every file outside schema/. */
async function formatted([file, generate]: [string, () => string]): Promise<[string, string]> {
  const content = generate();
  if (file.startsWith('schema/')) return [file, content];
  const filepath = packageFile(file);
  return [file, await format(content, { ...(await resolveConfig(filepath)), filepath })];
}

function isCurrent(file: string, content: string): boolean {
  return existsSync(packageFile(file)) && readFileSync(packageFile(file), 'utf8') === content;
}

/** Writes every generated file. With `--check` it writes nothing, and fails if any is stale. */
async function main(check: boolean): Promise<void> {
  const files = new Map(await Promise.all([...GENERATORS].map(formatted)));
  const stale = [...files].filter(([file, content]) => !isCurrent(file, content));
  const present = existsSync(packageFile('schema')) ? readdirSync(packageFile('schema')) : [];
  const orphans = present.map((name) => `schema/${name}`).filter((file) => !files.has(file));
  const names = [...stale.map(([file]) => file), ...orphans];
  if (names.length === 0) return console.log('The generated files are current.');
  if (check) {
    process.exitCode = 1;
    return console.error(`Stale: ${names.join(', ')}. Run "npm run generate".`);
  }
  for (const file of orphans) rmSync(packageFile(file));
  for (const [file, content] of stale) {
    mkdirSync(dirname(packageFile(file)), { recursive: true });
    writeFileSync(packageFile(file), content);
  }
  console.log(`Updated ${names.join(', ')}.`);
}

void main(process.argv.includes('--check'));
