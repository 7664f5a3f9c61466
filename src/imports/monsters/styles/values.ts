/** Gives each label of a run its value, and finds a place for what a terse line prints with no label. */
import { quoted } from '../../../core/words';
import type { Field, Fields, Note } from '../block';
import { ANY_DICE } from '../fields/dice';
import { CLASS_LEVEL } from '../fields/saves';
import { LABELLED_LINE, masked, split, trimmed } from '../text';
import type { Slot } from './labels';
import type { Page } from './page';
import type { Run } from './runs';

/** These are tried on text whose brackets are masked. */
const BRACKETS = String.raw`(?: ?[([]_*[)\]])*`;
const WHOLE = String.raw`(?![\d]|d\d)`;
const FIGURE = String.raw`[-+]?\d+${WHOLE}${BRACKETS}`;
const FIGURES = String.raw`${FIGURE}(?:(?:,? or | to | ?/ ?|, (?=-?\d+ ?\[))${FIGURE})*`;
const MODE = String.raw`(?:in )?(?:fl[yi]|swim|glid|burrow|climb|web|walk|unarmou?red)[a-z]*:?`;
const SPEED = String.raw`(?:${MODE} ?)?(?:\d+${WHOLE}(?!-\d)(?: ?(?:['"]|ft\b\.?|feet|m\b))?|\(_*\))${BRACKETS}(?: ?${MODE}(?! ?\d))?`;
const AMOUNT = String.raw`\d+(?:,\d{3}${WHOLE})*`;

/** How much of a value is the label's own. */
const OWN: Partial<Record<Slot, RegExp>> = Object.fromEntries(
  Object.entries({
    armorClass: FIGURES,
    ascendingArmorClass: FIGURES,
    thac0: FIGURES,
    attackBonus: FIGURE,
    level: FIGURE,
    hitDice: String.raw`\d+(?:\.\d+|d\d+)?\**(?:(?: ?[-+/] ?| to | or )\d+${WHOLE}\**)*(?: ?(?:hp|hit points?)\b)?(?: ?\*+)?${BRACKETS}`,
    hitPoints: String.raw`\d+(?:d\d+)?(?:(?:, ?| and |/)\d+(?![\d]|d\d|-\d| ?[x×]))*(?: each| ea\b)?${BRACKETS}`,
    movement: String.raw`${SPEED}(?:(?: ?/{1,2} ?|,? (?=${MODE})|, (?=\d+'))${SPEED})*`,
    speed: SPEED,
    morale: String.raw`${FIGURES}(?:-\d+)?`,
    xp: String.raw`${AMOUNT}(?: ?/ ?${AMOUNT})*(?:[a-z]\b| each| ea\b)?${BRACKETS}`,
  }).map(([slot, pattern]) => [slot, new RegExp(`^${pattern}`, 'i')]),
);

const BARE_SAVE = new RegExp(String.raw`(?:^| )(${CLASS_LEVEL})$|^(?!d\d)(${CLASS_LEVEL}) `, 'i');
const ALIGNMENT = /^(?:any|lawful|neutral|chaotic|[lnc])(?:\/(?:lawful|neutral|chaotic|[lnc]))*$/i;
const TREASURE = /^(?:none|nil|[a-v](?: ?[+(] ?[a-v]\)?)*)$/i;
const ONLY_DAMAGE = /^(?:(?:\d*d\d+|\d+)(?![\dd]|[+-]?\d* ?[x×] ?[a-z]| [a-z]+ \(?\d*d\d)|nil$|none$|by weapon)/i;

interface Loose {
  readonly text: string;
  readonly after: Slot;
}

function ownLength(slot: Slot, value: string): number {
  const bare = masked(value);
  const own = OWN[slot]?.exec(bare)?.[0].length;
  if (own !== undefined) return own;
  // These may be lists, so they end only where something of another kind begins.
  const next = [...bare.matchAll(/[,;] ?([^,;]+)/g)].find(([, part = '']) => {
    if (slot === 'attacks' || slot === 'damage') return BARE_SAVE.exec(part)?.index === 0 || ALIGNMENT.test(part);
    return slot !== 'note' && slot !== 'treasure' && !/^(?:[wpbs]? ?\d+\b|wild|lair|or )/i.test(part);
  });
  const save = slot === 'saves' || slot === 'note' || /d\d+$/i.test(bare) ? null : BARE_SAVE.exec(bare);
  return next?.index ?? (save?.[1] === undefined || save.index === 0 ? value.length : save.index);
}

function fieldFor({ text, after }: Loose, fields: Fields, hasAttacks: boolean): Field | undefined {
  if (fields.hitPoints === undefined && /^\d+ ?hp$/i.test(text)) return 'hitPoints';
  if (fields.hitDice === undefined && /^\d[\d+*/-]* ?hd$/i.test(text)) return 'hitDice';
  const isLate = after === 'xp' || after === 'numberAppearing';
  if (fields.alignment === undefined && fields.numberAppearing === undefined && ALIGNMENT.test(text))
    return 'alignment';
  if (isLate && fields.numberAppearing === undefined && /^\d[\dd+×x*-]*(?:$|\/| ?\()/.test(text))
    return 'numberAppearing';
  if (isLate && fields.treasure === undefined && TREASURE.test(text)) return 'treasure';
  const isEarly = ['armorClass', 'hitDice', 'hitPoints', 'thac0', 'attackBonus'].includes(after);
  return !hasAttacks && (isEarly || ANY_DICE.test(text) || /\(/.test(text)) ? 'attacks' : undefined;
}

/** Gives back what has no place. */
function place(pieces: readonly Loose[], fields: Fields): string[] {
  const hasAttacks = fields.attacks !== undefined || fields.damage !== undefined;
  const unread: string[] = [];
  for (const { text: piece, after } of pieces) {
    const match = BARE_SAVE.exec(masked(piece));
    const slot = fields.hitDice === undefined && fields.level === undefined ? 'level' : 'saves';
    const isDie = !hasAttacks && /^\D*d(?:[3468]|1[02]|20)$/i.test(piece);
    const isSave = match !== null && !isDie && fields[slot] === undefined;
    if (isSave) fields[slot] = match[1] ?? match[2] ?? '';
    const text = isSave ? (piece.slice(0, match.index) + piece.slice(match.index + match[0].length)).trim() : piece;
    const field = text === '' ? undefined : fieldFor({ text, after }, fields, hasAttacks);
    if (field !== undefined)
      fields[field] = fields[field] === undefined ? text.replace(/ ?h[pd]$/i, '') : `${fields[field]}, ${text}`;
    else if (text !== '') unread.push(text);
  }
  if (!hasAttacks && fields.attacks !== undefined && ONLY_DAMAGE.test(fields.attacks)) {
    fields.damage = fields.attacks;
    delete fields.attacks;
  }
  return unread;
}

export function valuesOf(page: Page, { labels, end }: Run): { fields: Fields; notes: Note[]; warnings: string[] } {
  const fields: Fields = {};
  const notes: Note[] = [];
  const pieces: Loose[] = [];
  const hasOwnLines =
    labels.length > 3 && labels.every(({ start, hasColon }) => hasColon || (page.text[start - 1] ?? '\n') === '\n');
  for (const [index, { slot, text: label, start, end: from }] of labels.entries()) {
    const [first = '', ...more] = page.text.slice(from, labels[index + 1]?.start ?? end).split('\n');
    const others = more.map((line) => (hasOwnLines ? LABELLED_LINE.exec(line) : null));
    notes.push(...others.flatMap((match) => (match ? { label: match[1], text: match[2] ?? '' } : [])));
    const value = trimmed([first, ...more.filter((_, at) => !others[at])].join(' ').replace(/ +/g, ' '));
    const length = hasOwnLines ? value.length : ownLength(slot, value);
    const own = value.slice(0, length).trim();
    if (slot === 'note') notes.push({ label: page.text.slice(start, start + label.length), text: own });
    else if (slot === 'speed') fields.movement = trimmed(`${fields.movement ?? ''}, ${label} ${own}`);
    else fields[slot] = own;
    pieces.push(...split(value.slice(length), /[,;:]/g).map((text) => ({ text: trimmed(text, '.-/'), after: slot })));
  }
  const unread = place(pieces, fields);
  return {
    fields,
    notes: [...notes, ...unread.map((text) => ({ text }))],
    warnings: unread.map((text) => `${quoted(text)} was not read as a figure, and is kept in the description.`),
  };
}
