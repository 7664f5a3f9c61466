import { join } from 'node:path';
import pino from 'pino';
import type { Job } from '../../src/server/pool/job';
import { Progress } from '../../src/server/pool/progress';
import { Pool, type Caller } from '../../src/server/pool/pool';
import { readSettings } from '../../src/server/settings';
import { until } from '../support/until';

describe('the worker pool', () => {
  let pool: Pool;
  const open = (variables: Record<string, string>): void => {
    const settings = readSettings({ POOL_THREADS: '1', ...variables });
    pool = new Pool(settings, pino({ level: 'silent' }), join(__dirname, 'fixtures', 'worker.cjs'));
  };
  const run = (task: string, caller: Partial<Caller> = {}, progress = new Progress()) =>
    pool.run({ task, progress: progress.memory } as unknown as Job, {
      client: 'someone',
      started: performance.now(),
      onHangUp: () => () => undefined,
      ...caller,
    });
  /** A job whose client can hang up. */
  const runUntil = (task: string) => {
    let hangUp = (): void => undefined;
    const progress = new Progress();
    const done = run(task, { onHangUp: (listener) => ((hangUp = listener), () => undefined) }, progress);
    return { done, hangUp, progress };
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

  test('when their clients hang up, drops a job that waits, and stops a small one without losing its thread', async () => {
    open({});
    const before = await run('work');
    const [begun, waiting] = [runUntil('count'), runUntil('work')];
    await until(() => begun.progress.work > 0);
    waiting.hangUp();
    begun.hangUp();
    await expect(waiting.done).rejects.toThrow('hung up');
    await expect(begun.done).rejects.toThrow('hung up');
    expect([pool.load, waiting.progress.work]).toEqual([0, 0]);
    expect(await run('work')).toEqual(before);
  });

  test('refuses a job that fills its thread’s memory', async () => {
    open({});
    await expect(run('hoard')).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    await expect(run('work')).resolves.toMatchObject({ body: 'done' });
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
