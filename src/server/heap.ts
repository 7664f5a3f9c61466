import { setFlagsFromString } from 'node:v8';

/**
 * Call this before the schemas are built. All that is made at start lives on, and V8 would learn from it to put each
 * request's short-lived objects in the old generation too, wherever the same code makes both.
 */
export function tuneHeap(): void {
  setFlagsFromString('--no-allocation-site-pretenuring');
}
