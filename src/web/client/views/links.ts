import { changed, printed, textAt, type Address } from '../address';
import { h, type Attributes, type Child } from '../dom';

export function link(label: Child, address: Address, attributes: Attributes = {}): HTMLAnchorElement {
  return h('a', { href: printed(address), ...attributes }, label);
}

/** Links that change one field of the address and keep the rest, seed and all. The first value is the default. */
export function switcher(
  label: string,
  address: Address,
  name: string,
  choices: readonly (readonly [value: string, text: string])[],
): HTMLElement {
  const current = textAt(address, name) ?? choices[0]?.[0];
  // From the players' view even the link to the referee's has no seed: a click takes it from the history.
  const from = new URLSearchParams(printed(address));
  const links = choices.map(([value, text]) =>
    link(text, changed(from, { [name]: value }), {
      id: `${name}-${value}`,
      'data-switch': name,
      'aria-current': String(value === current),
    }),
  );
  return h('div', { class: 'switch', role: 'group', 'aria-label': label }, ...links);
}

export function viewSwitcher(address: Address): HTMLElement {
  return switcher('Whose view', address, 'view', [
    ['REFEREE', 'Referee'],
    ['PLAYER', 'Players'],
  ]);
}

export function linkRow(...links: readonly Child[]): HTMLElement {
  return h('p', { class: 'links' }, ...links);
}
