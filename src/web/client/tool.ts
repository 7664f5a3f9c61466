import { textAt, type Address } from './address';
import { ask } from './api';
import type { Call, Input } from './call';
import type { Child } from './dom';
import { rulesAt } from './rules';

/** What a tool makes of an answer. */
export interface Shown {
  readonly title: string;
  /** What a screen reader is told when it arrives. */
  readonly summary: string;
  readonly parts: readonly Child[];
}

export interface Job {
  readonly call: Call;
  run(signal: AbortSignal): Promise<Shown>;
}

export interface Tool {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  /** Inputs for the fields that an address leaves out, as a query string. */
  readonly defaults: string;
  readonly seeded: boolean;
  /** The first is the one that Enter presses. A `mode` goes into the address. */
  readonly buttons: readonly { readonly label: string; readonly mode?: string }[];
  fields(address: Address): Child[];
  /** Shown under the buttons. `send` fills in one field and sends the form. */
  extra?(address: Address, send: (name: string, value: string) => void): Child;
  job(address: Address): Job;
  /** The form's control for an error's path, where the path is not its name. */
  controlAt?(path: string): readonly [name: string, index: number] | undefined;
}

export interface Rolled<Result> {
  readonly summary: string;
  readonly markdown: string;
  readonly result: Result;
}

export function job<Answer>(call: Call, show: (answer: Answer, signal: AbortSignal) => Shown | Promise<Shown>): Job {
  return { call, run: async (signal) => show(await ask<Answer>(call, signal), signal) };
}

/** An action on the address's rules and seed. */
export function action(operation: string, route: string, address: Address, input: Input, fields: string[]): Call {
  const envelope = { ...rulesAt(address), seed: textAt(address, 'seed') };
  return { operation, kind: 'action', route, input: { ...input, ...envelope }, fields: ['summary', ...fields] };
}
