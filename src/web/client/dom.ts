export type Child = Node | string | number | false | null | undefined;
export type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

/** The one way that the page makes elements. Strings become text nodes, so no data is ever read as markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  for (const child of children) {
    if (child !== undefined && child !== null && child !== false)
      element.append(typeof child === 'number' ? String(child) : child);
  }
  return element;
}

export function button(label: string, action: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = h('button', { type: 'button', ...attributes }, label);
  element.addEventListener('click', action);
  return element;
}

/**
 * For a button that is drawn anew once it has acted. The second click of a double click would land on whatever had taken
 * its place, and so would a key that is held down.
 */
export function onceButton(label: string, action: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = h('button', { type: 'button', ...attributes }, label);
  element.addEventListener('click', ({ detail }) => detail < 2 && action());
  element.addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && event.preventDefault());
  return element;
}

export function form(attributes: Attributes, submit: (data: FormData) => void, ...parts: Child[]): HTMLFormElement {
  const element = h('form', attributes, ...parts);
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    submit(new FormData(element, event.submitter));
  });
  return element;
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (element === null) throw new Error(`The page has no #${id}.`);
  return element;
}

let ids = 0;

export function freshId(): string {
  return `part-${++ids}`;
}

/** Tells a screen reader, without moving the focus. */
export function announce(text: string): void {
  byId('status').textContent = text;
}
