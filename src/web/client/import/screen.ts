import { textAt, typedIn } from '../address';
import { button, byId, form, h } from '../dom';
import { formHeading, labeled, selectField } from '../fields';
import { fileButton, textOf } from '../files';
import { contentsOf, keptPack } from '../kept/pack';
import { rulesAt } from '../rules';
import type { Screen, Visit } from '../screen';
import { beginWork, present, reveal, screenSignal } from '../stage';
import { callListings } from '../views/calls';
import { refusalSheet } from '../views/refusal';
import { characterReader } from './character';
import { Keeper } from './keeper';
import { monsterReader } from './monsters';
import { packSheet } from './pack-sheet';
import { readingSheet } from './reading-sheet';
import type { Reader } from './reading';
import { tableReader } from './tables';

const READERS = [monsterReader, tableReader, characterReader];
const ABOUT = 'Paste from a book, a blog, a spreadsheet or Foundry, and see how it is read.';

function readerOf(id: string | undefined): Reader {
  return READERS.find((reader) => reader.id === id) ?? monsterReader;
}

class Desk {
  private readonly keeper: Keeper;
  private readonly text: HTMLTextAreaElement;
  private readonly form: HTMLFormElement;
  /** Draws what was last read, as it now stands to the pack. */
  private reading: (() => HTMLElement) | undefined;
  private signal = screenSignal();

  constructor(private readonly visit: Visit) {
    const { address, typed } = visit;
    const kinds = READERS.map(({ id, name }) => [id, name] as const);
    this.keeper = new Keeper(address, () => this.draw(this.keeper.notice.firstChild?.textContent ?? ''));
    this.text = h('textarea', { name: 'text', rows: 11, required: true, spellcheck: 'false' }, typed.get('text'));
    this.form = form(
      { 'aria-label': 'Import' },
      () => void this.read().then(() => this.toReading()),
      ...formHeading('Import', ABOUT),
      selectField('What is it?', 'what', readerOf(textAt(typed, 'what')).id, kinds),
      labeled('Text', this.text),
      h(
        'div',
        { class: 'row spread' },
        fileButton('Open a file', (file) => void this.open(file), { class: 'quiet' }),
        button('Show an example', () => this.showExample(), { class: 'quiet' }),
      ),
      h('div', { class: 'buttons' }, h('button', {}, 'Read it')),
    );
  }

  async start(): Promise<void> {
    byId('controls').replaceChildren(this.form);
    const signal = (this.signal = beginWork());
    try {
      if (contentsOf(keptPack()) !== '') this.keeper.problems = (await this.keeper.check(keptPack())).problems;
    } catch (error) {
      this.keeper.report('Your pack could not be checked.', error, this.visit.again);
    }
    if (signal.aborted) return;
    return this.text.value.trim() === '' ? this.draw('') : this.read();
  }

  private get reader(): Reader {
    return readerOf(textAt(typedIn(new FormData(this.form)), 'what'));
  }

  private fill(text: string): void {
    this.text.value = text;
    this.form.requestSubmit();
  }

  private showExample(): void {
    const isOwn = this.text.value.trim() !== '' && !READERS.some(({ example }) => example === this.text.value);
    if (!isOwn || confirm('Put an example in the place of your text?')) this.fill(this.reader.example);
  }

  private async open(file: File): Promise<void> {
    try {
      this.fill(await textOf(file));
    } catch (error) {
      this.keeper.report('The file could not be opened.', error);
    }
  }

  private async read(): Promise<void> {
    const signal = (this.signal = beginWork());
    // A table may name the pack's monsters, but a pack that is at fault must not keep anything from being read.
    const rules = rulesAt(this.visit.address);
    const attempt = this.reader.read(
      this.text.value,
      this.keeper.problems.length > 0 ? { ruleset: rules.ruleset } : rules,
    );
    let summary = '';
    try {
      const reading = await attempt.run(signal);
      this.reading = () => readingSheet(reading, this.keeper);
      summary = reading.title;
    } catch (error) {
      if (signal.aborted) return;
      const sheet = refusalSheet(error, { retry: this.visit.again });
      this.reading = () => sheet;
    }
    this.draw(summary);
    byId('calls').replaceChildren(...callListings(attempt.call));
  }

  private toReading(): void {
    reveal();
    byId('result').querySelector<HTMLElement>('[id^="keep-"]')?.focus({ preventScroll: true });
  }

  /** Where the button that was pressed is gone, the focus goes to what is said of it. */
  private draw(summary: string): void {
    if (this.signal.aborted) return;
    const { keeper } = this;
    const pack = packSheet(keeper, () => this.draw(''));
    present('Import', summary, ...(this.reading ? [this.reading()] : []), pack, keeper.notice);
    if (document.activeElement === byId('result') && keeper.notice.hasChildNodes())
      keeper.notice.focus({ preventScroll: true });
  }
}

export const importScreen: Screen = {
  id: 'import',
  name: 'Import',
  showsStorage: true,
  follow: (name, again) => name?.startsWith('game:') || again(),
  open: (visit) => new Desk(visit).start(),
};
