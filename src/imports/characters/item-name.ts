/** Which record a name on a sheet stands for. The catalog knows most; these are the forms that only sheets use. */
import { ITEMS, MAGIC_ITEMS } from '../../catalog/catalogs';
import { matchItem } from '../../catalog/find';
import { choiceOf } from '../../catalog/item-names';
import { isHolder } from '../../catalog/packaging';
import { wordsOf } from '../../catalog/spelling';
import { definedFields } from '../../core/fields';
import { LIMITS } from '../../core/limits';
import { memoized } from '../../core/memo';
import type { ItemChoice } from '../../rules/items/carried';
import { isMagic, trueName } from '../../rules/items/item';
import type { Ruleset } from '../../rules/model/ruleset';
import { rebracketed, unbracketed, type Bracketed } from './brackets';
import type { Found } from './draft';
import type { Reader } from './report';
import { spellScroll } from './scrolls';

/** The `(Shield)` after these is a spell. */
const HOLDS_SPELLS = /scroll|spell|book\b|grimoire/i;

/** Each magic item in each form that it is found in, by the name that it then has: `Short Sword +1, Light`. */
const formsByName = memoized((ruleset: Ruleset): ReadonlyMap<string, ItemChoice> => {
  const forms = ruleset.magicItems.all.flatMap(({ id, baseId: usual, found, cursed }) =>
    (found?.forms ?? [])
      .filter(({ baseId }) => baseId !== usual)
      .map(({ baseId }) => ({ itemId: id, baseId, ...(cursed && { cursed }) })),
  );
  return new Map(forms.map((form) => [wordsOf(trueName(ruleset, form)).join(''), form]));
});

function formNamed(ruleset: Ruleset, name: string): ItemChoice | undefined {
  const form = formsByName(ruleset).get(wordsOf(name).join(''));
  return form && ITEMS.exact(ruleset, name).length === 0 ? form : undefined;
}

function asForm(ruleset: Ruleset, { stem, tags }: Bracketed): Found | undefined {
  const [tag, ...rest] = tags;
  const withTag = tag === undefined ? undefined : formNamed(ruleset, `${stem} ${tag}`);
  const item = withTag ?? formNamed(ruleset, stem);
  return item && { item, rest: withTag === undefined ? tags : rest };
}

/** `Widow (Sword +1)`, as our own sheets print a thing that its owner has named. */
function withOwnName(ruleset: Ruleset, { stem, tags: [tag, ...rest] }: Bracketed): Found | undefined {
  if (tag === undefined || stem === '' || stem.length > LIMITS.nameLength || isHolder(stem)) return undefined;
  if (HOLDS_SPELLS.test(stem)) return undefined;
  const item = asForm(ruleset, unbracketed(tag))?.item ?? matchItem(ruleset, tag)?.choice;
  return item && trueName(ruleset, item) === tag ? { item: { ...item, name: stem }, rest } : undefined;
}

function inCatalog(ruleset: Ruleset, written: Bracketed): Found | undefined {
  const match = matchItem(ruleset, rebracketed(written));
  if (match === undefined) return undefined;
  const { choice, quantity, charges, ignored } = match;
  // The catalog parts tags at their commas too, and a list of spells or a sentence should stay whole.
  const whole = (part: string): string => written.tags.find((tag) => tag.includes(part)) ?? part;
  return { item: { ...choice, ...definedFields({ charges }) }, quantity, rest: [...new Set(ignored.map(whole))] };
}

/** A map's `(Leads to 900 gp; 3 gems)` counts no maps. */
function withDetail(ruleset: Ruleset, { stem, tags }: Bracketed): Found | undefined {
  const [record, other] = tags.length > 1 ? MAGIC_ITEMS.exact(ruleset, stem) : [];
  const hasDetail = (record?.found?.map ?? record?.found?.details) !== undefined && other === undefined;
  return record && hasDetail ? { item: choiceOf(record), rest: tags } : undefined;
}

/** What is said of a magic item, or at length of anything, does not make it another thing. */
function byStem(ruleset: Ruleset, written: Bracketed): Found | undefined {
  const found = written.tags.length === 0 ? undefined : inCatalog(ruleset, { stem: written.stem, tags: [] });
  const isLong = rebracketed(written).length > LIMITS.nameLength;
  return found && (isLong || isMagic(ruleset, found.item)) ? { ...found, rest: written.tags } : undefined;
}

export function identify(reader: Reader, written: Bracketed): Found | undefined {
  const { ruleset } = reader;
  const isExact = written.tags.length === 0 && ITEMS.exact(ruleset, written.stem).length > 0;
  return (
    asForm(ruleset, written) ??
    (isExact ? undefined : spellScroll(reader, written)) ??
    withOwnName(ruleset, written) ??
    withDetail(ruleset, written) ??
    inCatalog(ruleset, written) ??
    byStem(ruleset, written)
  );
}
