import type { Suggestion } from '../../core/errors';
import { counted } from '../../core/words';
import { textAt, type Address } from './address';
import { ask } from './api';
import type { Call } from './call';
import { announce, freshId, h } from './dom';
import { labeled, textInput } from './fields';

const PAUSE_MS = 120;
const STEPS = new Map([
  ['ArrowDown', 1],
  ['ArrowUp', -1],
]);

function searchCall(q: string, ruleset?: string): Call {
  const input = { q, kind: 'MONSTER', ruleset, supplements: ['BLACKMOOR'], limit: 8 };
  return { operation: 'search', kind: 'look-up', route: '/v1/search', input, fields: ['items { id name }'] };
}

/** An ARIA combobox that completes a monster's name as it is typed. */
class Completer {
  readonly list = h('ul', { id: freshId(), role: 'listbox', 'aria-label': 'Monsters', tabindex: -1, hidden: true });
  private names: readonly string[] = [];
  private active = -1;
  private searching = new AbortController();

  constructor(
    private readonly input: HTMLInputElement,
    private readonly ruleset: string | undefined,
    private readonly submits: boolean,
  ) {
    input.setAttribute('aria-controls', this.list.id);
    input.addEventListener('input', () => void this.search());
    input.addEventListener('keydown', (event) => this.press(event));
    input.addEventListener('blur', () => this.close());
    // Or the field would lose the focus, and the list close, before the click landed.
    this.list.addEventListener('mousedown', (event) => event.preventDefault());
  }

  private async search(): Promise<void> {
    const q = this.input.value.trim();
    if (q === '') return this.close();
    this.searching.abort();
    this.activate(-1);
    const { signal } = (this.searching = new AbortController());
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    // Completion is a convenience. Whatever is wrong is reported when the form is sent.
    const found = await ask<{ items: Suggestion[] }>(searchCall(q, this.ruleset), signal).catch(() => undefined);
    if (found === undefined) return;
    this.offer(found.items.map(({ name }) => name));
    announce(`${counted(found.items.length, 'monster')} found.`);
  }

  private offer(names: readonly string[]): void {
    this.names = names;
    const options = names.map((name, index) => {
      const option = h('li', { id: `${this.list.id}-${index}`, role: 'option' }, name);
      option.addEventListener('click', () => this.choose(name));
      return option;
    });
    this.list.replaceChildren(...options);
    this.list.hidden = names.length === 0;
    this.input.ariaExpanded = String(names.length > 0);
    this.activate(-1);
  }

  private activate(index: number): void {
    this.active = index;
    [...this.list.children].forEach((option, each) => (option.ariaSelected = String(each === index)));
    if (index < 0) this.input.removeAttribute('aria-activedescendant');
    else this.input.setAttribute('aria-activedescendant', `${this.list.id}-${index}`);
  }

  private close(): void {
    this.searching.abort();
    this.offer([]);
  }

  private choose(name: string): void {
    this.input.value = name;
    this.close();
    if (this.submits) this.input.form?.requestSubmit();
  }

  private press(event: KeyboardEvent): void {
    const [step, name, { length }] = [STEPS.get(event.key), this.names[this.active], this.names];
    if (step !== undefined && length > 0) {
      event.preventDefault();
      this.activate((Math.max(this.active, step < 0 ? 0 : -1) + step + length) % length);
    } else if (event.key === 'Enter' && name !== undefined) {
      event.preventDefault();
      this.choose(name);
    } else if (event.key === 'Enter' || event.key === 'Escape') this.close();
  }
}

/** With `submits`, choosing a name sends the form. */
export function monsterField(address: Address, value: string | undefined, submits = false): HTMLElement {
  const input = textInput('monster', value, {
    role: 'combobox',
    'aria-autocomplete': 'list',
    'aria-expanded': 'false',
    placeholder: 'Type a name',
    required: true,
  });
  return labeled('Monster', input, new Completer(input, textAt(address, 'ruleset'), submits).list);
}
