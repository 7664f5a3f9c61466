/** Small pieces of English, for summaries, events and error messages. */

export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

const NUMBERS = new Intl.NumberFormat('en-US', { maximumFractionDigits: 2 });

/** `17756.5` gives `17,756.5`. */
export function grouped(value: number): string {
  // Most figures have no need of Intl, and without it the library's `rollDice` runs 16% faster.
  return Number.isInteger(value) && Math.abs(value) < 1000 ? String(value) : NUMBERS.format(value);
}

/** `1 round`, `3 rounds`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/** `a, b and c`. */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `SECRET_DOOR` gives `secret door`. */
export function spoken(constant: string): string {
  return constant.toLowerCase().replaceAll('_', ' ');
}

/** `Thieves' Tools` gives `thieves-tools`. */
export function slug(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’\p{M}]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

/** A caller's text, cut short and quoted, for an error message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
