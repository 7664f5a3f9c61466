/** What a row's text names: so many of a monster, an item, a spell or an NPC party. */

import { MONSTERS, TABLES } from '../../catalog/catalogs';
import { matchItem, matchMonster, matchSpell, type NamedMonster } from '../../catalog/find';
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
    return {
      item: (choice.plus ?? choice.baseId) === undefined ? choice.itemId : name,
      ...(quantity && { number: countIn(quantity) }),
    };
  }
  const singular = (text: string): string => slug(text).replace(/s$/, '');
  const party = ruleset.characters.npcParties.find((each) => singular(each.name) === singular(name));
  if (party !== undefined) return { npcParty: party.kind };
  if (singular(name) === 'npc-party') return { npcParty: 'BASIC' };
  const { sizes = [], leader } = monstersNamed(ruleset, name) ?? {};
  const [first] = sizes;
  return first === undefined || leader !== undefined ? undefined : { monster: sizes.length === 1 ? first.id : name };
}

/** `2-8 goblins playing dice`. It takes a count to show that the monsters themselves are meant. */
function metIn(ruleset: Ruleset, text: string): RowDraft | undefined {
  const { count = '', name = '' } = COUNT_FIRST.exec(text.slice(0, LIMITS.nameLength))?.groups ?? {};
  const number = countIn(count);
  const end = name.search(AFTER_NAME);
  const { monster } = (number !== undefined && end > 0 && linkTo(ruleset, 'monster', name.slice(0, end))) || {};
  return monster === undefined ? undefined : { text: number + text.slice(count.length), monster, number };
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
    // An NPC party rolls its own size.
    if (link !== undefined) return { text: name, ...link, ...(link.npcParty === undefined && { number }) };
  }
  const link = linkTo(ruleset, kind, bare);
  return link === undefined ? met() : { text, ...link };
}
