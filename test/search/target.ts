import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packageFile } from '../../src/server/package';
import { until } from '../support/until';
import type { Sent } from '../support/wire';

const POINTS = 1_000_000;

export interface Answered {
  readonly id: string;
  readonly status: number;
  readonly bytes: Buffer;
  /** What the client was charged. */
  readonly points: number;
  readonly heldMs: number;
  /** The process's resident memory at its highest so far. */
  readonly peakBytes: number;
}

export interface Logged {
  readonly work?: number;
  readonly pooled?: boolean;
  readonly ms: number;
  readonly code?: string;
  readonly err?: { stack: string };
}

/** The built service, in a process of its own on loopback. Every request comes from a new client. */
export class Target {
  private readonly logged = new Map<string, Logged>();
  private readonly child: ChildProcess;
  private url: string | undefined;
  private serial = 0;

  constructor() {
    this.child = fork(packageFile('dist', 'cli.js'), {
      env: { PORT: '0', TRUST_PROXY: '1', RATE_LIMIT_PER_MINUTE: String(POINTS), NODE_ENV: 'production' },
      execArgv: ['--require', join(__dirname, 'probe.cjs')],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    createInterface(this.child.stdout!).on('line', (text) => {
      const line = JSON.parse(text);
      this.url ??= /listening on (\S+)/.exec(line.msg)?.[1];
      this.logged.set(line.id, line);
    });
  }

  async start(): Promise<void> {
    await until(() => this.url);
    await this.probe();
  }

  async send({ path, body }: Sent): Promise<Answered> {
    const id = String(++this.serial);
    const client = `2001:db8:${(this.serial >> 16).toString(16)}:${(this.serial & 0xffff).toString(16)}::1`;
    const headers = { 'content-type': 'application/json', 'x-request-id': id, 'x-forwarded-for': client };
    const response = await fetch(this.url + path, { method: body === undefined ? 'GET' : 'POST', body, headers });
    const bytes = Buffer.from(await response.arrayBuffer());
    const points = POINTS - Number(response.headers.get('ratelimit-remaining'));
    return { id, status: response.status, bytes, points, ...(await this.probe()) };
  }

  async lineOf(id: string): Promise<Logged> {
    const line = await until(() => this.logged.get(id));
    this.logged.delete(id);
    return line;
  }

  stop(): void {
    this.child.kill('SIGKILL');
  }

  private async probe(): Promise<Pick<Answered, 'heldMs' | 'peakBytes'>> {
    this.child.send('probe');
    return (await once(this.child, 'message'))[0];
  }
}
