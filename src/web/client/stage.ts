import { announce, byId } from './dom';

let running = new AbortController();

/** Aborted once something else is to be shown. */
export function screenSignal(): AbortSignal {
  return running.signal;
}

/** Gives up whatever the page was waiting for. */
export function beginWork(): AbortSignal {
  running.abort();
  running = new AbortController();
  for (const control of document.querySelectorAll('[aria-invalid]')) control.ariaInvalid = null;
  byId('result').ariaBusy = 'true';
  announce('Working…');
  return running.signal;
}

/** If the focus was in the result, it goes to the element of the same id, or else to the result as a whole. */
export function present(title: string, summary: string, ...parts: readonly HTMLElement[]): void {
  const result = byId('result');
  const focused = result.contains(document.activeElement) ? document.activeElement?.id : undefined;
  result.replaceChildren(...parts);
  result.ariaBusy = 'false';
  document.title = `${title} · Tenfoot`;
  announce(summary);
  if (focused !== undefined) (document.getElementById(focused) ?? result).focus({ preventScroll: true });
}

/** On a phone the result lies below the form, perhaps out of sight. A suggested name is the next thing to press. */
export function reveal(): void {
  const result = byId('result');
  const { top } = result.getBoundingClientRect();
  if (top < 0 || top > innerHeight * 0.6) result.scrollIntoView();
  result.querySelector<HTMLElement>('.offer')?.focus();
}
