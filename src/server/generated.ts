import { readFile } from 'node:fs/promises';
import { lasting, type Reply } from './http/reply';
import { packageFile } from './package';
import type { Handler } from './parts';

/** Serves one of the generated files. Its examples are real answers, which take too long to make at start. */
export function generatedFile(file: string, type: string): Handler {
  let reply: Reply | undefined;
  return async () =>
    (reply ??= lasting(
      { status: 200, body: await readFile(packageFile(file)), headers: { 'content-type': type } },
      false,
    ));
}
