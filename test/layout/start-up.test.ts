import { sep } from 'node:path';
import '../../src';
import '../../src/server';
import { packageFile } from '../../src/server/package';
import { useService } from '../support/service';

useService();

const loadedFrom = (folder: string): string[] =>
  Object.keys(require.cache).filter((file) => file.startsWith(packageFile(folder) + sep));

test('the library and the server load no schema of the rulesets’ data', () => {
  expect(loadedFrom('src/rules/model/schemas')).toEqual([]);
  jest.requireActual('../../src/rules/model/schemas/fields');
  expect(loadedFrom('src/rules/model/schemas')).not.toEqual([]);
});
