import { printSchema } from 'graphql';
import { format, resolveConfig } from 'prettier';
import { stringify } from 'yaml';
import { createSchema } from '../../src/server/graphql/schema';
import { packageFile } from '../../src/server/package';
import { librarySource } from './library';
import { openApiDocument } from './openapi';
import { postmanCollection } from './postman';
import { rulingsPage } from './rulings';
import { stateSchemas } from './states';

function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

async function pretty(file: string, source: string): Promise<[string, string]> {
  const filepath = packageFile(file);
  return [file, await format(source, { ...(await resolveConfig(filepath)), filepath })];
}

/** Every generated file, by its path in the package. */
export async function generatedFiles(): Promise<Map<string, string>> {
  const openApi = openApiDocument();
  return new Map([
    ['openapi.yaml', stringify(openApi, { aliasDuplicateObjects: false, lineWidth: 0, version: '1.1' })],
    ['schema/openapi.json', `${JSON.stringify(openApi)}\n`],
    ['schema/schema.graphql', `${printSchema(createSchema())}\n`],
    ['schema/tenfoot.postman_collection.json', json(postmanCollection())],
    ...stateSchemas().map(([name, schema]): [string, string] => [`schema/${name}.schema.json`, json(schema)]),
    await pretty('src/library/operations.ts', librarySource()),
    await pretty('docs/rulings.md', rulingsPage()),
  ]);
}
