import { counted } from '../../core/words';
import type { Address } from './address';
import { ask } from './api';
import type { Call } from './call';
import { announce, freshId, h } from './dom';
import { labeled, textInput } from './fields';
import { exactName, labelOf, type Listed } from './monster-names';
import { rulesAt } from './rules';

const PAUSE_MS = 120;
const STEPS = new Map([
  ['ArrowDown', 1],
  ['ArrowUp', -1],
]);

function searchCall(q: string, address: Address): Call {
  const input = { q, kind: 'MONSTER', ...rulesAt(address), supplements: ['BLACKMOOR'], limit: 8 };
  return { operation: 'search', kind: 'look-up', route: '/v1/search', input, fields: ['items { id name supplement }'] };
}

/** An ARIA combobox that completes a monster's name as it is typed. */
class Completer {
  readonly list = h('ul', { id: freshId(), role: 'listbox', 'aria-label': 'Monsters', tabindex: -1, hidden: true });
  private monsters: readonly Listed[] = [];
  private active = -1;
  private searching = new AbortController();

  constructor(
    private readonly input: HTMLInputElement,
    private readonly address: Address,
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
    const found = await ask<{ items: Listed[] }>(searchCall(q, this.address), signal).catch(() => undefined);
    if (found === undefined) return;
    this.offer(found.items);
    announce(`${counted(found.items.length, 'monster')} found.`);
  }

  private offer(monsters: readonly Listed[]): void {
    this.monsters = monsters;
    const options = monsters.map((monster, index) => {
      const option = h('li', { id: `${this.list.id}-${index}`, role: 'option' }, labelOf(monster));
      option.addEventListener('click', () => this.choose(monster));
      return option;
    });
    this.list.replaceChildren(...options);
    this.list.hidden = monsters.length === 0;
    this.input.ariaExpanded = String(monsters.length > 0);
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

  private choose(monster: Listed): void {
    this.input.value = exactName(monster);
    this.close();
    if (this.submits) this.input.form?.requestSubmit();
  }

  private press(event: KeyboardEvent): void {
    const [step, monster, { length }] = [STEPS.get(event.key), this.monsters[this.active], this.monsters];
    if (step !== undefined && length > 0) {
      event.preventDefault();
      this.activate((Math.max(this.active, step < 0 ? 0 : -1) + step + length) % length);
    } else if (event.key === 'Enter' && monster !== undefined) {
      event.preventDefault();
      this.choose(monster);
    } else if (event.key === 'Enter' || event.key === 'Escape') this.close();
  }
}

interface Manner {
  readonly label?: string;
  /** Choosing a name sends the form. */
  readonly submits?: boolean;
  readonly optional?: boolean;
}

export function monsterField(address: Address, value: string | undefined, manner: Manner = {}): HTMLElement {
  const { label = 'Monster', submits = false, optional = false } = manner;
  const input = textInput('monster', value, {
    role: 'combobox',
    'aria-autocomplete': 'list',
    'aria-expanded': 'false',
    placeholder: optional ? 'None in particular' : 'Type a name',
    required: !optional,
  });
  return labeled(label, input, new Completer(input, address, submits).list);
}
