/** Words after a formula, with no `#` before them. They are a comment, unless they look meant to change the roll. */
import { badInput } from '../../core/errors';
import { quoted } from '../../core/words';

const LABEL = /\[[^[\]]*\]/g;
/** The start of a word, of a remark in brackets or quotes, or of a comment after `!`. */
const WORD_START = /(?<=\s)(?:! ?|[("“'‘@])?(?:(\p{L}+)|\p{Extended_Pictographic})/gu;
const MODIFIER = /^(?:[kd][hl]?|r[ro]?|x|i?e|min?)$/i;
const MODIFIERS = /^(?:[kd][hl]?|ro?|x)+$/i;
const OPERATOR_LAST = /[-+*/×÷−–(]$/;

/** Other rollers' flags, and plain words for them. */
const FLAGS =
  /^(?:[b-hj-z]|c[sf]|ea|ir|km|m[at]|max|nr|p[hl]|r[ag]|s[ad]|tl|u[lo]|xo|df|keep|drop|re-?roll\w*|explod\w*|highest|lowest|plus|minus|times|twice|repeat\w*)(?![\p{L}'’-])|^[ai]$/iu;
/** `t7`, `cs>4`, `+2`, `x 3`, `1d6`, and `adv` where it may or may not be meant. */
const NOTATION =
  /(?<![\p{L}\d])(?:(?!(?:ac|dc|hd|hp|lvl?)\d)\p{L}{1,3}\d|\d+d[\d%]|d%|x \d|(?:adv|dis|(?:dis)?advantage)(?!\p{L}))|[+*×÷<>=]|(?:[/]|(?<!\d)[-−–]) ?\d/iu;
const WORTH_A_NOTE =
  /\d|\b(?:crit\w*|double\w*|half|halved|twice|times|best|worst|highest|lowest|re-?roll\w*|plus|minus)\b/i;

/** The same text with whatever is in its labels blotted out, so that positions hold for both. */
export function withoutLabels(text: string): string {
  return text.replace(LABEL, (label) => '_'.repeat(label.length));
}

function wordsStart(text: string): number | undefined {
  const starts = [...withoutLabels(text).matchAll(WORD_START)];
  const firstWord = starts.findIndex(([, letters = '?']) => !MODIFIER.test(letters) && !MODIFIERS.test(letters));
  const first = starts[firstWord];
  if (first === undefined) return undefined;
  // `rod` could be a reroll and a drop, but not in `2d6 rod of fire`.
  const before = starts[firstWord - 1];
  const isWordToo = before && !MODIFIER.test(before[1] ?? '') && before.index + before[0].length + 1 === first.index;
  return isWordToo ? before.index : first.index;
}

export function splitWords(text: string): { readonly formula: string; readonly words: string } {
  const start = wordsStart(text);
  const formula = text.slice(0, start).trimEnd();
  // In `1d20 + str` the word stands for a number, and the parser says so.
  if (start === undefined || formula === '' || OPERATOR_LAST.test(formula)) return { formula: text, words: '' };
  return { formula: formula.replace(/[,:]$/, ''), words: text.slice(start).trim() };
}

/** The comment, and a note wherever its reader might have expected more of it. */
export function readWords(words: string): { readonly comment: string; readonly notes: readonly string[] } {
  const comment = words.replace(/^! ?/, '');
  if (FLAGS.test(comment) || NOTATION.test(comment)) {
    throw badInput(
      `${quoted(comment)} looks meant to change the roll, and cannot be read. Put modifiers in the formula, as in ` +
        '4d6kh3+2 or 1d20 adv. If it is only a comment, put # before it.',
    );
  }
  const notes = [
    ...(comment === words
      ? []
      : ['A ! between the dice and words begins a comment. To explode, write 2d6! with no space.']),
    ...(WORTH_A_NOTE.test(comment) ? [`${quoted(comment)} is a comment, and does not change the roll.`] : []),
  ];
  return { comment, notes };
}
