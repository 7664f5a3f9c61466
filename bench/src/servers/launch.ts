import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';

export type ServerName = 'tenfoot' | 'tenfoot-uncached' | 'apollo' | 'mercurius' | 'express' | 'express-rolling';

export interface Server {
  readonly port: number;
  /** Measured after a full collection. */
  memory(): Promise<NodeJS.MemoryUsage>;
  stop(): void;
}

function nextMessage<T>(child: ChildProcess): Promise<T> {
  return new Promise((resolve, reject) => {
    child.once('message', (message) => resolve(message as T));
    child.once('exit', () => reject(new Error('A server has stopped')));
  });
}

/** Starts a server in a process of its own, on a free loopback port. Its log goes to the null device. */
export async function launch(name: ServerName, variables: Readonly<Record<string, string>> = {}): Promise<Server> {
  const child = fork(join(__dirname, 'process.js'), [name], {
    env: { ...process.env, PACKS_DIR: '', ...variables, NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  return {
    port: await nextMessage(child),
    memory() {
      child.send('memory');
      return nextMessage(child);
    },
    stop: () => child.disconnect(),
  };
}
