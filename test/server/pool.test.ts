import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import pino from 'pino';
import { Pool, type Caller } from '../../src/server/pool/pool';
import { readSettings } from '../../src/server/settings';

describe('the worker pool', () => {
  let pool: Pool;
  const open = (variables: Record<string, string>): void => {
    const settings = readSettings({ POOL_THREADS: '1', ...variables });
    pool = new Pool(settings, pino({ level: 'silent' }), join(__dirname, 'fixtures', 'worker.cjs'));
  };
  const run = (operation: string, caller: Partial<Caller> = {}, cost = 1e6) =>
    pool.run({ operation, given: {}, wanted: 'json' }, cost, {
      client: 'someone',
      started: performance.now(),
      onHangUp: () => () => undefined,
      ...caller,
    });
  /** A job whose client can hang up. */
  const runUntil = (operation: string, client = 'someone', cost?: number) => {
    let hangUp = (): void => undefined;
    const done = run(operation, { client, onHangUp: (listener) => ((hangUp = listener), () => undefined) }, cost);
    return { done, hangUp };
  };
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

  test('counts the deadline from the arrival of the request', async () => {
    open({ POOL_DEADLINE_SECONDS: '50' });
    await expect(run('work', { started: performance.now() - 50_001 })).rejects.toMatchObject({ code: 'TIMEOUT' });
  });

  test('refuses a job when the queue is full, and frees a thread when its client hangs up', async () => {
    open({ POOL_QUEUE: '1' });
    const spinning = runUntil('spin');
    const waiting = run('work');
    await expect(run('work')).rejects.toMatchObject({ code: 'OVERLOADED' });
    spinning.hangUp();
    await expect(spinning.done).rejects.toThrow('hung up');
    await expect(waiting).resolves.toMatchObject({ body: 'done' });
  });

  test('drops a small job whose client hangs up while it waits, and finishes one that has begun', async () => {
    open({});
    const [begun, waiting] = [runUntil('work', 'someone', 1_000), runUntil('work', 'someone', 1_000)];
    await setImmediate();
    waiting.hangUp();
    begun.hangUp();
    await expect(waiting.done).rejects.toThrow('hung up');
    await expect(begun.done).resolves.toMatchObject({ body: 'done' });
    expect(pool.load).toBe(0);
  });

  test('lets clients take turns, and makes room in a full queue at the cost of the longest line', async () => {
    open({ POOL_QUEUE: '4' });
    const ended: string[] = [];
    const jobs = ['a1', 'a2', 'a3', 'a4', 'a5', 'b1', 'a6'].map((name) =>
      run('work', { client: name.charAt(0) }).then(
        () => ended.push(name),
        ({ code }) => ended.push(`${name} ${code}`),
      ),
    );
    await Promise.all(jobs);
    expect(ended.slice(0, 2).sort()).toEqual(['a5 OVERLOADED', 'a6 OVERLOADED']);
    expect(ended.slice(2)).toEqual(['a1', 'a2', 'b1', 'a3', 'a4']);
  });
});
