import { badInput } from '../../core/errors';
import { quoted } from '../../core/words';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Block, Fields } from './block';

/** Whose conventions a block follows. `SQUEEZED` is a line that gives its attacks by name, with no label. */
export type Dialect = 'CLASSIC' | 'SQUEEZED' | 'BASIC_FANTASY' | 'ADVANCED';

/** One block while its fields are read, with what there is to say about it. */
export class Reading {
  readonly warnings = new Set<string>();
  /** Printed text that no figure holds, for the description. */
  readonly remarks = new Set<string>();
  /** Each range that was read as dice. */
  readonly ranges = new Set<string>();
  readonly dialect: Dialect;

  constructor(
    readonly ruleset: Ruleset,
    readonly block: Block,
    readonly fields: Fields,
  ) {
    this.dialect = dialectOf(block);
  }

  warn(message: string): void {
    this.warnings.add(message);
  }

  /** For a field that says more than was taken from it. */
  partly(label: string, text: string, taken: string | number): void {
    this.warn(`${label} ${quoted(text)} was read as ${taken}. The rest is in the description.`);
    this.remarks.add(`${label}: ${text}.`);
  }

  unread(label: string, text: string): void {
    this.warn(`${label} ${quoted(text)} was not read, and is kept in the description.`);
    this.remarks.add(`${label}: ${text}.`);
  }
}

function hasLabel({ labels }: Block, pattern: RegExp): boolean {
  return labels.some((label) => pattern.test(label));
}

function dialectOf(block: Block): Dialect {
  const { armorClass = '', alignment = '', numberAppearing = '', attacks = '', thac0 } = block.fields;
  const twoLetters = /^[lnc][gen]\b|\b(?:good|evil)\b/i.test(alignment);
  if (hasLabel(block, /^(?:sz|mr|% in lair|damage\/attack|magic resistance)$/) || twoLetters) return 'ADVANCED';
  const high = Number.parseInt(armorClass) >= 10;
  const labelled = hasLabel(block, /^no\.? of attacks$/) || (hasLabel(block, /^#at$/) && hasLabel(block, /^dam$/));
  const wildOrLair = /\b(?:wild|lair) \d/i.test(numberAppearing);
  if (hasLabel(block, /^bfrpg$/) || ((labelled || wildOrLair) && (high || /^\D|\[/.test(armorClass)))) {
    return 'BASIC_FANTASY';
  }
  const unlabelled = !hasLabel(block, /at|^d(?:a?mg?|amage)?$/) && block.routines === undefined;
  return unlabelled && (thac0 !== undefined || /[a-z]\(/i.test(attacks)) ? 'SQUEEZED' : 'CLASSIC';
}

const FIGURES = ['armorClass', 'hitDice', 'level', 'thac0', 'movement', 'morale', 'attacks', 'damage'] as const;
const PLACEHOLDER = /^[[{](?:[a-z_ -]*|\d*d\d+)[\]}]/i;

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';
const DATE = new RegExp(
  String.raw`^(?:\d{1,2}[- ]${MONTH}(?:-\d\d)?|${MONTH}-\d\d|\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]20\d\d)$`,
  'i',
);

/** Refuses what only looks like a stat block of this game. */
export function checkGame(block: Block): void {
  const { movement = '', hitDice, hitPoints = '' } = block.fields;
  if (block.fault !== undefined) throw badInput(block.fault);
  if (/\b(?:near|close|far)\b/i.test(movement.slice(0, 12)) || (hasLabel(block, /^atk$/) && hasLabel(block, /^lv$/))) {
    throw badInput('It belongs to another game, as ATK, LV or a speed of "near" shows. Convert its figures first.');
  }
  if (hitDice === undefined && /\(\d+d\d+/.test(hitPoints) && hasLabel(block, /^speed$/)) {
    throw badInput('It belongs to another game, with Hit Points and Speed but no Hit Dice. Convert its figures first.');
  }
  const figures = FIGURES.map((field) => block.fields[field] ?? '');
  const date = [...figures, block.fields.numberAppearing ?? ''].find((text) => DATE.test(text));
  if (date !== undefined) {
    throw badInput(
      `${quoted(date)} is a date, as a spreadsheet makes of 1-6 or 1/2. Format its column as text, and type it again.`,
    );
  }
  const blank = figures.find((text) => PLACEHOLDER.test(text));
  if (blank !== undefined) {
    throw badInput(`It is a template: ${quoted(blank)} is a placeholder where a figure belongs. Fill it in.`);
  }
}
