/** Scrolls, which sheets name by their spells. */
import { matchSpell } from '../../catalog/find';
import { SPELL_CLASSES, type SpellClass } from '../../rules/model/kinds';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Bracketed } from './brackets';
import type { Found } from './draft';
import type { Reader } from './report';

const MOST_SPELLS = 20;
const LIST = String.raw`(?:(cleric(?:al)?|divine)|(magic[ -]?user|m-?u|arcane))(?:['’]s)?`;
const SCROLL_FIRST = new RegExp(
  `^(?:an? )?(?:${LIST} )?(?:spell )?scrolls?\\b(?: of\\b| with\\b| ?[:,–—-])? ?(?:spells?$|(.*))`,
  'i',
);
const SCROLL_LAST = /^(.+) scrolls?$/i;

function idsOn(ruleset: Ruleset, names: readonly string[], list: SpellClass): string[] | undefined {
  const spells = names.map((name) => matchSpell(ruleset, name, list)?.spell);
  return spells.every((spell) => spell?.class === list) ? spells.flatMap((spell) => spell?.id ?? []) : undefined;
}

/** The spells that a text lists, if all are on one list: the reader's own, where both have them. */
export function spellIdsIn({ ruleset, record }: Reader, text: string, given?: SpellClass): string[] | undefined {
  const own = (record.spellcasting ?? record.scrollUse)?.list ?? 'MAGIC_USER';
  const lists = given === undefined ? [own, ...SPELL_CLASSES.filter((list) => list !== own)] : [given];
  // A spell's own name may have an "and" in it.
  for (const separator of [/[,;]/, /[,;&]| and /i]) {
    const names = text.split(separator).flatMap((name) => name.trim() || []);
    if (names.length === 0 || names.length > MOST_SPELLS) return undefined;
    for (const list of lists) {
      const ids = idsOn(ruleset, names, list);
      if (ids !== undefined) return ids;
    }
  }
  return undefined;
}

/** The table's smallest scroll that has room for so many. */
function scrollFor(ruleset: Ruleset, count: number): string | undefined {
  const scrolls = ruleset.magicItems.all.filter(({ category, found }) => category === 'SCROLL' && found?.spells);
  return (scrolls.find(({ found }) => Number(found?.spells?.count) >= count) ?? scrolls.at(-1))?.id;
}

/** `Scroll of sleep`, `Cleric scroll (light, bless)`, `Web scroll`. */
export function spellScroll(reader: Reader, { stem, tags }: Bracketed): Found | undefined {
  const [scroll, cleric, magicUser, after] = SCROLL_FIRST.exec(stem) ?? [];
  const named = scroll === undefined ? SCROLL_LAST.exec(stem)?.[1] : after || '';
  if (named === undefined) return undefined;
  const list = cleric !== undefined ? 'CLERIC' : magicUser !== undefined ? 'MAGIC_USER' : undefined;
  const spellIds = spellIdsIn(reader, named || tags.join(), list);
  const itemId = spellIds && scrollFor(reader.ruleset, spellIds.length);
  return itemId === undefined ? undefined : { item: { itemId, spellIds }, rest: named === '' ? [] : tags };
}
