import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OPERATIONS } from '../../src/operations/list';
import { useServer } from './support/server';
import { ROOT, run, tool, useScratch } from './support/shell';

interface Execution {
  readonly item: { readonly name: string };
  readonly response: { readonly code: number };
}

const server = useServer({ env: { API_KEYS: 'open-sesame' } });
const scratch = useScratch();

test('newman runs the collection with an API key, and every operation answers', async () => {
  const report = join(scratch, 'report.json');
  await run(tool('newman'), [
    ...['run', join(ROOT, 'schema', 'tenfoot.postman_collection.json')],
    ...['--env-var', `baseUrl=${server.url}`, '--env-var', 'apiKey=open-sesame'],
    ...['--reporters', 'cli,json', '--reporter-json-export', report],
  ]);
  const executions: Execution[] = JSON.parse(readFileSync(report, 'utf8')).run.executions;
  expect(Object.fromEntries(executions.map(({ item, response }) => [item.name, response.code]))).toEqual(
    Object.fromEntries(OPERATIONS.map(({ name }) => [name, 200])),
  );
});
