import type { Address } from '../address';
import { ask } from '../api';
import { steerByArrows } from '../arrows';
import type { Call } from '../call';
import { button, h } from '../dom';
import { exactName, labelOf, type Listed } from '../monster-names';
import { rulesAt } from '../rules';
import { folded } from './card';

interface Entry extends Listed {
  readonly hitDice: { readonly text: string };
}

const BESIDE_THE_RESULT = '(width >= 60rem)';
const PAGE = 500;

function indexCall(address: Address, offset: number): Call {
  const input = { ...rulesAt(address), supplements: ['BLACKMOOR'], sort: 'name', limit: PAGE, offset };
  const fields = ['total', 'items { id name supplement hitDice { text } }'];
  return { operation: 'monsters', kind: 'look-up', route: '/v1/monsters', input, fields };
}

async function entriesFrom(address: Address, offset = 0): Promise<Entry[]> {
  const { total, items } = await ask<{ total: number; items: Entry[] }>(indexCall(address, offset));
  return offset + PAGE < total ? [...items, ...(await entriesFrom(address, offset + PAGE))] : items;
}

function listOf(entries: readonly Entry[], choose: (name: string) => void): HTMLElement {
  const buttons = entries.map((entry) => button(labelOf(entry), () => choose(exactName(entry)), { class: 'quiet' }));
  const lines = entries.map(({ hitDice: { text } }, index) =>
    h('li', {}, buttons[index], h('small', {}, text.endsWith('hp') ? text : `${text} HD`)),
  );
  const list = h('ul', { class: 'index' }, ...lines);
  steerByArrows(list, buttons, (key) =>
    /^\p{L}$/u.test(key)
      ? buttons.find((each) => each.textContent.toLowerCase().startsWith(key.toLowerCase()))
      : undefined,
  );
  return list;
}

/** Every monster of the ruleset and the pack, fetched when the list is first opened. */
export function monsterIndex(address: Address, choose: (name: string) => void): HTMLElement {
  const body = h('div');
  const load = async (): Promise<void> => {
    body.replaceChildren(h('p', { class: 'hint' }, 'Turning the pages…'));
    const entries = await entriesFrom(address).catch(() => undefined);
    // Whatever keeps the list away keeps the stat block away too, which says why.
    const retry = button('Fetch the list again', () => void load(), { class: 'quiet' });
    body.replaceChildren(entries === undefined ? retry : listOf(entries, choose));
  };
  const details = folded('Browse from A to Z', body);
  details.addEventListener('toggle', () => details.open && body.querySelector('.index') === null && void load());
  details.open = matchMedia(BESIDE_THE_RESULT).matches;
  return details;
}
