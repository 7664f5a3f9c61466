import { textAt, type Address } from '../address';
import { ask } from '../api';
import type { Call } from '../call';
import { button, h } from '../dom';
import { folded } from './card';

interface Entry {
  readonly name: string;
  readonly hitDice: { readonly text: string };
}

const BESIDE_THE_RESULT = '(width >= 60rem)';

function indexCall(ruleset: string | undefined): Call {
  const input = { ruleset, supplements: ['BLACKMOOR'], sort: 'name', limit: 500 };
  const fields = ['items { name hitDice { text } }'];
  return { operation: 'monsters', kind: 'look-up', route: '/v1/monsters', input, fields };
}

async function entries(address: Address, choose: (name: string) => void): Promise<HTMLElement[]> {
  const { items } = await ask<{ items: Entry[] }>(indexCall(textAt(address, 'ruleset')));
  return items.map(({ name, hitDice }) => {
    const pick = button(name, () => choose(name), { class: 'quiet' });
    return h('li', {}, pick, h('small', {}, hitDice.text.endsWith('hp') ? hitDice.text : `${hitDice.text} HD`));
  });
}

/** Every monster of the ruleset, fetched when the list is first opened. */
export function monsterIndex(address: Address, choose: (name: string) => void): HTMLElement {
  const list = h('ul', { class: 'index' });
  const details = folded('Browse from A to Z', list);
  details.addEventListener('toggle', async () => {
    if (list.querySelector('button') !== null) return;
    list.replaceChildren(h('li', { class: 'aside' }, 'Turning the pages…'));
    const failed = (error: Error): HTMLElement[] => [h('li', { class: 'aside', role: 'alert' }, error.message)];
    list.replaceChildren(...(await entries(address, choose).catch(failed)));
  });
  details.open = matchMedia(BESIDE_THE_RESULT).matches;
  return details;
}
