import { outputOf } from '../../operations/define/envelope';
import { render, type Format } from '../../operations/define/formats';
import { outline } from '../../operations/define/outline';
import { answer, download, type Host } from '../../operations/define/perform';
import type { Call } from '../../operations/define/prepare';
import type { TenfootError } from '../../core/errors';
import { Keys } from '../access/keys';
import { JSON_TYPE } from '../http/reply';
import { freshSeed } from '../seed';
import type { Settings } from '../settings';

export type Wanted = Format | 'json';

/** A call as it crosses to a worker thread, which checks the input again to get its own records. */
export interface Job {
  readonly operation: string;
  readonly given: unknown;
  readonly wanted: Wanted;
}

/** An answer, ready for the wire. */
export interface Product {
  readonly contentType: string;
  readonly body: string | Uint8Array;
  readonly filename?: string;
  readonly seed?: string | null;
}

/** An error loses its class between threads, so a refusal travels as data. */
export type Outcome =
  | { readonly product: Product }
  | { readonly refusal: Pick<TenfootError, 'code' | 'message' | 'errors' | 'suggestions'> };

export type HostSettings = Pick<Settings, 'API_KEYS' | 'PUBLIC_URL'>;

export const CONTENT_TYPES: Readonly<Record<Wanted, string>> = {
  json: JSON_TYPE,
  text: 'text/plain; charset=utf-8',
  markdown: 'text/markdown; charset=utf-8',
  discord: JSON_TYPE,
  foundry: JSON_TYPE,
};

export function createHost({ API_KEYS, PUBLIC_URL }: HostSettings): Host {
  return { freshSeed, link: new Keys(API_KEYS).linker(PUBLIC_URL) };
}

export function produce(call: Call, host: Host, wanted: Wanted): Product {
  const { operation, view } = call;
  if (operation.kind === 'download') return download(call, host);
  const value = answer(call, host);
  const shown = wanted === 'json' ? value : render(outline(outputOf(operation)), value, wanted, view);
  return {
    contentType: CONTENT_TYPES[wanted],
    body: typeof shown === 'string' ? shown : JSON.stringify(shown ?? null),
  };
}
