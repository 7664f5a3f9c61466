import { printSchema } from 'graphql';
import { createSchema } from '../../src/server/graphql/schema';
import { librarySource } from './library';
import { libraryTypesSource } from './library-types';
import { openApiDocument } from './openapi';
import { packJsonSchema } from './pack';
import { postmanCollection } from './postman';
import { rulingsPage } from './rulings';
import { stateSchemas } from './states';

function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** What writes each generated file, by its path in the package. */
export const GENERATORS = new Map<string, () => string>([
  ['schema/openapi.json', () => `${JSON.stringify(openApiDocument())}\n`],
  ['schema/schema.graphql', () => `${printSchema(createSchema())}\n`],
  ['schema/tenfoot.postman_collection.json', () => json(postmanCollection())],
  ...stateSchemas().map(([name, schema]) => [`schema/${name}.schema.json`, () => json(schema)] as const),
  ['schema/pack.schema.json', () => json(packJsonSchema())],
  ['src/library/operations.ts', librarySource],
  ['src/library/types.ts', libraryTypesSource],
  ['docs/rulings.md', rulingsPage],
]);
