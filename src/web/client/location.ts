/** The address bar. In the players' view the seed is in the history entry instead, which a reload keeps. */

import { changed, printed, textAt, type Address } from './address';

export function currentAddress(): Address {
  const address = new URLSearchParams(location.search);
  const seed: unknown = history.state;
  return typeof seed === 'string' && !address.has('seed') ? changed(address, { seed }) : address;
}

export function replaceAddress(address: Address): void {
  history.replaceState(textAt(address, 'seed'), '', printed(address));
}

export function pushAddress(address: Address): void {
  if (printed(address) === location.search && textAt(address, 'seed') === textAt(currentAddress(), 'seed')) return;
  history.pushState(textAt(address, 'seed'), '', printed(address));
}
