import { announce, button } from '../dom';

const SHOWN_MS = 1_500;

/** The clipboard API exists only on HTTPS and localhost, and a service on a home network is often neither. */
async function copy(text: string): Promise<void> {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill, { once: true });
  if (!document.execCommand('copy')) throw new Error('The browser would not copy.');
}

export function copyButton(label: string, text: string): HTMLElement {
  const report = (outcome: string): void => {
    announce((element.textContent = outcome));
    setTimeout(() => (element.textContent = label), SHOWN_MS);
  };
  const press = (): void =>
    void copy(text).then(
      () => report('Copied'),
      () => report('Not allowed to copy'),
    );
  const element = button(label, press, { class: 'quiet' });
  return element;
}
