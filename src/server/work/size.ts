interface Size {
  /** Fields and list entries, at every depth. */
  entries: number;
  /** As JSON. Text is exact; a number is taken to be short. */
  bytes: number;
}

const NOT_PLAIN = /[^ !#-[\]-~]/;
const SCALAR_BYTES = 4;
/** Around a key: two quotes, a colon and a comma. */
export const KEY_PUNCTUATION = 4;

export function textBytes(text: string): number {
  return NOT_PLAIN.test(text) ? Buffer.byteLength(JSON.stringify(text)) : text.length + 2;
}

function add(value: unknown, size: Size, mostBytes: number): void {
  if (typeof value === 'string') size.bytes += textBytes(value);
  else if (typeof value !== 'object' || value === null) size.bytes += SCALAR_BYTES;
  else if (Array.isArray(value)) {
    size.entries += value.length;
    size.bytes += value.length + 2;
    for (const entry of value) if (size.bytes <= mostBytes) add(entry, size, mostBytes);
  } else {
    size.bytes += 2;
    for (const key in value) {
      size.entries++;
      size.bytes += key.length + KEY_PUNCTUATION;
      add((value as Record<string, unknown>)[key], size, mostBytes);
    }
  }
}

/** How large a value is, without writing it out. Once it is known to pass `mostBytes`, the rest of its lists is skipped. */
export function sizeOf(value: unknown, mostBytes = Infinity): Size {
  const size = { entries: 0, bytes: 0 };
  add(value, size, mostBytes);
  return size;
}
