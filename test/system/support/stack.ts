import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { parse } from 'yaml';
import { until } from '../../support/until';
import { startServer, type Server } from './server';
import { program, ROOT, useScratch } from './shell';

const { services } = parse(readFileSync(join(ROOT, 'deploy', 'compose.yaml'), 'utf8'));
const REPLICAS = ['tenfoot-1', 'tenfoot-2'] as const;

type Replica = (typeof REPLICAS)[number];

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** deploy/compose.yaml and its nginx.conf, as processes on loopback. Only the addresses differ. */
class Stack {
  url = '';
  readonly replicas = {} as Record<Replica, Server>;
  redis!: ChildProcess;
  private redisPort = 0;
  private readonly children: ChildProcess[] = [];

  constructor(
    private readonly folder: string,
    /** What Compose would take from its own environment. */
    private readonly variables: Readonly<Record<string, string>>,
  ) {}

  async start(): Promise<void> {
    this.redisPort = await freePort();
    await this.startRedis();
    await Promise.all(REPLICAS.map((name) => this.startReplica(name)));
    await this.startNginx();
  }

  async startRedis(): Promise<void> {
    const [name, ...args] = services.redis.command;
    const address = ['--bind', '127.0.0.1', '--port', String(this.redisPort)];
    this.redis = await this.listening(name, [...args, ...address], this.redisPort);
  }

  /** One that has run before gets its old port. */
  async startReplica(name: Replica): Promise<void> {
    const settings = Object.entries<string>(services[name].environment).map(([setting, value]) => [
      setting,
      value
        .replace(/\$\{(\w+):-(.*)\}/, (_, variable, fallback) => this.variables[variable] ?? fallback)
        .replace('//redis:6379', `//127.0.0.1:${this.redisPort}`),
    ]);
    const PORT = name in this.replicas ? new URL(this.replicas[name].url).port : '0';
    this.replicas[name] = await startServer({ env: { ...Object.fromEntries(settings), PORT } });
    this.children.push(this.replicas[name].child);
  }

  async stop(): Promise<void> {
    const living = this.children.filter(({ exitCode, signalCode }) => exitCode === null && signalCode === null);
    await Promise.all(living.map(kill));
  }

  private async startNginx(): Promise<void> {
    const port = await freePort();
    const site = readFileSync(join(ROOT, 'deploy', 'nginx.conf'), 'utf8')
      .replace(/(tenfoot-\d):4000/g, (_, name: Replica) => new URL(this.replicas[name].url).host)
      .replace(/listen \d+;/, `listen 127.0.0.1:${port};`);
    const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
    const config = `daemon off; master_process off; pid nginx.pid; events {} http { ${folders.join(' ')}\n${site}}`;
    writeFileSync(join(this.folder, 'nginx.conf'), config);
    await this.listening('nginx', ['-p', this.folder, '-c', 'nginx.conf', '-e', 'error.log'], port);
    this.url = `http://127.0.0.1:${port}`;
  }

  private async listening(name: string, args: readonly string[], port: number): Promise<ChildProcess> {
    const child = spawn(program(name), args, { cwd: this.folder, stdio: ['ignore', 'ignore', 'inherit'] });
    this.children.push(child);
    await until(async () => {
      const socket = connect(port, '127.0.0.1');
      await once(socket, 'connect');
      return socket.destroy();
    });
    return child;
  }
}

/** Ends a process as a power cut would. */
export async function kill(child: ChildProcess): Promise<void> {
  child.kill('SIGKILL');
  await once(child, 'exit');
}

/** A stack for the tests of the enclosing block. */
export function useStack(variables: Readonly<Record<string, string>>): Stack {
  afterAll(() => stack.stop());
  const stack = new Stack(useScratch(), variables);
  beforeAll(() => stack.start());
  return stack;
}
