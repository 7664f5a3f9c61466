/** Cutting text without cutting into its brackets. */

/** The same length as the text, with whatever is in brackets blanked out. */
function masked(text: string): string {
  let depth = 0;
  return text.replace(/[^]/g, (character) => {
    const isInside = depth > 0;
    if ('(['.includes(character)) depth++;
    else if (')]'.includes(character) && isInside) depth--;
    return isInside && depth > 0 ? '_' : character;
  });
}

/** Pieces and the separators between them, by turns. `separator` must be global. */
export function splitOutside(text: string, separator: RegExp): string[] {
  let start = 0;
  const parts = [...masked(text).matchAll(separator)].flatMap(({ 0: found, index }) => {
    const piece = text.slice(start, index);
    start = index + found.length;
    return [piece, text.slice(index, start)];
  });
  return [...parts, text.slice(start)];
}

export function piecesOutside(text: string, separator: RegExp): string[] {
  return splitOutside(text, separator)
    .filter((_, index) => index % 2 === 0)
    .map((piece) => piece.trim())
    .filter((piece) => piece !== '');
}

export interface Bracketed {
  readonly stem: string;
  /** What was in brackets, parted at its semicolons. */
  readonly tags: readonly string[];
}

export function unbracketed(text: string): Bracketed {
  const brackets = /[([]_*[)\]]/g;
  const contents = splitOutside(text, brackets).filter((_, index) => index % 2 === 1);
  return {
    stem: piecesOutside(text, brackets).join(' '),
    tags: contents.flatMap((each) => piecesOutside(each.slice(1, -1), /;/g)),
  };
}

export function rebracketed({ stem, tags }: Bracketed): string {
  return [stem, ...tags.map((tag) => `(${tag})`)].join(' ').trim();
}
