import type { RegistrySettings } from '../../packs/registry';
import type { DiscordTask } from '../discord/answer';
import type { GraphqlTask } from '../graphql/request';
import type { HttpError } from '../http/problem';
import type { Reply } from '../http/reply';
import type { RestTask } from '../rest/answer';
import type { Attempt, Carried, LinkSettings } from '../work/attempt';

/** A whole request as plain data. A thread reads, checks and answers it, and the event loop only passes bytes on. */
export type Task = RestTask | GraphqlTask | DiscordTask;

export interface Job {
  readonly task: Task;
  readonly carried: Carried;
  /** The highest price that the thread may go ahead with. */
  readonly credit: number;
  /** The memory of its `Progress`. */
  readonly progress: SharedArrayBuffer;
}

/** An error loses its class between threads, so a refusal travels as data. */
export type Ending =
  | { readonly kind: 'reply'; readonly reply: Reply }
  | {
      readonly kind: 'refusal';
      readonly refusal: Pick<HttpError, 'status' | 'code' | 'message' | 'errors' | 'suggestions'>;
    }
  | { readonly kind: 'unpaid' };

export type JobResult = Ending & {
  readonly price: number;
  readonly notes: Pick<Attempt, 'operations' | 'code' | 'fault' | 'points'>;
};

/** What a thread is started with. */
export interface ThreadSettings extends LinkSettings {
  readonly registry: RegistrySettings | undefined;
}
