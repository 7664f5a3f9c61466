/** What a row's text names: so many of a monster, an item, a spell or an NPC party. */

import { MONSTERS, TABLES } from '../../catalog/catalogs';
import { matchItem, matchMonster, matchSpell, type NamedMonster } from '../../catalog/find';
import { magicItemOf } from '../../catalog/item-names';
import { LIMITS } from '../../core/limits';
import { slug } from '../../core/words';
import type { Notation } from '../../dice/dice';
import { diceForRange } from '../../dice/notation/range';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Table } from '../../rules/model/schemas/table';
import type { RowDraft } from '../../rules/model/schemas/table-draft';
import { isRollable } from '../../rules/model/table-rows';
import { diceIn } from './inline';

const MOST_KINDS = 20;
/** A row with more words outside its brackets is a sentence, and looking it up would only take time. */
const MOST_WORDS = 7;
const AMOUNT = String.raw`\[\[[^[\]]+\]\]|\[[^[\]]+\]|\{[^{}]+\}|\([^()]+\)|\d*[dw][\d%]+(?:[+-]\d+)?(?: ?[x×*] ?\d+)?|\d+ ?[-–—] ?\d+`;
const COUNT_FIRST = new RegExp(String.raw`^(?<count>${AMOUNT}|\d+) ?[x×]? (?<name>.+)$`, 'i');
const COUNT_LAST = new RegExp(String.raw`^(?<name>.+?)(?:[,:]? [x×]?|(?=[([]))(?<count>${AMOUNT}|(?<=[x×])\d+)$`, 'i');
const COUNT_AMID = /^(?<name>[^()]+?) ?(?<count>\([^()]+\))./;
const SPELLED = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'];

/** Where a name ends and the rest of a sentence or a stat line begins. */
const AFTER_NAME = /[,:;.] | [(–—-]| (?:with|in|on|at|from|led|who|that|\p{L}{2,20}ing)\b/u;

export const KINDS = ['monster', 'item', 'spell'] as const;
export type Kind = (typeof KINDS)[number];

/** Dice, a figure or a range such as `2-5`, in any brackets. */
export function countIn(text: string): Notation | undefined {
  const inner = text.replace(/^[[{(]{1,2}|[\]})]{1,2}$/g, '').trim();
  const [, low, high] = /^(\d{1,4})(?: ?[-–—] ?(\d{1,4}))?$/.exec(inner) ?? [];
  if (low === undefined) return diceIn(inner);
  return high === undefined ? String(Number(low)) : diceForRange(Number(low), Number(high));
}

/** On a table, a family alone, such as `Bear`, is any one of its kinds. */
export function monstersNamed(ruleset: Ruleset, name: string): NamedMonster | undefined {
  const named = matchMonster(ruleset, name);
  if (named !== undefined) return named;
  const kin = MONSTERS.exact(ruleset, name);
  const isFamily = kin.length > 1 && kin.every(({ family }) => family !== undefined && family === kin[0]?.family);
  return isFamily ? { sizes: kin.slice(0, MOST_KINDS), ignored: [] } : undefined;
}

export function rollableTable(ruleset: Ruleset, name: string): Table | undefined {
  const [table, ...others] = TABLES.exact(ruleset, name).filter(isRollable);
  return others.length === 0 ? table : undefined;
}

function linkTo(ruleset: Ruleset, kind: Kind, name: string): RowDraft | undefined {
  if (kind === 'spell') return matchSpell(ruleset, name) && { spell: name };
  if (kind === 'item') {
    const match = matchItem(ruleset, name);
    if (match === undefined) return undefined;
    const { choice, quantity } = match;
    const item = (choice.plus ?? choice.baseId) === undefined ? choice.itemId : magicItemOf(ruleset, choice)?.id;
    return { item: item ?? name, ...(quantity && { number: countIn(quantity) }) };
  }
  const singular = (text: string): string => slug(text).replace(/s$/, '');
  const party = ruleset.characters.npcParties.find((each) => singular(each.name) === singular(name));
  if (party !== undefined) return { npcParty: party.kind };
  if (singular(name) === 'npc-party') return { npcParty: 'BASIC' };
  const { sizes = [], leader } = monstersNamed(ruleset, name) ?? {};
  const [first] = sizes;
  return first === undefined || leader !== undefined ? undefined : { monster: sizes.length === 1 ? first.id : name };
}

/** `2-8 goblins playing dice`, `Orcs (1d6), asleep`. It takes a count to show that the monsters themselves are meant. */
function metIn(ruleset: Ruleset, text: string): RowDraft | undefined {
  const start = text.slice(0, LIMITS.nameLength);
  const { name: before, count: amid = '' } = COUNT_AMID.exec(start)?.groups ?? {};
  const { name: after = '', count = '' } = COUNT_FIRST.exec(start)?.groups ?? {};
  const number = countIn(count || amid);
  const name = count === '' ? before : after.slice(0, Math.max(0, after.search(AFTER_NAME)));
  const monster = number !== undefined && name ? linkTo(ruleset, 'monster', name)?.monster : undefined;
  if (monster === undefined) return undefined;
  return {
    text: count === '' ? text.replace(amid, `(${number})`) : number + text.slice(count.length),
    monster,
    number,
  };
}

/** `A troll`, `Two ogres`. */
function spelledIn(ruleset: Ruleset, text: string): RowDraft | undefined {
  const [word = '', ...rest] = text.replace(/[.;]$/, '').split(' ');
  const count = /^an?$/i.test(word) ? 1 : SPELLED.indexOf(word.toLowerCase()) + 1;
  const monster = count > 0 ? linkTo(ruleset, 'monster', rest.join(' '))?.monster : undefined;
  return monster === undefined ? undefined : { text, monster, number: String(count) };
}

/** The row that `text` is, if it names something of this kind. */
export function namedIn(ruleset: Ruleset, kind: Kind, text: string): RowDraft | undefined {
  const met = (): RowDraft | undefined => (kind === 'monster' ? metIn(ruleset, text) : undefined);
  if (text.length > LIMITS.nameLength || text.replace(/\([^()]*\)/g, '').split(/\p{L}{2,}/u).length > MOST_WORDS + 1)
    return met();
  const bare = text.replace(/[.;]$/, '');
  for (const pattern of [COUNT_FIRST, COUNT_LAST]) {
    const { count = '', name = '' } = pattern.exec(bare)?.groups ?? {};
    const number = countIn(count);
    const link = number === undefined ? undefined : linkTo(ruleset, kind, name);
    if (link !== undefined) return { text: name, ...link, number };
    // A count in brackets is no part of a monster's name, so the whole would fare no better.
    if (kind === 'monster' && number !== undefined && /^[([{]/.test(count)) return met();
  }
  const spelled = kind === 'monster' ? spelledIn(ruleset, text) : undefined;
  if (spelled !== undefined) return spelled;
  const link = linkTo(ruleset, kind, bare);
  return link === undefined ? met() : { text, ...link };
}
