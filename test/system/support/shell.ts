import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';

export const ROOT = join(__dirname, '..', '..', '..');

export interface Place {
  readonly cwd?: string;
  /** Laid over the test's own environment. */
  readonly env?: Readonly<Record<string, string>>;
}

/** A command of one of the packages in test/system/package.json. */
export function tool(name: string): string {
  return join(__dirname, '..', 'node_modules', '.bin', name);
}

/** Where a program is on PATH, or in the sbin folders that PATH often lacks. */
export function program(name: string): string {
  for (const folder of [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/sbin']) {
    try {
      accessSync(join(folder, name), constants.X_OK);
      return join(folder, name);
    } catch {
      continue;
    }
  }
  throw new Error(`The system tests need ${name} on PATH. .ci/run shows how to install it.`);
}

/** Runs a command to its end and gives its standard output. A failure throws, with all that it printed. */
export async function run(command: string, args: readonly string[], { cwd = ROOT, env }: Place = {}): Promise<string> {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  if (code !== 0)
    throw new Error(`${[command, ...args].join(' ')} ended with ${code}:\n${stdout.slice(-4000)}${stderr}`);
  return stdout;
}

/** An empty folder outside the checkout, removed after the tests of the enclosing block. */
export function useScratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tenfoot-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
