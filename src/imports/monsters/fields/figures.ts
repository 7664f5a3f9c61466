/** The fields that hold one figure or word. */
import { badInput } from '../../../core/errors';
import { ALIGNMENTS, ascending, type Alignment } from '../../../rules/model/basics';
import { SIZES, type Size } from '../../../rules/model/effects/terms';
import { thac0Number } from '../../../rules/model/schemas/fields';
import type { Note } from '../block';
import type { Reading } from '../reading';
import { isNone } from '../text';
import { BASIC_FANTASY_BASE } from './armor-class';

const BEST_MORALE = 12;
const WORST_MORALE = 2;

export function readMorale(reading: Reading): number | null {
  const { morale: text = '' } = reading.fields;
  if (text === '') reading.warn('No morale is printed, so it has no score.');
  if (text === '' || isNone(text)) return null;
  const figure = /\d+/.exec(text)?.[0];
  const morale = Number(figure);
  if (morale > BEST_MORALE) {
    throw badInput(
      `Its morale of ${figure?.slice(0, 9)} belongs to another game. Convert it to ${WORST_MORALE} to ${BEST_MORALE}.`,
    );
  }
  if (!(morale >= WORST_MORALE)) reading.unread('Morale', text);
  else if (figure !== text) reading.partly('Morale', text, morale);
  return morale >= WORST_MORALE ? morale : null;
}

export function readThac0(reading: Reading): number | undefined {
  const { thac0 = '', attackBonus = '', hitDice = '' } = reading.fields;
  const text = thac0 || attackBonus || (/\((\+\d+)\)/.exec(hitDice)?.[1] ?? '');
  if (text === '') return undefined;
  const [printed, figure = ''] = /^\[?([+-]?\d+)\]?(?: ?[[(] ?[+-]? ?\d+ ?[\])])?/.exec(text) ?? [];
  const base = reading.dialect === 'BASIC_FANTASY' ? BASIC_FANTASY_BASE : ascending(0);
  const isBonus = thac0 === '' || /^[[+]/.test(text);
  const read = thac0Number.safeParse(isBonus ? base - Number(figure) : Number(figure)).data;
  if (printed === undefined || read === undefined || /^ ?(?:to|-)/i.test(text.slice(printed.length))) {
    reading.unread('THAC0', text);
    return undefined;
  }
  if (printed !== text) reading.partly('THAC0', text, read);
  return read;
}

export function readXp(reading: Reading): number | undefined {
  const { xp: whole = '' } = reading.fields;
  const afterLevel = reading.block.labels.some((label) => /\/ ?xp$/.test(label));
  const text = afterLevel ? whole.replace(/^\w{1,2} ?\/ ?/, '') : whole;
  if (text === '') return undefined;
  const printed = /^(?:\d{1,3}(?:[,. ]\d{3}){1,2}|\d{1,8})(?![\d]|d\d)/.exec(text)?.[0];
  if (printed === undefined) {
    reading.unread('XP', text);
    return undefined;
  }
  const xp = Number(printed.replace(/\D/g, ''));
  if (!/^(?: ?(?:xp|each|ea))*$/i.test(text.slice(printed.length))) reading.partly('XP', text, xp);
  return xp;
}

const ALIGNMENT_WORDS: Readonly<Record<Alignment, RegExp>> = {
  LAWFUL: /\b(?:law|loyal|l[gne]?\b)/i,
  NEUTRAL: /(?<!(?:lawful|chaotic) )\b(?:neut|n[ge]?\b)/i,
  CHAOTIC: /\b(?:chao|c[gne]?\b)/i,
};

export function readAlignments(reading: Reading): readonly Alignment[] | undefined {
  const { alignment: text = '' } = reading.fields;
  if (text === '') return undefined;
  if (/^(?:any|all|vari)/i.test(text)) return ALIGNMENTS;
  const named = ALIGNMENTS.filter((alignment) => text.toUpperCase() !== 'N/A' && ALIGNMENT_WORDS[alignment].test(text));
  if (named.length === 0) reading.unread('Alignment', text);
  return named.length === 0 ? undefined : named;
}

export function sizeIn({ label = '', text }: Note): Size | undefined {
  const printed = /^(?:size|sz)$/i.test(label) ? text.toUpperCase() : '';
  return SIZES.find((size) => printed === size || printed === size.charAt(0));
}
