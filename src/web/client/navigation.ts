import { elsewhere, textAt, type Address } from './address';
import { byId } from './dom';
import { RULESETS } from './rules';
import { link, switcher } from './views/links';

export function drawRulesets(address: Address): void {
  byId('rulesets').replaceChildren(switcher('Ruleset', address, 'ruleset', RULESETS));
}

export function drawTabs(screens: readonly { readonly id: string; readonly name: string }[], address: Address): void {
  const tabs = screens.map(({ id, name }) =>
    link(name, elsewhere(address, id), { id: `tool-${id}`, 'aria-current': id === textAt(address, 'tool') && 'page' }),
  );
  byId('tools').replaceChildren(...tabs);
}
