import type { Gate } from './access/gate';
import type { Exchange } from './http/exchange';
import type { Reply } from './http/reply';
import type { Runner } from './runner';
import type { Settings } from './settings';

/** What every route is built from. */
export interface Parts {
  readonly settings: Settings;
  readonly gate: Gate;
  readonly runner: Runner;
}

/** Answers a request, or throws the refusal. */
export type Handler = (exchange: Exchange) => Reply | Promise<Reply>;
