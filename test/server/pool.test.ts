import { join } from 'node:path';
import pino from 'pino';
import { Pool } from '../../src/server/pool/pool';
import { readSettings, SettingsError } from '../../src/server/settings';

describe('the worker pool', () => {
  const staying = { onHangUp: () => () => undefined };
  let pool: Pool;
  const open = (variables: Record<string, string>): void => {
    const settings = readSettings({ POOL_THREADS: '1', ...variables });
    pool = new Pool(settings, pino({ level: 'silent' }), join(__dirname, 'fixtures', 'worker.cjs'));
  };
  const run = (operation: string, client: Parameters<Pool['run']>[2] = staying) =>
    pool.run({ operation, given: {}, wanted: 'json' }, 1e6, client);
  afterEach(() => pool.close());

  test('replaces a thread that crashes', async () => {
    open({});
    await run('work');
    await expect(run('crash')).rejects.toThrow(/exited/);
    await expect(run('work')).resolves.toMatchObject({ body: 'done' });
  });

  test('stops a job at the deadline', async () => {
    open({ POOL_DEADLINE_SECONDS: '1' });
    await expect(run('spin')).rejects.toMatchObject({ code: 'TIMEOUT', message: expect.stringContaining('1 second') });
    expect(pool.load).toBe(0);
  });

  test('refuses a job when the queue is full, and frees a thread when its client hangs up', async () => {
    open({ POOL_QUEUE: '1' });
    let hangUp = (): void => undefined;
    const spinning = run('spin', { onHangUp: (listener) => ((hangUp = listener), () => undefined) });
    const waiting = run('work');
    await expect(run('work')).rejects.toMatchObject({ code: 'OVERLOADED' });
    hangUp();
    await expect(spinning).rejects.toThrow('hung up');
    await expect(waiting).resolves.toMatchObject({ body: 'done' });
  });
});

describe('the settings', () => {
  test('have their defaults when unset or empty', () => {
    const defaults = {
      HOST: '127.0.0.1',
      PORT: 4000,
      LOG_LEVEL: 'info',
      RATE_LIMIT_PER_MINUTE: 6000,
      WORKERS: 1,
      API_KEYS: [],
    };
    expect(readSettings({ PORT: '', API_KEYS: ' ' })).toMatchObject(defaults);
  });

  test('read lists and addresses as people write them', () => {
    const variables = {
      API_KEYS: 'a, b,',
      CORS_ORIGINS: 'https://A.example/, http://localhost:3000',
      PUBLIC_URL: 'https://x.example/api/',
    };
    expect(readSettings(variables)).toMatchObject({
      API_KEYS: ['a', 'b'],
      CORS_ORIGINS: ['https://a.example', 'http://localhost:3000'],
      PUBLIC_URL: 'https://x.example/api',
    });
  });

  test.each([
    ['PORT', 'http'],
    ['PORT', '70000'],
    ['WORKERS', '0'],
    ['LOG_LEVEL', 'loud'],
    ['API_KEYS', 'two words'],
    ['API_KEYS', ',,'],
    ['CORS_ORIGINS', 'rules.example'],
    ['REDIS_URL', 'http://secret@cache'],
    ['TRUST_PROXY', '10.0.0.0/40'],
    ['DISCORD_PUBLIC_KEY', 'abc'],
  ])('refuse %s=%s by name, without repeating the value', (name, value) => {
    const read = (): unknown => readSettings({ [name]: value });
    expect(read).toThrow(SettingsError);
    expect(read).toThrow(`${name} must`);
    expect(read).not.toThrow(value);
  });
});
