/** Everything that decides what the page shows: the tool, the ruleset, the inputs and the seed. */
export type Address = URLSearchParams;

/** A field's text. One that is blank counts as left out. */
export function textAt(address: Address, name: string, index = 0): string | undefined {
  const text = address.getAll(name)[index]?.trim();
  return text === '' ? undefined : text;
}

/** What is no number stays text, so that the service can say what is wrong with it. */
export function numberAt(address: Address, name: string, index = 0): number | string | undefined {
  const text = textAt(address, name, index);
  return Number.isFinite(Number(text)) ? Number(text) : text;
}

export function changed(address: Address, changes: Readonly<Record<string, string | undefined>>): Address {
  const copy = new URLSearchParams(address);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) copy.delete(name);
    else copy.set(name, value);
  }
  return copy;
}

/** Another tool's address, in the same ruleset. */
export function elsewhere(from: Address, tool: string, inputs: Readonly<Record<string, string>> = {}): Address {
  return changed(new URLSearchParams({ tool }), { ruleset: textAt(from, 'ruleset'), ...inputs });
}

/** A form's fields, blanks and all. */
export function typedIn(data: FormData): Address {
  return new URLSearchParams([...data].flatMap(([name, value]) => (typeof value === 'string' ? [[name, value]] : [])));
}

export function isForPlayers(address: Address): boolean {
  return textAt(address, 'view') === 'PLAYER';
}

/** As a link or the address bar has it. The seed gives every secret away, so the players' view leaves it out. */
export function printed(address: Address): string {
  return `?${isForPlayers(address) ? changed(address, { seed: undefined }) : address}`;
}

export function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => (byte % 32).toString(32)).join('');
}
