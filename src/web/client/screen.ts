import type { Address } from './address';

export interface Visit {
  readonly address: Address;
  /** What the form should hold: what was last typed into it, or else the address's fields. */
  readonly typed: Address;
  /** Opens another address, as a link does. */
  go(address: Address): Promise<void>;
  /** Opens this one again, and keeps what is typed. */
  again(): void;
}

/** One tab of the page. */
export interface Screen {
  readonly id: string;
  readonly name: string;
  /** Whether it shows what the browser has stored, which another tab may change. */
  readonly showsStorage?: boolean;
  /** Takes in another tab's change to what is stored under `name`, or to everything. `again` opens the screen anew. */
  follow?(name: string | undefined, again: () => void): void;
  /** The address with whatever else it takes to show the same thing again. */
  complete?(address: Address): Address;
  open(visit: Visit): Promise<void>;
}
