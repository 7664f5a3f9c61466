import type { Call, Input } from '../call';
import { h, type Child } from '../dom';
import type { KeptCharacter } from '../kept/characters';
import type { List, PackRecord } from '../kept/pack';

/** One monster or table that was read. */
export interface Found {
  readonly name: string;
  readonly record: PackRecord;
  readonly warnings: readonly string[];
  draw(): HTMLElement;
}

export type Reading = { readonly title: string; readonly warnings: readonly string[] } & (
  | { readonly list: List; readonly found: readonly Found[] }
  | { readonly character: KeptCharacter; readonly sheet: readonly Child[] }
);

/** One kind of thing that can be pasted. */
export interface Reader {
  readonly id: string;
  readonly name: string;
  readonly example: string;
  read(text: string, rules: Input): { readonly call: Call; run(signal: AbortSignal): Promise<Reading> };
}

export function warningList(warnings: readonly string[]): Child {
  const lines = warnings.map((warning) => h('li', {}, warning));
  return lines.length > 0 && h('ul', { class: 'warnings', 'aria-label': 'Warnings' }, ...lines);
}
