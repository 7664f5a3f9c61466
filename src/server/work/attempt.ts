import type { ErrorCode } from '../../core/errors';
import type { Host } from '../../operations/define/perform';
import { type Registry } from '../../packs/registry';
import { Keys } from '../access/keys';
import type { Notes } from '../http/exchange';
import { freshSeed } from '../seed';
import type { Settings } from '../settings';
import type { Budget } from './budget';

export type LinkSettings = Pick<Settings, 'API_KEYS' | 'PUBLIC_URL'>;

/** Where links start, and the keys that sign them. */
export class LinkBase {
  readonly keys: Keys;
  private readonly publicUrl: string;
  private readonly hasPath: boolean;

  constructor({ API_KEYS, PUBLIC_URL = '' }: LinkSettings) {
    this.keys = new Keys(API_KEYS);
    this.publicUrl = PUBLIC_URL;
    this.hasPath = PUBLIC_URL !== '' && new URL(PUBLIC_URL).pathname !== '/';
  }

  /** A `PUBLIC_URL` with a path already says where the app is mounted. */
  linker(mountPath: string): Host['link'] {
    return this.keys.linker(this.hasPath ? this.publicUrl : this.publicUrl + mountPath);
  }
}

/** What a request carries from one attempt to the next. */
export interface Carried {
  readonly mountPath: string;
  /** Those drawn so far. With new ones, a fight that ran long would be rolled again, and long fights would be rare. */
  readonly seeds: string[];
}

/** One run of a request, on the event loop or in a thread. */
export class Attempt implements Host, Notes {
  operations: readonly string[] = [];
  code: ErrorCode | undefined;
  fault: unknown;
  /** Rate limit points for the shape of the request, beside those for its work. */
  points = 0;
  readonly link: Host['link'];
  readonly keysRequired: boolean;
  private seedsUsed = 0;

  constructor(
    readonly budget: Budget,
    linkBase: LinkBase,
    readonly registry: Registry,
    private readonly carried: Carried,
  ) {
    this.link = linkBase.linker(carried.mountPath);
    this.keysRequired = linkBase.keys.required;
  }

  freshSeed(): string {
    return (this.carried.seeds[this.seedsUsed++] ??= freshSeed());
  }
}
