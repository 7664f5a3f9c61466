import { changed, elsewhere, freshSeed, isForPlayers, textAt, type Address } from './address';
import { byId, form, h } from './dom';
import { controlNamed } from './fields';
import { addressFrom, formParts } from './form';
import { contentsOf, packInUse } from './kept/pack';
import { currentAddress, pushAddress } from './location';
import { drawRulesets } from './navigation';
import type { Screen, Visit } from './screen';
import { beginWork, present, reveal } from './stage';
import type { Job, Tool } from './tool';
import { callListings } from './views/calls';
import { copyButton } from './views/copy';
import { link } from './views/links';
import { refusalSheet, type WaysOut } from './views/refusal';

function completed(tool: Tool, given: Address): Address {
  const address = new URLSearchParams(given);
  for (const [name, value] of new URLSearchParams(tool.defaults)) if (!given.has(name)) address.append(name, value);
  return tool.seeded ? changed(address, { seed: textAt(given, 'seed') ?? freshSeed() }) : address;
}

function footer(tool: Tool, address: Address, { call }: Job): HTMLElement {
  if (isForPlayers(address)) return h('footer', {}, h('span', {}, 'The seed and the call are in the referee’s view.'));
  const pack = call.input.packs === undefined ? undefined : packInUse();
  return h(
    'footer',
    {},
    tool.seeded && h('span', {}, 'Seed ', h('code', { id: 'seed' }, textAt(address, 'seed'))),
    pack &&
      link('With your pack', elsewhere(address, 'import'), { title: `${contentsOf(pack)}. A link does not carry it.` }),
    copyButton('Copy a link to this', location.href),
  );
}

/** Makes the call that an address stands for, and shows what came of it. */
async function perform(tool: Tool, address: Address, waysOut: WaysOut): Promise<void> {
  const signal = beginWork();
  const job = tool.job(address);
  try {
    const { title, summary, parts } = await job.run(signal);
    present(title, summary, h('article', { class: `sheet ${tool.id}` }, ...parts, footer(tool, address, job)));
  } catch (error) {
    if (signal.aborted) return;
    present(tool.name, '', refusalSheet(error, waysOut));
  }
  byId('calls').replaceChildren(...(isForPlayers(address) ? [] : callListings(job.call)));
}

function open(tool: Tool, { address, typed, again }: Visit): Promise<void> {
  const waysOut: WaysOut = {
    retry: again,
    controlAt: (path) => controlNamed(element, ...(tool.controlAt?.(path) ?? [path, 0])),
    resend() {
      const mode = currentAddress().get('mode');
      element.requestSubmit([...element.querySelectorAll('button')].find(({ value }) => value === mode));
    },
  };
  const send = (name: string, value: string): void => {
    const control = controlNamed(element, name);
    if (control !== undefined) control.value = value;
    element.requestSubmit();
  };
  const submit = (data: FormData): void => {
    const next = completed(tool, addressFrom(data, tool, currentAddress()));
    pushAddress(next);
    drawRulesets(next);
    void perform(tool, next, waysOut).then(reveal);
  };
  const element: HTMLFormElement = form({ 'aria-label': tool.name }, submit, ...formParts(tool, typed, send));
  byId('controls').replaceChildren(element);
  return perform(tool, address, waysOut);
}

/** A form, whose fields go into the address, and the answer to one call. */
export function toolScreen(tool: Tool): Screen {
  return {
    id: tool.id,
    name: tool.name,
    complete: (given) => completed(tool, given),
    open: (visit) => open(tool, visit),
  };
}
