import { distance } from 'fastest-levenshtein';
import { memoized } from '../core/memo';
import { listed, quoted } from '../core/words';
import { spend, WORK } from '../core/work';
import type { CarriedItem } from '../rules/items/carried';
import { isListed } from '../rules/items/item';
import type { Ruleset } from '../rules/model/ruleset';
import type { CatalogRecord } from '../rules/model/schemas/fields';
import { RULESETS } from '../rulesets';
import { bundleIn, uncounted } from './carried';
import { ITEMS } from './catalogs';
import { namesOf } from './ranking';
import { wordsOf } from './spelling';

const SHORTEST_WITH_A_SLIP = 4;
const SHORTEST_WITH_TWO = 9;

function letters(name: string): string {
  return wordsOf(name).join('');
}

const spellings = memoized((ruleset: Ruleset) =>
  ITEMS.records(ruleset).all.flatMap((record) => namesOf(record).map((name) => ({ record, name: letters(name) }))),
);

/** Stricter than a search, which would take every candle for a saddle. Two letters swapped are one slip. */
function isSlip(typed: string, name: string): boolean {
  if (Math.abs(typed.length - name.length) > 2) return false;
  const slips = distance(typed, name);
  if (slips !== 2) return slips < 2;
  return typed.length >= SHORTEST_WITH_TWO || [...typed].sort().join('') === [...name].sort().join('');
}

function nearMiss(ruleset: Ruleset, name: string): CatalogRecord | undefined {
  const typed = letters(name);
  if (typed.length < SHORTEST_WITH_A_SLIP) return undefined;
  spend(spellings(ruleset).length * WORK.field);
  return spellings(ruleset).find((each) => isSlip(typed, each.name))?.record;
}

/** `Sack` may be a large sack, and `Rusty sword` a sword. */
function kindred(ruleset: Ruleset, name: string): CatalogRecord | undefined {
  const last = wordsOf(name).at(-1) ?? '';
  const { equipment } = ruleset;
  return equipment.find(last) ?? equipment.all.find(({ id }) => id.endsWith(`-${last}`));
}

/** Of the things that are carried by name alone, those that may have been meant as more. */
export function itemWarnings(ruleset: Ruleset, items: readonly CarriedItem[]): string[] {
  const warnings: string[] = [];
  const weightless: string[] = [];
  for (const item of items) {
    if (item.baseId !== undefined || isListed(ruleset, item)) continue;
    const { name = item.itemId, weight, equipped, plus } = item;
    const meant = (weight === undefined ? kindred(ruleset, name) : undefined) ?? nearMiss(ruleset, name);
    const inert = `${quoted(name)} is on no list of ${ruleset.id}, so it is only carried and does nothing.`;
    const elsewhere = Object.values(RULESETS).find(
      (other) => other.id !== ruleset.id && ITEMS.exact(other, name).length > 0,
    );
    if (elsewhere !== undefined && weight === undefined)
      warnings.push(`${inert} ${elsewhere.id} has it, and a pack can add it.`);
    else if (meant !== undefined) warnings.push(`${inert} Did you mean ${meant.id}, or a pack’s item?`);
    else if (equipped === true || plus !== undefined || /\+\d/.test(name)) {
      warnings.push(
        `${inert} For a weapon or armor, give the "itemId" that it counts as beside its "name", or add its pack.`,
      );
    } else if (weight === undefined) weightless.push(quoted(name));
  }
  if (weightless.length === 0) return warnings;
  const wayOut = 'Give a "weight" to settle that, or add the pack that has the record.';
  return [...warnings, `No list has ${listed(weightless, 'or')}: carried by name, with no weight. ${wayOut}`];
}

/** Of an item that is typed in with no count of its charges. */
export function chargeWarnings(ruleset: Ruleset, { itemId, charges }: CarriedItem): string[] {
  const record = ruleset.magicItems.find(itemId);
  if (record?.charges === undefined || charges !== undefined) return [];
  return [
    `${record.name} has no count of its charges, so it never runs out. Give "charges": a new one has ${record.charges}.`,
  ];
}

/** Of items as they were typed into a state, and as they were then settled. A state that is sent back has none. */
export function settlingWarnings(
  ruleset: Ruleset,
  typed: readonly CarriedItem[],
  settled: readonly CarriedItem[],
): string[] {
  const plurals = typed.filter(
    (item, index) => item !== settled[index] && item.quantity === 1 && bundleIn(ruleset, item.itemId) !== undefined,
  );
  const changed = settled.filter((item, index) => item !== typed[index]);
  return [...new Set(plurals.map(({ itemId }) => uncounted(itemId, 1))), ...itemWarnings(ruleset, changed)];
}
