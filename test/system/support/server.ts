import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT, type Place } from './shell';

export interface Server {
  /** Such as http://127.0.0.1:40123 */
  readonly url: string;
  readonly child: ChildProcess;
  /** What it has printed so far. */
  readonly lines: readonly string[];
  /** Sends SIGTERM and gives the exit code. */
  stop(): Promise<number | null>;
}

interface Launch extends Place {
  /** The program and its arguments, if not this checkout's build under this Node. */
  readonly command?: readonly [string, ...string[]];
}

const BUILT = [process.execPath, join(ROOT, 'dist', 'cli.js')] as const;

/** The built service as a process of its own, on a free loopback port, with no rate limit unless `env` sets one. */
export async function startServer({ command: [file, ...args] = BUILT, cwd = ROOT, env }: Launch = {}): Promise<Server> {
  const child = spawn(file, args, {
    cwd,
    env: { PATH: process.env.PATH, HOST: '127.0.0.1', PORT: '0', RATE_LIMIT_PER_MINUTE: '0', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit').then(([code]): number | null => code);
  const lines: string[] = [];
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      lines.push(line);
      const address = /listening on (http:[^"]+)/.exec(line)?.[1];
      if (address !== undefined) resolve(address);
    });
    exited.then((code) => reject(new Error(`The service ended with ${code} before it listened.`)), reject);
  });
  const stop = (): Promise<number | null> => {
    child.kill('SIGTERM');
    return exited;
  };
  return { url, child, lines, stop };
}

/** A server for the tests of the enclosing block. Its fields are there once the tests run. */
export function useServer(launch?: Launch): Server {
  const server = {} as Server;
  beforeAll(async () => void Object.assign(server, await startServer(launch)));
  afterAll(() => server.stop?.());
  return server;
}
