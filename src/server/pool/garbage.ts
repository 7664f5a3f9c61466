import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** An idle thread collects nothing, and would keep the pixels and garbage of its last job: up to 500 MB. */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
}
