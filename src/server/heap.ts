import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/**
 * Call this before the schemas are built. All that is made at start lives on, and V8 would learn from it to put each
 * request's short-lived objects in the old generation too, wherever the same code makes both.
 */
export function tuneHeap(): void {
  setFlagsFromString('--no-allocation-site-pretenuring');
}

/** An idle thread collects nothing, and would keep the pixels and garbage of its last job: up to 500 MB. */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
}
