/** The last step for an item from either source: what was said of it becomes its fields. */
import { carriedFrom } from '../../catalog/carried';
import { ITEMS } from '../../catalog/catalogs';
import { wordsOf } from '../../catalog/spelling';
import { limitExceeded } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { LIMITS } from '../../core/limits';
import { capitalized, grouped, listed, quoted } from '../../core/words';
import { RULESETS } from '../../rulesets';
import { LARGEST_STACK, LONGEST_ITEM_NOTES, type ItemChoice } from '../../rules/items/carried';
import { isMagic, magicOf, trueName } from '../../rules/items/item';
import type { Found, Unkeyed } from './draft';
import type { Remarks } from './remarks';
import type { Reading } from './report';
import { spellIdsIn } from './scrolls';

const LONGEST_DETAIL = 300;
const MOST_HINTS = 4;
/** Looking for near names costs more than all the rest, so a long list gets them only for its start. */
const HINTED_WARNINGS = 30;

export function shortName({ report }: Pick<Reading, 'report'>, name: string): string {
  if (name.length <= LIMITS.nameLength) return name;
  report.keep(name, `The name ${quoted(name)} is cut to ${LIMITS.nameLength} characters.`);
  return name.slice(0, LIMITS.nameLength).trim();
}

function hintFor({ ruleset, report }: Reading, name: string): string {
  if (report.warnings.size > HINTED_WARNINGS) return '';
  const other = Object.values(RULESETS).find((each) => each.id !== ruleset.id && ITEMS.match(each, name).length > 0);
  if (other !== undefined && ITEMS.match(ruleset, name).length === 0) return ` ${other.id} has it.`;
  // One word, such as `cloak`, is seldom short for a magic item.
  const isOneWord = wordsOf(name).length === 1;
  const close = ITEMS.refusal(ruleset, name, ITEMS.exact(ruleset, name))
    .suggestions.filter(({ id }) => !isOneWord || ruleset.equipment.find(id) !== undefined)
    .slice(0, MOST_HINTS);
  return close.length === 0
    ? ''
    : ` Did you mean ${listed(
        close.map((each) => each.name),
        'or',
      )}?`;
}

/** A thing that no list has. Its quantity is the number in its name, if it has one. */
export function ownItem(reading: Reading, written: string): Unkeyed {
  const { ruleset, report } = reading;
  const name = shortName(reading, written);
  report.warn(`${quoted(name)} is carried by name, since ${ruleset.id} lists no such item.${hintFor(reading, name)}`);
  // A weight of its own is what says that a name which fits several records means none of them.
  const weight = ITEMS.match(ruleset, name).length > 1 ? 0 : undefined;
  const { key: _key, ...item } = carriedFrom(ruleset, { name, weight });
  return item;
}

export function standIn(reading: Reading, name: string, choice: ItemChoice): Found['item'] {
  reading.report.warn(`${quoted(name)} is on no list, and is played as ${trueName(reading.ruleset, choice)}.`);
  return { ...choice, name: shortName(reading, capitalized(name)) };
}

/** Words that are no remark are the spells that it holds, what was rolled for it, or else its owner's notes. */
function fieldsFrom(reading: Reading, item: Unkeyed, texts: readonly string[], notes = ''): Partial<Unkeyed> {
  const { spells, details, map } = magicOf(reading.ruleset, item)?.found ?? {};
  const isOpen = spells !== undefined && item.spellIds === undefined;
  const listings = isOpen ? texts.slice(0, 3).map((text) => spellIdsIn(reading, text)) : [];
  const place = listings.findIndex((ids) => ids !== undefined);
  const words = texts.filter((_, index) => index !== place).join('; ');
  const isDetail = (details ?? map) !== undefined && words.length <= LONGEST_DETAIL;
  const own = [isDetail ? '' : words, notes].filter((text) => text !== '').join('; ');
  const fits = own.length <= LONGEST_ITEM_NOTES;
  const name = trueName(reading.ruleset, item);
  if (!fits) reading.report.keep(`${name}: ${own}`, `What is said of ${name} is too long to keep beside it.`);
  return definedFields({
    spellIds: listings[place],
    detail: (isDetail && words) || undefined,
    notes: (fits && own) || undefined,
  });
}

function checkMagic({ ruleset, report }: Reading, item: Unkeyed): void {
  const magic = magicOf(ruleset, item);
  const name = trueName(ruleset, item);
  if (magic?.charges !== undefined && item.charges === undefined) {
    report.warn(`${name} has no charges given, so it never runs out. Write them beside it, as "(7 charges)".`);
  }
  if (magic?.found?.spells !== undefined && item.spellIds === undefined) {
    report.warn(`${name} holds no spell that could be read. Write them beside it, as "(sleep, web)".`);
  }
}

export function completeItem(reading: Reading, found: Unkeyed, remarks: Remarks, rest: readonly string[]): Unkeyed {
  const { ruleset } = reading;
  const { inside: _inside, price, isEach, notes, identified = true, ...said } = remarks;
  if (found.quantity > LARGEST_STACK) throw limitExceeded(`A stack has at most ${grouped(LARGEST_STACK)} pieces.`);
  if ((price ?? 0) > LIMITS.coins) throw limitExceeded(`An item is worth at most ${grouped(LIMITS.coins)} gp.`);
  const item = {
    ...found,
    ...definedFields({ ...said, value: price !== undefined && isEach === false ? price / found.quantity : price }),
    ...fieldsFrom(reading, found, rest, notes),
    ...(isMagic(ruleset, found) && identified && { identified }),
  };
  checkMagic(reading, item);
  return item;
}
