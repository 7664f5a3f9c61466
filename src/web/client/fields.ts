import { capitalized, spoken } from '../../core/words';
import { button, freshId, h, type Attributes, type Child } from './dom';

export type Choice = readonly [value: string, label: string];

export function labeled(label: string, control: HTMLElement, ...after: readonly Child[]): HTMLElement {
  control.id ||= freshId();
  return h('div', { class: 'field' }, h('label', { for: control.id }, label), control, ...after);
}

export function textInput(name: string, value = '', attributes: Attributes = {}): HTMLInputElement {
  return h('input', { name, value, autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false', ...attributes });
}

export function numberField(label: string, name: string, value?: string, attributes: Attributes = {}): HTMLElement {
  const field = labeled(label, textInput(name, value, { type: 'number', min: 1, ...attributes }));
  field.classList.add('figure');
  return field;
}

/** A value from the address that is not on offer is shown all the same, since it is what was sent. */
export function selectField(
  label: string,
  name: string,
  value = '',
  choices: readonly Choice[],
  id?: string,
): HTMLElement {
  const all = choices.some(([each]) => each === value) ? choices : [...choices, [value, value] as const];
  const options = all.map(([each, text]) => h('option', { value: each, selected: each === value }, text));
  return labeled(label, h('select', { name, id }, ...options));
}

export function choicesOf(constants: readonly string[], blank?: string): Choice[] {
  const choices = constants.map((each): Choice => [each, capitalized(spoken(each))]);
  return blank === undefined ? choices : [['', blank], ...choices];
}

export function checkField(label: string, attributes: Attributes): HTMLElement {
  return h('label', { class: 'check' }, h('input', { type: 'checkbox', ...attributes }), label);
}

export function seedField(value: string | undefined): HTMLElement {
  return labeled('Seed', textInput('seed', value, { placeholder: 'A new one each time', maxlength: 128 }));
}

export function formHeading(name: string, about: string): HTMLElement[] {
  return [h('h2', {}, name), h('p', { class: 'aside' }, about)];
}

export function controlNamed(form: HTMLElement, name: string, index = 0): HTMLInputElement | undefined {
  return [...form.querySelectorAll<HTMLInputElement>('input, select, textarea')].filter((each) => each.name === name)[
    index
  ];
}

export function row(...fields: readonly Child[]): HTMLElement {
  return h('div', { class: 'row' }, ...fields);
}

/** Rows that can be added and removed. `fields` is given no index for a new row. */
export function rowList(legend: string, noun: string, count: number, fields: (index?: number) => Child[]): HTMLElement {
  const rows = h('div', { class: 'rows' });
  const add = button(`Add a ${noun}`, () => append().querySelector<HTMLElement>('input, select')?.focus(), {
    class: 'quiet',
  });
  function append(index?: number): HTMLElement {
    const line = row(...fields(index));
    const remove = (): void => {
      line.remove();
      add.focus();
    };
    line.append(button('×', remove, { class: 'remove', 'aria-label': `Remove this ${noun}` }));
    return rows.appendChild(line);
  }
  for (let index = 0; index < count; index++) append(index);
  return h('fieldset', {}, h('legend', {}, legend), rows, add);
}
