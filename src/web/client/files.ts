import { Refusal } from './api';
import { button, h, type Attributes } from './dom';

const LARGEST_MEGABYTES = 20;
/** Some browsers read a download only once the user has said where to put it. */
const KEPT_MS = 60_000;

export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  h('a', { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export function saveJson(name: string, value: object): void {
  saveFile(new File([`${JSON.stringify(value, null, 1)}\n`], name, { type: 'application/json' }));
}

/** Unlike `file.text()`, this reads the UTF-16 that spreadsheets and Notepad save as "Unicode". */
function read(file: File): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refusal(`${file.name} could not be read. Choose it again.`));
  });
}

export async function textOf(file: File): Promise<string> {
  if (file.size > LARGEST_MEGABYTES * 1e6) throw new Refusal(`${file.name} is over ${LARGEST_MEGABYTES} MB.`);
  const text = await read(file);
  if (text.trim() === '') throw new Refusal(`${file.name} is empty.`);
  if (text.includes('\0')) throw new Refusal(`${file.name} is not text. Save it as text, CSV or JSON first.`);
  if (text.includes('\ufffd')) throw new Refusal(`${file.name} has letters that cannot be read. Save it as UTF-8.`);
  return text;
}

export function fileButton(label: string, open: (file: File) => void, attributes: Attributes = {}): HTMLElement {
  const input = h('input', { type: 'file', hidden: true });
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    // Or the same file, once mended, could not be chosen again.
    input.value = '';
    if (file !== undefined) open(file);
  });
  const element = button(label, () => input.click(), attributes);
  return h('span', { class: 'file' }, element, input);
}
