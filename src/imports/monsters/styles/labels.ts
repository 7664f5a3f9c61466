/** The labels that stat blocks use, and what must follow one for it to count. */
import type { Field } from '../block';
import { CLASS_LEVEL } from '../fields/saves';

/** `note` is a label of some other book, which belongs to the block though nothing is read from it. */
export type Slot = Field | 'speed' | 'note';

const FIGURE = /^[[(]?[-+]?\d|^\[/;
const NOTHING = /^$/;

/** A space in a label is any white space, or none. With a colon, any value will do. */
const LABELS: readonly (readonly [slot: Slot, spellings: string, value?: RegExp])[] = [
  ['name', '(?:monster )?name', NOTHING],
  ['ascendingArmorClass', 'aac|asc(?:ending|\\.)? (?:ac|armou?r class)', FIGURE],
  ['armorClass', 'armou?r class|d?ac'],
  ['hitDice', 'hit dice|hit die|hd'],
  ['level', 'level|lvl?\\.?', /^\d/],
  ['hitPoints', 'hit points|hps?', /^\d/],
  ['attackBonus', 'attack bonus|b?ab|to hit', /^[-+]\d/],
  ['thac0', 'thac[0o]', /^[[(]?[-+]?\d|^by /i],
  ['damage', 'damage ?/ ?attack|damage|dmg|dam\\.?|d'],
  ['attacks', '(?:no\\.?|number|#) (?:of )?attacks|# att?(?:ks?)?|attacks?|atts?\\.?|atks?|at(?=:)'],
  ['movement', 'movement(?: rate)?|move|mv|speed', /^[[(]?\d|^\[|^(?:fly|swim|near|close|far|double|none|nil)/i],
  ['speed', 'fly(?:ing)?|swim(?:ming)?|glide|burrow|web', /^\d+(?![\dd-])/],
  ['saves', 'saving throws?|saves? as|saves?|sv', new RegExp(`^(?:as )?${CLASS_LEVEL}|^d? ?\\d|^(?:by|see) `, 'i')],
  ['morale', 'morale?|ml', /^\d|^\[|^(?:none|nil|n\/a|vari|-)/i],
  ['alignment', 'alignment|align\\.?|al', /^(?:law|neut|chao|any|vari|[lnc][gen]?\b)/i],
  ['xp', '(?:cl|challenge level) ?/ ?xp|xp value|xpv?|exp|experience(?: points)?', /^\d/],
  ['numberAppearing', '(?:no\\.?|number|#) (?:appearing|app\\.?|encountered|enc\\.?)|number|na', /^[({]?d?\d/],
  ['hoardClass', 'hoard class|hoard(?=:)|hc', /^(?:[ivx]+|none|nil)\b/i],
  ['treasure', 'treasure(?: type)?|tt', /^\(|^(?:[a-v]|none|nil|special)\b/i],
  ['note', 's[adz]|mr', /^[\w+]/],
  [
    'note',
    'size|special(?: attacks| defen[cs]es| abilities)?|frequency|intelligence|int|% in lair|magic resistance|psionic ability',
    NOTHING,
  ],
];

const SPELLINGS = LABELS.map(([, spellings]) => `(${spellings.replaceAll(' ?', '\\s?').replaceAll(' ', '\\s?')})`).join(
  '|',
);
const ANYWHERE = new RegExp(String.raw`(?<![\p{L}_])(?:${SPELLINGS})(?![\p{L}_'])`, 'giu');
const ALONE = new RegExp(`^(?:${SPELLINGS}):?$`, 'i');

export interface Label {
  readonly slot: Slot;
  /** As printed, in lower case. */
  readonly text: string;
  readonly start: number;
  /** Where its value starts. */
  readonly end: number;
  readonly hasColon: boolean;
  readonly hasFigure: boolean;
}

function rowOf(match: RegExpExecArray): (typeof LABELS)[number] | undefined {
  return LABELS.find((_, index) => match[index + 1] !== undefined);
}

/** For a cell or a key that is nothing but a label. */
export function slotOf(text: string): Slot | undefined {
  const match = ALONE.exec(text);
  return match === null ? undefined : rowOf(match)?.[0];
}

/** A lone D is also a die, a saving throw, a dwarf and a treasure type. */
function isDamage(before: string, gap: string, value: string): boolean {
  if (/\d$|\b(?:tt|type|treasure|sv|saves?|as|throws?):?\s?$/i.test(before) || /^\d+,? ?[wr] ?\d/i.test(value))
    return false;
  return gap === '' ? /^\d+[-d]\d/.test(value) : /[,;:]\s$|\n$|\d\s$/.test(before) && gap !== '\n';
}

export function* labelsIn(text: string): Generator<Label> {
  for (const match of text.matchAll(ANYWHERE)) {
    const [slot = 'note', , pattern] = rowOf(match) ?? [];
    const end = match.index + match[0].length;
    const [, gap = '', value = ''] = /^(\.? ?[:=]\s?|\s?)(.*)/s.exec(text.slice(end, end + 40)) ?? [];
    const before = text.slice(Math.max(0, match.index - 12), match.index);
    const hasColon = /[:=]/.test(gap);
    const hasFigure = FIGURE.test(value);
    const fits = pattern?.test(value) ?? (hasFigure || (/^[\p{L}?]|^-[,;]/u.test(value) && !/\p{L} $/u.test(before)));
    const label = match[0].toLowerCase().replace(/\s/g, ' ');
    if (!(hasColon || fits) || /\b(?:by|per) $/i.test(before) || (label === 'd' && !isDamage(before, gap, value)))
      continue;
    yield { slot, text: label, start: match.index, end: end + gap.length, hasColon, hasFigure };
  }
}
