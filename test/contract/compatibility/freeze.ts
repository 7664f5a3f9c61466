import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { packageFile } from '../../../src/server/package';
import { publicNames, released, releasedFile } from './promises';
import { sampleDungeons, samplePack, sampleStates } from './samples';

function earlier<T>(name: string): T[] {
  return existsSync(releasedFile(name)) ? released(name) : [];
}

function write(name: string, lines: readonly unknown[]): void {
  const distinct = new Set(lines.map((line) => `  ${JSON.stringify(line)}`));
  writeFileSync(releasedFile(name), `[\n${[...distinct].join(',\n')}\n]\n`);
}

// Run at a release, once the tests pass. The samples of earlier releases stay.
mkdirSync(releasedFile(''), { recursive: true });
for (const name of ['schema.graphql', 'openapi.json']) copyFileSync(packageFile(`schema/${name}`), releasedFile(name));
write('names.json', Object.entries(publicNames()));
write('states.json', sampleStates(earlier('states.json')));
write('dungeons.json', [...earlier('dungeons.json'), ...sampleDungeons()]);
write('packs.json', [...earlier('packs.json'), samplePack()]);
