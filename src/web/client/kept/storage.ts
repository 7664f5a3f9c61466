import { byId } from '../dom';

const PREFIX = 'tenfoot:';
const RESCUE = 'What you do now lasts only while this page is open, so save your game and download your pack.';
const FULL = `This browser’s storage is full. ${RESCUE} Deleting old games makes room.`;
const BLOCKED = `This browser blocks storage. ${RESCUE}`;

/** What the browser would not take. The page goes on from here, and says so. */
const unsaved = new Map<string, string>();

function warn(text: string): void {
  const banner = byId('storage');
  if (banner.textContent !== text) banner.textContent = text;
  banner.hidden = text === '';
}

function everything(): Readonly<Record<string, string>> {
  try {
    return localStorage;
  } catch {
    // A browser that blocks site data has nothing to read, and that is said when there is something to write.
    return {};
  }
}

function flush(): void {
  try {
    for (const [key, json] of unsaved) {
      localStorage.setItem(key, json);
      unsaved.delete(key);
    }
    warn('');
  } catch (error) {
    warn(error instanceof DOMException && error.name === 'QuotaExceededError' ? FULL : BLOCKED);
  }
}

export function store(name: string, value: unknown): void {
  unsaved.set(PREFIX + name, JSON.stringify(value));
  flush();
}

export function forget(name: string): void {
  unsaved.delete(PREFIX + name);
  if (PREFIX + name in everything()) localStorage.removeItem(PREFIX + name);
  flush();
}

export function stored<Value>(name: string, isSound: (value: unknown) => value is Value): Value | undefined {
  const json = unsaved.get(PREFIX + name) ?? everything()[PREFIX + name];
  if (json === undefined) return undefined;
  const value = parsed(json);
  if (isSound(value)) return value;
  warn(`What this browser has stored as “${PREFIX}${name}” is damaged, and is left out. Open your file of it again.`);
  return undefined;
}

export function storedNames(): string[] {
  const keys = new Set([...Object.keys(everything()), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** Tells of what another tab has changed, by its name. There is none when everything has been cleared. */
export function watchStorage(listener: (name: string | undefined) => void): void {
  addEventListener('storage', ({ storageArea, key }) => {
    if (storageArea === everything() && (key === null || key.startsWith(PREFIX))) listener(key?.slice(PREFIX.length));
  });
}

export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** Undefined for text that is no JSON. */
export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
