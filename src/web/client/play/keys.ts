/** The keys of Play. They act on one list of choices, the numbered one, wherever the focus is outside a field. */

const NUMBERED = 9;
const FIELDS = 'input, select, textarea';
const TAKES_ENTER = 'a, button, summary';
/** The story so far scrolls by them. */
const TAKES_ARROWS = '[role=toolbar], .log';

/** Moves the numbers to the list of choices in the same section as `part`, if there is one. */
export function numberChoicesAt(table: HTMLElement, part: EventTarget | null): void {
  const list = part instanceof Element && part.closest('.game section')?.querySelector('.choices');
  if (!list) return;
  for (const each of table.querySelectorAll('[aria-keyshortcuts]')) each.removeAttribute('aria-keyshortcuts');
  [...list.children]
    .slice(0, NUMBERED)
    .forEach((each, index) => each.setAttribute('aria-keyshortcuts', `${index + 1}`));
}

function press(table: HTMLElement, event: KeyboardEvent): void {
  const { key, target } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!(target instanceof Element) || target.closest(FIELDS) !== null) return;
  const numbered = (number: string): HTMLElement | null => table.querySelector(`[aria-keyshortcuts="${number}"]`);
  const current = numbered('1')?.parentElement?.querySelector<HTMLElement>('[tabindex="0"]');
  const moves = key.startsWith('Arrow') && target.closest(TAKES_ARROWS) === null;
  const enters = key === 'Enter' && target.closest(TAKES_ENTER) === null;
  const choice = /^[1-9]$/.test(key) ? numbered(key) : (moves || enters) && current;
  if (!choice || event.repeat) return;
  event.preventDefault();
  choice.focus();
  if (!moves) choice.click();
}

export function listenForKeys(table: HTMLElement, signal: AbortSignal): void {
  document.addEventListener('keydown', (event) => press(table, event), { signal });
  // A click on a name draws that character's orders after the focus has come.
  for (const type of ['focusin', 'click']) table.addEventListener(type, ({ target }) => numberChoicesAt(table, target));
}
