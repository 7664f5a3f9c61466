import { changed, elsewhere, freshSeed, textAt, type Address } from './address';
import { byId, h } from './dom';
import { addressFrom, controlAt, formParts } from './form';
import { perform } from './stage';
import { toolAt, TOOLS } from './tools/index';
import { link, switcher } from './views/links';

const RULESETS = [
  ['BASIC', 'Basic, 1991'],
  ['BX', 'B/X, 1981'],
] as const;

/** The address with its tool's defaults and a seed, which is all that it takes to show the same thing again. */
function completed(given: Address): Address {
  const tool = toolAt(given);
  const address = changed(given, { tool: tool.id });
  for (const [name, value] of new URLSearchParams(tool.defaults)) if (!given.has(name)) address.append(name, value);
  return tool.seeded ? changed(address, { seed: textAt(given, 'seed') ?? freshSeed() }) : address;
}

function drawNavigation(address: Address): void {
  const tabs = TOOLS.map(({ id, name }) =>
    link(name, elsewhere(address, id), { id: `tool-${id}`, 'aria-current': id === toolAt(address).id && 'page' }),
  );
  byId('tools').replaceChildren(...tabs);
  byId('rulesets').replaceChildren(switcher('Ruleset', address, 'ruleset', RULESETS));
}

function currentAddress(): Address {
  return completed(new URLSearchParams(location.search));
}

function show(address: Address): Promise<void> {
  drawNavigation(address);
  return perform(toolAt(address), address, () => {
    const form = byId('controls').querySelector('form');
    const pressed = [...(form?.querySelectorAll('button') ?? [])].find(({ value }) => value === address.get('mode'));
    form?.requestSubmit(pressed);
  });
}

function visit(address: Address): void {
  if (`?${address}` !== location.search) history.pushState(null, '', `?${address}`);
}

/** On a phone the result lies below the form, perhaps out of sight. */
function reveal(): void {
  const { top } = byId('result').getBoundingClientRect();
  if (top < 0 || top > innerHeight * 0.6) byId('result').scrollIntoView();
}

function drawForm(address: Address): void {
  const tool = toolAt(address);
  const send = (name: string, value: string): void => {
    const control = controlAt(form, tool, name);
    if (control !== undefined) control.value = value;
    form.requestSubmit();
  };
  const form: HTMLFormElement = h('form', { 'aria-label': tool.name }, ...formParts(tool, address, send));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const next = completed(addressFrom(new FormData(form, event.submitter), tool, currentAddress()));
    visit(next);
    void show(next).then(reveal);
  });
  byId('controls').replaceChildren(form);
}

function open(): Promise<void> {
  const address = currentAddress();
  history.replaceState(null, '', `?${address}`);
  drawForm(address);
  return show(address);
}

/** The page's own links are real ones, for a new tab or a bookmark, but a plain click need not load it again. */
function follow(event: MouseEvent): void {
  const anchor = event.target instanceof Element ? event.target.closest<HTMLAnchorElement>('a[href^="?"]') : null;
  if (anchor === null || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  visit(completed(new URLSearchParams(anchor.search)));
  const opened = open();
  (document.getElementById(anchor.id) ?? byId('result')).focus({ preventScroll: true });
  if (anchor.id === '') void opened.then(reveal);
}

document.addEventListener('click', follow);
byId('skip').addEventListener('click', () => byId('result').focus());
addEventListener('popstate', () => void open());
const shared = location.search !== '';
void open().then(() => shared && scrollY === 0 && reveal());
