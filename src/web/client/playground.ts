import { changed, textAt, typedIn, type Address } from './address';
import { byId } from './dom';
import { importScreen } from './import/screen';
import { hasUnsaved, watchStorage } from './kept/storage';
import { currentAddress, pushAddress, replaceAddress } from './location';
import { drawRulesets, drawTabs } from './navigation';
import { playScreen } from './play/screen';
import { defaultRuleset } from './rules';
import type { Screen } from './screen';
import { beginWork, reveal } from './stage';
import { toolScreen } from './tool-screen';
import { TOOLS } from './tools/index';

const SCREENS: readonly Screen[] = [...TOOLS.map(toolScreen), importScreen, playScreen];

/** Where each tab was left, and what its form then held. */
const addresses = new Map<Screen, Address>();
const drafts = new Map<Screen, Address>();
let shown: Screen | undefined;

function screenAt(address: Address): Screen {
  return SCREENS.find(({ id }) => id === textAt(address, 'tool')) ?? toolScreen(TOOLS[0]);
}

function completed(given: Address): Address {
  const { id } = screenAt(given);
  const address = changed(given, { tool: id });
  return screenAt(address).complete?.(address) ?? address;
}

function keepDraft(): void {
  const form = byId('controls').querySelector('form');
  if (shown !== undefined && form !== null) drafts.set(shown, typedIn(new FormData(form)));
}

/** The address's seed is not put in the form, so that rolling again rolls something new. */
async function open(keepsTyped: boolean): Promise<void> {
  const signal = beginWork();
  const given = currentAddress();
  const ruleset = textAt(given, 'ruleset') ?? (await defaultRuleset());
  if (signal.aborted) return;
  const address = completed(changed(given, { ruleset }));
  const screen = screenAt(address);
  keepDraft();
  const draft = keepsTyped || screen.showsStorage ? drafts.get(screen) : undefined;
  const typed = changed(draft ?? changed(address, { seed: undefined }), { ruleset });
  const focused = document.activeElement?.id ?? '';
  shown = screen;
  replaceAddress(address);
  drawTabs(SCREENS, address);
  drawRulesets(address);
  document.getElementById(focused)?.focus({ preventScroll: true });
  document.body.dataset.screen = screen.id;
  byId('calls').replaceChildren();
  return screen.open({ address, typed, go, again: () => void open(true) });
}

function go(address: Address, keepsTyped = false): Promise<void> {
  const from = currentAddress();
  addresses.set(screenAt(from), from);
  pushAddress(completed(address));
  return open(keepsTyped);
}

/** A switch changes one field. A tab opens as it was left, and any other link to it changes only what it names. */
function destinationOf({ search, dataset, id }: HTMLAnchorElement): Address {
  const [from, linked] = [currentAddress(), new URLSearchParams(search)];
  if (dataset.switch !== undefined) return changed(from, { [dataset.switch]: textAt(linked, dataset.switch) });
  const screen = screenAt(linked);
  const isTab = id === `tool-${screen.id}`;
  const left = screen === shown ? (isTab ? from : undefined) : addresses.get(screen);
  const kept = changed(left ?? new URLSearchParams(), isTab ? {} : { seed: undefined, mode: undefined });
  return changed(kept, { ruleset: textAt(from, 'ruleset'), ...Object.fromEntries(linked) });
}

/** The page's own links are real ones, for a new tab or a bookmark, but a plain click need not load it again. */
function follow(event: MouseEvent): void {
  const anchor = event.target instanceof Element ? event.target.closest<HTMLAnchorElement>('a[href^="?"]') : null;
  if (anchor === null || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const isNavigation = anchor.id !== '';
  (isNavigation ? anchor : byId('result')).focus({ preventScroll: true });
  void go(destinationOf(anchor), isNavigation).then(() => isNavigation || reveal());
}

document.addEventListener('click', follow);
byId('skip').addEventListener('click', () => byId('result').focus());
addEventListener('popstate', () => void open(false));
// Or two tabs would each go on from their own copy, and the later would undo the other's work.
watchStorage((name) => shown?.follow?.(name, () => void open(true)));
addEventListener('beforeunload', (event) => hasUnsaved() && event.preventDefault());
const shared = location.search !== '';
void open(false).then(() => shared && scrollY === 0 && !shown?.showsStorage && reveal());
