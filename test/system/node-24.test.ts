import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { answersOf, expectedAnswers } from './support/answers';
import { replayDockerfile, type Stage } from './support/dockerfile';
import { startServer } from './support/server';
import { ROOT, run, useScratch } from './support/shell';

const NODE_24 = process.env.NODE_24 ?? process.execPath;
const PATH = dirname(NODE_24) + delimiter + process.env.PATH;

beforeAll(async () => {
  const version = await run('node', ['--version'], { env: { PATH } });
  if (!version.startsWith('v24.')) throw new Error('Set NODE_24 to the path of Node 24. .ci/run shows how to get it.');
});

test('the replay vectors pass on Node 24', async () => {
  const jest = join(ROOT, 'node_modules', 'jest', 'bin', 'jest.js');
  const report = JSON.parse(await run(NODE_24, [jest, '--runInBand', '--json', 'test/replay/']));
  expect(report).toMatchObject({ numFailedTests: 0, numPendingTests: 0 });
  expect(report.numPassedTests).toBeGreaterThan(40);
});

describe('the Dockerfile, replayed without Docker', () => {
  const scratch = useScratch();
  let stages: Stage[];
  let image: Stage;
  beforeAll(async () => {
    stages = await replayDockerfile(scratch, PATH);
    image = stages.at(-1)!;
  }, 600_000);

  const commandOf = (instruction: string): [string, ...string[]] =>
    JSON.parse(/\[.*\]$/.exec(image.described.get(instruction)!)![0]);

  test('makes an image of Node 24 that listens to all, as no root, without the source or the tools', () => {
    expect(stages.map(({ base }) => base)).toEqual(['node:24-slim', 'node:24-slim']);
    expect(image.env).toMatchObject({ HOST: '0.0.0.0', PORT: image.described.get('EXPOSE') });
    expect(image.described.get('USER')).toMatch(/^[1-9]\d*:[1-9]\d*$/);
    expect(
      ['src', 'node_modules/typescript', 'node_modules/jest'].filter((path) => existsSync(join(image.cwd, path))),
    ).toEqual([]);
  });

  test('serves all that the checkout does, is healthy only while it runs, and ends on SIGTERM', async () => {
    const { cwd, env } = image;
    const server = await startServer({
      cwd,
      command: commandOf('ENTRYPOINT'),
      env: { ...env, HOST: '127.0.0.1', PORT: '0' },
    });
    const [file, ...args] = commandOf('HEALTHCHECK');
    const checkHealth = (): Promise<string> =>
      run(file, args, { cwd, env: { ...env, PORT: new URL(server.url).port } });
    try {
      await checkHealth();
      const [answers, expected] = await Promise.all([answersOf(server.url), expectedAnswers()]);
      expect(answers).toEqual(expected);
    } finally {
      expect(await server.stop()).toBe(0);
    }
    await expect(checkHealth()).rejects.toThrow('ended with 1');
  });
});
