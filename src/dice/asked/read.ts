/** Dice as someone asks for them: several rolls, repeats, advantage and comments. States and packs hold only formulas. */
import { badInput, limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { grouped } from '../../core/words';
import type { Notation } from '../dice';
import { cached } from '../notation/cache';
import { DIALECT_NOTES } from '../notation/dialects';
import { parseNotation, type Formula } from '../notation/formula';
import { splitAdvantage, withAdvantage } from './advantage';
import { readWords, splitWords, withoutLabels } from './comment';
import { notesOn } from './notes';

export interface AskedRoll {
  /** The formula as it was typed, since its normal form may be longer than notation can be. */
  readonly notation: Notation;
  readonly formula: Formula;
  readonly repeat: number;
  readonly comment: string | null;
  readonly notes: readonly string[];
}

const REPEAT_WITH_HASH = /^\s*(\d+)\s*#\s*(?=\(*\d*d[\d%])/i;
const REPEAT_WITH_SPACE = /^\s*(\d+)\s+(?=\d+d[\d%])/i;
const ROLL_IN_COMMENT = /;\s*(?:\d+[ #])?\d*d[\d%]/i;

function repeatOf(digits: string): number {
  const repeat = Number(digits);
  if (repeat < 1) throw badInput('That repeats the roll no times. Roll it at least once.');
  if (repeat > LIMITS.notationDice)
    throw limitExceeded(`A roll repeats at most ${grouped(LIMITS.notationDice)} times.`);
  return repeat;
}

/** One formula and the words after it. */
function readFormula(text: string): Omit<AskedRoll, 'repeat'> {
  const written = splitWords(text);
  const advantage = splitAdvantage(written.words);
  const { formula: typed, words } = advantage ? splitWords(`${written.formula} ${advantage.rest}`) : written;
  const plain = parseNotation(typed);
  const { comment, notes } = readWords(words);
  const notation = advantage ? withAdvantage(plain, advantage.end) : typed;
  return { notation, formula: parseNotation(notation), comment: comment || null, notes: [...notesOn(plain), ...notes] };
}

function withComment(roll: AskedRoll, text: string): AskedRoll {
  const comment = roll.comment === null ? text.trim() : `${roll.comment} #${text.trimEnd()}`;
  const notes = ROLL_IN_COMMENT.test(text)
    ? ['All that follows # is a comment, dice too. Leave # out to roll them.']
    : [];
  return { ...roll, comment: comment || null, notes: [...roll.notes, ...notes] };
}

function readRolls(text: string, spaceRepeats: boolean): AskedRoll[] {
  const spaced = spaceRepeats ? REPEAT_WITH_SPACE.exec(text) : null;
  const [prefix = '', digits = '1'] = spaced ?? REPEAT_WITH_HASH.exec(text) ?? [];
  const body = text.slice(prefix.length);
  const stop = /[#;]/.exec(withoutLabels(body));
  const { notes, ...read } = readFormula(body.slice(0, stop?.index));
  const repeat = repeatOf(digits);
  const repeated = spaced
    ? [`The ${repeat} in front is how often to roll. To add it, write ${repeat}+${read.formula.text}.`]
    : [];
  const roll = { ...read, repeat, notes: [...repeated, ...notes] };
  if (stop === null) return [roll];
  const rest = body.slice(stop.index + 1);
  if (stop[0] === '#') return [withComment(roll, rest)];
  return rest.trim() === '' ? [roll] : [roll, ...readRolls(rest, spaceRepeats)];
}

/** The rolls of `6 4d6 k3`, or of `1d20+4 adv to hit; 1d8+1`. */
export const askedRolls = cached((text): readonly AskedRoll[] => readRolls(text, true));

/** The one roll whose odds are asked. They come by query string, where a space is most often a lost plus. */
export const askedOdds = cached((text): AskedRoll => {
  const [roll, ...others] = readRolls(text, false);
  if (roll === undefined || others.length > 0) {
    throw badInput('Odds are of one roll. Ask for each by itself, or join them with + for the odds of their sum.');
  }
  const { formula, repeat, comment } = roll;
  const notes = roll.notes.filter((note) => note !== DIALECT_NOTES.lostPlus || comment !== null);
  const added = REPEAT_WITH_SPACE.exec(text)?.[1];
  if (added !== undefined) notes.push(`The ${added} in front is added. For the odds of a repeated roll, leave it out.`);
  if (repeat > 1) notes.push(`These are the odds of each roll of ${formula.text}, not of the sum of ${repeat}.`);
  return { ...roll, notes };
});
