/** The dice and tables that a row's text calls for. */

import { TenfootError } from '../../core/errors';
import type { Notation } from '../../dice/dice';
import { parseNotation } from '../../dice/notation/formula';
import { tableDie } from '../../rules/tables/faces';

/** In the text of one row. */
export const MOST_PIECES = 100;
const MOST_DICE = 1_000;
const HIGHEST_ROLL = 1_000_000;
const LONGEST_DICE = 40;

const BARE_DICE = String.raw`\d{0,3}d(?:\d{1,4}|%)(?:[+-]\d{1,4})?(?: ?[x×*] ?\d{1,4}(?:,\d{3})?)?`;
const CALL = new RegExp(
  [
    String.raw`\[\[(?<inner>[^[\]]{1,100})\]\]`,
    String.raw`\[(?<square>[^[\]]{1,100})\]`,
    String.raw`\{(?<curly>[^{}]{1,100})\}`,
    String.raw`(?<![\p{L}\p{N}{[.+*/-])(?<bare>${BARE_DICE})(?![\p{L}\p{N}\]}]|[+-]\d)`,
  ].join('|'),
  'giu',
);

/** `written` is the call as the text has it. Only a table in `{@ name}` is surely meant as one. */
export type Piece = { readonly written: string } & (
  | { readonly kind: 'WORDS' }
  | { readonly kind: 'DICE'; readonly dice: Notation; readonly bare: boolean }
  | { readonly kind: 'TABLE'; readonly name: string; readonly sure: boolean }
);

/** The notation for text that is dice and no more: `2D6`, `1W6`, `/r 1d4`, `1d6+1 x 1,000`. */
export function diceIn(text: string): Notation | undefined {
  const plain = text.length > LONGEST_DICE ? '' : text.toLowerCase().replace(/^\s*\/r(?:oll)? |\s|,(?=\d{3})/g, '');
  if (!/^[\d(]*[dw][\d%][\ddw%+\-*x×/()khl]*$/.test(plain)) return undefined;
  try {
    const notation = plain
      .replaceAll('w', 'd')
      .replace(/^(\d*d\d+[+-]\d+)(?=[x×])/, '($1)')
      .replace(/[x×]/g, '*');
    const { text: normal, dice, max } = parseNotation(tableDie(notation, /^1d/.test(notation)));
    return dice > 0 && dice <= MOST_DICE && max <= HIGHEST_ROLL && normal.length <= LONGEST_DICE ? normal : undefined;
  } catch (error) {
    if (error instanceof TenfootError) return undefined;
    throw error;
  }
}

function pieceOf({ 0: written, groups = {} }: RegExpExecArray): Piece {
  const { inner, square, curly, bare } = groups;
  const content = (inner ?? square ?? curly ?? bare ?? '').trim();
  const dice = diceIn(content);
  if (dice !== undefined) return { kind: 'DICE', written, dice, bare: bare !== undefined };
  if (curly !== undefined && content.startsWith('@'))
    return { kind: 'TABLE', written, name: content.slice(1).trim(), sure: true };
  return (inner ?? square) !== undefined && /\p{L}/u.test(content)
    ? { kind: 'TABLE', written, name: content, sure: false }
    : { kind: 'WORDS', written };
}

export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  let end = 0;
  for (const match of text.matchAll(CALL)) {
    pieces.push({ kind: 'WORDS', written: text.slice(end, match.index) }, pieceOf(match));
    end = match.index + match[0].length;
  }
  pieces.push({ kind: 'WORDS', written: text.slice(end) });
  return pieces.filter(({ written }) => written !== '');
}
