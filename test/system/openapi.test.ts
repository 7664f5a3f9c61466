import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { aimedAt, promisedLines, sample, useProject } from './support/manual';
import { useServer } from './support/server';
import { ROOT, run, tool } from './support/shell';

const OFFLINE = { REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
const MISUSE = `
export function misuse(): void {
  // @ts-expect-error There is no such class.
  void client.POST('/v1/characters/roll', { body: { class: 'BARD' } });
  // @ts-expect-error The notation is missing.
  void client.POST('/v1/dice/roll', { body: {} });
  // @ts-expect-error There is no such field.
  void troll.data?.armourClass;
}`;

const server = useServer();
const cwd = useProject();

test('redocly finds no error and no warning', async () => {
  const report = await run(tool('redocly'), ['lint', join(ROOT, 'openapi.yaml'), '--format', 'json'], { env: OFFLINE });
  expect(JSON.parse(report).problems).toEqual([]);
});

test('the manual’s generated client compiles, refuses misuse, and calls the service', async () => {
  const [command, code] = ['console', 'ts'].map((language) =>
    aimedAt(server, sample('docs/clients.md', 'A typed REST client', language)),
  );
  const [, generator, ...args] = command!.trim().split(' ');
  await run(tool(generator!), args, { cwd, env: OFFLINE });
  writeFileSync(join(cwd, 'client.mts'), code + MISUSE);
  await run(tool('tsc'), ['--strict', '--module', 'nodenext', '--types', 'node', 'client.mts'], { cwd });
  const printed = await run(process.execPath, ['client.mjs'], { cwd });
  expect(printed.trim().split('\n')).toEqual(promisedLines(code!));
});
