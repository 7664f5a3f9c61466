import { typedIn, type Address } from '../address';
import { form, h, type Child } from '../dom';
import { row } from '../fields';

/** A few fields and their button, on one line. */
export function lineForm(
  name: string,
  verb: string,
  submit: (typed: Address) => void,
  ...fields: Child[]
): HTMLElement {
  const send = h('button', { class: 'plain' }, verb);
  return form({ 'aria-label': name }, (data) => submit(typedIn(data)), row(...fields, send));
}
