import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { GENERATORS } from '../../scripts/generate/files';
import { packageFile } from '../../src/server/package';
import { useService } from '../support/service';

const service = useService();

test('.gitattributes marks every file that the generator writes', () => {
  const attributes = readFileSync(packageFile('.gitattributes'), 'utf8');
  const patterns = attributes.match(/(?<=^\/)\S+(?= linguist-generated$)/gm)!;
  const isMarked = (file: string): boolean =>
    patterns.some((pattern) => (pattern.endsWith('/**') ? file.startsWith(pattern.slice(0, -2)) : file === pattern));
  expect([...GENERATORS.keys()].filter((file) => !isMarked(file))).toEqual([]);
});

test('/openapi.yaml is the document of /openapi.json, with or without a build', async () => {
  const read = async (path: string): Promise<string> => (await fetch(service.url + path)).text();
  expect(parse(await read('/openapi.yaml'), { version: '1.1' })).toEqual(JSON.parse(await read('/openapi.json')));
});
