import { cpSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT, run } from './shell';

/** One stage of the build. Its folder stands for its file system, and `cwd` lies in that. */
export interface Stage {
  readonly base: string;
  readonly folder: string;
  cwd: string;
  readonly env: Record<string, string>;
  /** The instructions that only describe the image, such as `USER`. */
  readonly described: Map<string, string>;
}

const DESCRIBING = ['USER', 'EXPOSE', 'HEALTHCHECK', 'ENTRYPOINT'];

function linesOf(file: string): string[] {
  const lines = readFileSync(join(ROOT, file), 'utf8').replaceAll('\\\n', ' ').split('\n');
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}

/** What Docker would send to the build. Only a list of exceptions to `*` is understood. */
function context(folder: string): string {
  const [everything, ...exceptions] = linesOf('.dockerignore');
  if (everything !== '*' || !exceptions.every((line) => /^![\w.-]+$/.test(line)))
    throw new Error('The replay cannot read this .dockerignore');
  for (const line of exceptions) cpSync(join(ROOT, line.slice(1)), join(folder, line.slice(1)), { recursive: true });
  return folder;
}

/** As in Docker, it is a folder's contents that are copied. */
function copy(source: string, target: string, intoFolder: boolean): void {
  const options = { recursive: true, verbatimSymlinks: true };
  if (!statSync(source).isDirectory()) return cpSync(source, intoFolder ? join(target, basename(source)) : target);
  for (const name of readdirSync(source)) cpSync(join(source, name), join(target, name), options);
}

/** Carries out the Dockerfile in `scratch`, with `PATH` in place of its base image. Gives its stages. */
export async function replayDockerfile(scratch: string, PATH: string): Promise<Stage[]> {
  const sent = context(join(scratch, 'context'));
  const stages = new Map<string, Stage>();
  let stage!: Stage;
  for (const line of linesOf('Dockerfile')) {
    const [instruction = '', ...words] = line.split(/ +/);
    const rest = line.slice(instruction.length).trim();
    if (instruction === 'FROM') {
      const [base = '', , name = String(stages.size)] = words;
      const folder = join(scratch, name);
      stages.set(name, (stage = { base, folder, cwd: folder, env: { PATH }, described: new Map() }));
    } else if (instruction === 'WORKDIR') mkdirSync((stage.cwd = join(stage.folder, rest)), { recursive: true });
    else if (instruction === 'ENV') Object.assign(stage.env, Object.fromEntries(words.map((each) => each.split('='))));
    else if (instruction === 'RUN')
      await run('sh', ['-c', rest], { cwd: stage.cwd, env: { NODE_ENV: '', ...stage.env } });
    else if (instruction === 'COPY') {
      const from = /^--from=(.+)/.exec(words[0]!)?.[1];
      const root = from === undefined ? sent : stages.get(from)!.folder;
      const target = words.at(-1)!;
      for (const source of words.slice(from === undefined ? 0 : 1, -1))
        copy(join(root, source), join(stage.cwd, target), target.endsWith('/'));
    } else if (DESCRIBING.includes(instruction)) stage.described.set(instruction, rest);
    else throw new Error(`The replay does not know ${instruction}`);
  }
  return [...stages.values()];
}
