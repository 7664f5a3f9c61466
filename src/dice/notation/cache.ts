const CACHE_SIZE = 1_000;

/** Emptied when full: cheaper on every hit than tracking use, and the rules' own few formulas return at once. */
export function cached<T>(read: (text: string) => T): (text: string) => T {
  const cache = new Map<string, T>();
  const remember = (text: string, value: T): T => {
    if (cache.size === CACHE_SIZE) cache.clear();
    cache.set(text, value);
    return value;
  };
  return (text) => cache.get(text) ?? remember(text, read(text));
}
