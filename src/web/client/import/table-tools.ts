/** What can be done with a kept table. */

import { textAt } from '../address';
import { post } from '../api';
import { button, h } from '../dom';
import { selectField, type Choice } from '../fields';
import { keptPack, nameOf, referenceTo, withRecords, type PackRecord } from '../kept/pack';
import type { Keeper } from './keeper';

const PLACES: readonly Choice[] = [
  ['', 'No book table'],
  ...[1, 2, 3].map((level): Choice => [String(level), `Monsters of dungeon level ${level}`]),
  ['magic-items', 'Magic items'],
];

interface Entry {
  readonly text: string;
  readonly steps: readonly { readonly total: number }[];
}

interface Roll {
  readonly result: { readonly entries: readonly Entry[] };
}

function told({ text, steps: [first] }: Entry): string {
  return first === undefined ? text : `Rolled ${first.total}: ${text}`;
}

export function roller(
  table: PackRecord,
  keeper: Keeper,
): { readonly button: HTMLElement; readonly output: HTMLElement } {
  const output = h('output');
  const roll = (): void => {
    // So that the same result twice running is seen, and heard, to be a new roll.
    output.textContent = '…';
    const input = { table: referenceTo(table), ruleset: textAt(keeper.address, 'ruleset'), packs: [keptPack()] };
    post<Roll>('/v1/tables/roll', input).then(
      ({ result }) => (output.textContent = result.entries.map(told).join(' ')),
      (error: unknown) => {
        output.textContent = '';
        keeper.report(`${nameOf(table)} could not be rolled.`, error, roll);
      },
    );
  };
  return { button: button('Roll', roll, { class: 'plain', 'aria-label': `Roll on ${nameOf(table)}` }), output };
}

/** This is how a pack's monsters and items come into dungeons, hoards and games. */
export function placeField(table: PackRecord, id: string, keeper: Keeper): HTMLElement | false {
  if (typeof table === 'string') return false;
  const current = String(table.replaces ?? '');
  const field = selectField('Takes the place of', 'replaces', current, PLACES, id);
  field.addEventListener('change', ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) return;
    const { value, selectedOptions } = target;
    const outcome = `${nameOf(table)} takes the place of: ${selectedOptions[0]?.text.toLowerCase()}.`;
    const replaces = value === '' ? undefined : Number(value) || value;
    // It shows the new place only once the pack has taken it.
    target.value = current;
    keeper.changePack((pack) => [withRecords(pack, 'tables', [{ ...table, replaces }]), outcome]);
  });
  return field;
}
