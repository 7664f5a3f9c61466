/** A character from the figures and lists of a paper sheet. */
import { at, badInput, limitExceeded } from '../../core/errors';
import { sumBy } from '../../core/math';
import { quoted } from '../../core/words';
import type { RulesContext } from '../../rules/model/context';
import { unbracketed, piecesOutside, rebracketed } from './brackets';
import { buildCharacter, type Imported } from './character';
import { readClass } from './class-name';
import type { Belonging, Figures, SpellDraft } from './draft';
import { tidy } from './html-text';
import { parseEntry } from './item-list';
import { belongingsOn, coinsOf } from './paper-items';
import { Report, type Reading } from './report';
import { spellsOnList } from './spells';

export interface PaperSheet extends Figures {
  readonly class: string;
  readonly gold?: number | undefined;
  readonly items?: readonly string[] | undefined;
  readonly spells?: readonly string[] | undefined;
}

const MOST_PIECES = 600;
const PARTING = /[,;&\n\r]|\s(?:and|with|\+)\s|\sw\/|p\s+(?=\d)/i;
const CAST = /^(?:cast|used|spent)$/i;
const PREPARED = /^(?:prepared|memori[sz]ed)$/i;
const IN_BOOK = /^(?:(?:in )?(?:the )?(?:spell ?)?book|known)$/i;
const TIMES = /^[x×]? ?(\d{1,2})[x×]?$/i;
const TIMES_BESIDE = /(?: x| ?×) ?(\d{1,2})$|^(\d{1,2}) ?[x×] /i;

/** A little over the count of things that some entries name, without reading them. */
export function piecesIn(entries: readonly string[] = []): number {
  return sumBy(entries, (entry) => entry.split(PARTING).length);
}

function checkLength(field: 'items' | 'spells', sheet: PaperSheet): void {
  if (piecesIn(sheet[field]) <= MOST_PIECES) return;
  throw limitExceeded(
    `The ${field} have more than ${MOST_PIECES} parts between their commas and the like. Leave some out.`,
    field,
  );
}

/** `Sleep`, `Sleep x2`, `Sleep (cast)`, `Sleep (prepared)` or `Sleep (book)`. */
function spellIn(text: string): SpellDraft {
  const { stem, tags } = unbracketed(text);
  const has = (mark: RegExp): boolean => tags.some((tag) => mark.test(tag));
  const [, after, before] = TIMES_BESIDE.exec(stem) ?? [];
  const times = Number(
    after ?? before ?? tags.map((tag) => /[x×]/i.test(tag) && TIMES.exec(tag)?.[1]).find(Boolean) ?? 1,
  );
  const isMark = (tag: string): boolean => [CAST, PREPARED, IN_BOOK, TIMES].some((mark) => mark.test(tag));
  return {
    name: rebracketed({ stem: stem.replace(TIMES_BESIDE, ''), tags: tags.filter((tag) => !isMark(tag)) }) || text,
    prepared: has(IN_BOOK) ? 0 : times,
    cast: has(CAST) ? times : 0,
    isChosen: has(PREPARED),
  };
}

/** A comma before a figure or `reversed` is part of the name: `Invisibility, 10' radius`. */
function spellsIn(entries: readonly string[]): SpellDraft[] {
  return entries
    .flatMap((entry) => piecesOutside(entry, /[;\r\n]|,(?! ?(?:\d{2}|rev))/gi))
    .map((text) => spellIn(tidy(text)));
}

function belongingsOf(reading: Reading, { items = [], gold = 0 }: PaperSheet): Belonging[] {
  const listed = items.flatMap((entry, index) =>
    at(`items.${index}`, () => parseEntry(reading, entry).flatMap((line) => belongingsOn(reading, line))),
  );
  if (gold > 0 && listed.some((each) => each.kind === 'coins' && each.coin === 'gp' && each.count === gold)) {
    reading.report.warn(`Both "gold" and the items have ${gold} gp, and the two are added.`);
  }
  return [...coinsOf('gp', gold), ...listed];
}

export function importPaperSheet(context: RulesContext, sheet: PaperSheet): Imported {
  const { ruleset } = context;
  checkLength('items', sheet);
  checkLength('spells', sheet);
  const report = new Report();
  const spells = spellsIn(sheet.spells ?? []);
  const { record, level = sheet.level } = at('class', () =>
    readClass(ruleset, tidy(sheet.class), (each) => spellsOnList(ruleset, each, spells), report),
  );
  // Sheets often give a normal human level 1.
  if (sheet.level !== undefined && sheet.level !== level && (level !== 0 || sheet.level > 1)) {
    throw badInput(`The class ${quoted(sheet.class)} says level ${level}, not ${sheet.level}. Correct one.`, 'level');
  }
  const reading = { ruleset, record, report };
  return buildCharacter(context, reading, { ...sheet, level, spells, belongings: belongingsOf(reading, sheet) });
}
