import { changed, elsewhere, textAt, type Address } from './address';
import { h, type Child } from './dom';
import { labeled, textInput } from './fields';
import type { Tool } from './tool';

/** The seed field starts blank even when the address has a seed, so that rolling again rolls something new. */
export function formParts(tool: Tool, address: Address, send: (name: string, value: string) => void): Child[] {
  const buttons = tool.buttons.map(({ label, mode }) => h('button', { name: mode && 'mode', value: mode }, label));
  return [
    h('h2', {}, tool.name),
    h('p', { class: 'aside' }, tool.about),
    ...tool.fields(address),
    tool.seeded && labeled('Seed', textInput('seed', '', { placeholder: 'A new one each time', maxlength: 128 })),
    h('div', { class: 'buttons' }, ...buttons),
    tool.extra?.(address, send),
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

/** The control that an error's path points at. */
export function controlAt(form: HTMLElement, tool: Tool, path: string): HTMLInputElement | undefined {
  const [name, index] = tool.controlAt?.(path) ?? [path, 0];
  return [...form.querySelectorAll<HTMLInputElement>('input, select')].filter((each) => each.name === name)[index];
}
