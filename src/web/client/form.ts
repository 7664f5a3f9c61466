import { changed, elsewhere, textAt, type Address } from './address';
import { h, type Child } from './dom';
import { formHeading, seedField } from './fields';
import type { Tool } from './tool';

export function formParts(tool: Tool, typed: Address, send: (name: string, value: string) => void): Child[] {
  const buttons = tool.buttons.map(({ label, mode }) => h('button', { name: mode && 'mode', value: mode }, label));
  return [
    ...formHeading(tool.name, tool.about),
    ...tool.fields(typed),
    tool.seeded && seedField(textAt(typed, 'seed')),
    h('div', { class: 'buttons' }, ...buttons),
    tool.extra?.(typed, send),
  ];
}

/** The address that a form asks for. A blank is kept only in a list, where it holds a place. */
export function addressFrom(data: FormData, tool: Tool, current: Address): Address {
  const address = changed(elsewhere(current, tool.id), { view: textAt(current, 'view') });
  for (const [name, value] of data) {
    if (value !== '' || data.getAll(name).length > 1) address.append(name, String(value));
  }
  return address;
}
