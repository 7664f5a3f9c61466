import { textAt, type Address } from './address';
import { Refusal } from './api';
import { announce, byId, h, type Child } from './dom';
import { controlAt } from './form';
import type { Tool } from './tool';
import { callListings } from './views/calls';
import { copyButton } from './views/copy';
import { refusalParts } from './views/refusal';

let running = new AbortController();

function present(kind: string, parts: readonly Child[]): void {
  const result = byId('result');
  const focused = result.contains(document.activeElement) ? document.activeElement?.id : undefined;
  result.replaceChildren(h('article', { class: `sheet ${kind}` }, ...parts));
  result.ariaBusy = 'false';
  if (focused !== undefined) (document.getElementById(focused) ?? result).focus({ preventScroll: true });
}

function footer(tool: Tool, address: Address): HTMLElement {
  const seed = tool.seeded && h('span', {}, 'Seed ', h('code', { id: 'seed' }, textAt(address, 'seed')));
  return h('footer', {}, seed, copyButton('Copy a link to this', location.href));
}

function refuse(error: unknown, tool: Tool, address: Address, again: () => void): void {
  const path = error instanceof Refusal ? error.details.errors?.[0]?.path : undefined;
  const control = path === undefined ? undefined : controlAt(byId('controls'), tool, path);
  if (control !== undefined) control.ariaInvalid = 'true';
  const correct =
    control &&
    ((name: string): void => {
      control.value = name;
      again();
    });
  announce('');
  present('refusal', refusalParts(error, { retry: () => void perform(tool, address, again), correct }));
}

/** Makes the call that an address stands for and shows what came of it. `again` sends the form as it then stands. */
export async function perform(tool: Tool, address: Address, again: () => void): Promise<void> {
  running.abort();
  const { signal } = (running = new AbortController());
  const job = tool.job(address);
  for (const control of document.querySelectorAll('[aria-invalid]')) control.ariaInvalid = null;
  byId('result').ariaBusy = 'true';
  announce('Working…');
  document.title = `${tool.name} · Tenfoot`;
  try {
    const { title, summary, parts } = await job.run(signal);
    present(tool.id, [...parts, footer(tool, address)]);
    document.title = `${title} · Tenfoot`;
    announce(summary);
  } catch (error) {
    if (signal.aborted) return;
    refuse(error, tool, address, again);
  }
  byId('calls').replaceChildren(...callListings(job.call));
}
