const STORED_AS = 'tenfoot-api-key';

/** The key lasts as long as the tab, and is never put in an address. */
export function keepKey(key: string): void {
  sessionStorage.setItem(STORED_AS, key);
}

export function keptKey(): string | null {
  try {
    return sessionStorage.getItem(STORED_AS);
  } catch {
    // A browser that blocks site data throws here, and an open server needs no key.
    return null;
  }
}

export function keyHeader(): Record<string, string> {
  const key = keptKey();
  return key === null ? {} : { authorization: `Bearer ${key}` };
}
