/** Gear and magic items as character sheets and treasure tables name them. */
import { LIMITS } from '../core/limits';
import type { Notation } from '../dice/dice';
import type { ItemChoice } from '../rules/items/carried';
import type { Ruleset } from '../rules/model/ruleset';
import type { Equipment } from '../rules/model/schemas/equipment';
import type { MagicItem } from '../rules/model/schemas/magic-item';
import { bonusProblem, splitBonus, withBonus } from './bonus';
import { readParts, type Names, type Reading } from './loose';
import { partsOf } from './name-parts';
import { isHolder, unpacked } from './packaging';
import { isSameWord, wordsOf } from './spelling';

export type Item = Equipment | MagicItem;

export type NamedItem = Reading<{ readonly choice: ItemChoice }> & {
  /** In pieces, not bundles, where the text says. */
  readonly quantity?: Notation;
  readonly charges?: number;
};

const CURSED = /\bcursed\b/i;
const BONUS = /(?:^|[ ,])[-+−–] ?\d/;
const CHARGES = /^\d{1,3}(?: charges?)?$/i;
/** A tag that makes it another item than the one named. */
const ALTERING = /^of\b|\b(?:magic|magical|enchanted|vs|versus|against)\b/i;
const WORN = /^(?:ac\b|worn$|equipped$)/i;
/** Any kind of bow is a bow, whereas a bastard sword is not just a sword. */
const KIND_OF_BOW = /^\p{L}+ bow$/iu;

export function choiceOf(item: Item): ItemChoice {
  return 'cursed' in item && item.cursed === true ? { itemId: item.id, cursed: true } : { itemId: item.id };
}

function theOne<T>(matches: readonly T[]): T | undefined {
  return matches.length === 1 ? matches[0] : undefined;
}

function isEquipment(item: Item): item is Equipment {
  return 'cost' in item;
}

/** `Bow +2` is made of what the table's `Bow +1` is. */
function enchanted(names: Names<Item>, ruleset: Ruleset, name: string): ItemChoice | undefined {
  const bonus = splitBonus(name);
  if (bonus === undefined) return undefined;
  const own = theOne(names.exact(bonus.base).filter(isEquipment));
  if (own === undefined && KIND_OF_BOW.test(bonus.base.trim())) {
    return itemCalled(names, ruleset, `bow ${bonus.plus < 0 ? '' : '+'}${bonus.plus}`);
  }
  const generic = own === undefined ? theOne(names.exact(`${bonus.base} +1`)) : undefined;
  const isPlain = generic !== undefined && !isEquipment(generic) && (generic.powers ?? []).length === 0;
  const base = isPlain ? ruleset.equipment.find(generic.baseId ?? '') : own;
  return base && bonusProblem(base, bonus.plus) === undefined ? withBonus(base, bonus.plus) : undefined;
}

function itemCalled(names: Names<Item>, ruleset: Ruleset, name: string): ItemChoice | undefined {
  const matches = names.exact(name);
  const item = theOne(matches);
  if (matches.length > 0 || name.length > LIMITS.nameLength) return item && choiceOf(item);
  if (!CURSED.test(name)) return enchanted(names, ruleset, name);
  const choice = itemCalled(names, ruleset, name.replace(CURSED, '').replace(/^[ ,]+|[ ,]+$/g, ''));
  return choice?.cursed === true ? choice : undefined;
}

function mayIgnore(ruleset: Ruleset, stem: string, tag: string, choice: ItemChoice): boolean {
  if (CURSED.test(tag)) return choice.cursed === true;
  if (BONUS.test(tag) || ALTERING.test(tag)) return false;
  const gear = ruleset.equipment.find(choice.itemId);
  if (gear === undefined || choice.plus !== undefined) return true;
  if (/\bsilver/i.test(tag) && gear.category !== 'GEAR') return gear.silver === true;
  // Chain, plate and stone are short for armor and shot only by themselves: `Chain (10')` is no mail.
  const [word = '', ...more] = wordsOf(stem);
  const isShortForm = more.length === 0 && !isSameWord(wordsOf(gear.name).join(''), word);
  return !isShortForm || (gear.category !== 'ARMOR' && gear.category !== 'AMMUNITION') || WORN.test(tag);
}

/** In brackets, a figure after armor is its Armor Class, and dice after a weapon are its damage. */
function isStatistic(ruleset: Ruleset, { itemId }: ItemChoice, count: Notation): boolean {
  const gear = ruleset.equipment.find(ruleset.magicItems.find(itemId)?.baseId ?? itemId);
  if (gear?.category === 'ARMOR') return true;
  return gear?.weapon !== undefined && gear.bundle === undefined && gear.weapon.melee && count.includes('d');
}

function readLoosely(names: Names<Item>, ruleset: Ruleset, text: string): NamedItem | undefined {
  const written = partsOf(text);
  if (written === undefined) return undefined;
  const { count, ...parts } = unpacked(written);
  const reading = readParts(names, parts, {
    find(name) {
      const choice = itemCalled(names, ruleset, name);
      return choice && { choice };
    },
    mayIgnore: (tag, { choice }) => mayIgnore(ruleset, parts.stem, tag, choice),
    // A blade may have a name of its own, but `Scroll (Shield)` is no shield.
    mayName: (tag) => isHolder(parts.stem) || BONUS.test(tag),
  });
  if (reading === undefined) return undefined;
  const { choice, ignored } = reading;
  const isBracketed = parts.tags.length < written.tags.length;
  if (count !== undefined && isBracketed && isStatistic(ruleset, choice, count)) {
    return { choice, ignored: [...ignored, count] };
  }
  // `Wand of Fear (7)` is one wand with seven charges.
  const isCharged = ruleset.magicItems.find(choice.itemId)?.charges !== undefined;
  const charges = isCharged ? written.tags.find((tag) => CHARGES.test(tag)) : undefined;
  return {
    choice,
    ignored: ignored.filter((tag) => tag !== charges),
    ...(count !== undefined && count !== charges && { quantity: count }),
    ...(charges !== undefined && { charges: parseInt(charges) }),
  };
}

export function readItem(names: Names<Item>, ruleset: Ruleset, text: string): NamedItem | undefined {
  const choice = itemCalled(names, ruleset, text);
  if (choice === undefined) return names.isTaken(text) ? undefined : readLoosely(names, ruleset, text);
  // An alias may have a quantity in it: `Torches (6)`, though not `Stakes (3) and Mallet`.
  const loose = /\d/.test(text) && !/\) ?\w/.test(text) ? readLoosely(names, ruleset, text) : undefined;
  const quantity = loose?.choice.itemId === choice.itemId ? loose.quantity : undefined;
  return { choice, ignored: [], ...(quantity !== undefined && { quantity }) };
}

/** The table's magic item that a choice is one of: `Short bow +1` is a `Bow +1`. */
export function magicItemOf(ruleset: Ruleset, { itemId, plus }: ItemChoice): MagicItem | undefined {
  if (plus === undefined) return ruleset.magicItems.find(itemId);
  const isMadeOfIt = ({ baseId, found }: MagicItem): boolean =>
    baseId === itemId || (found?.forms ?? []).some((form) => form.baseId === itemId);
  const isPlain = ({ name }: MagicItem): boolean => splitBonus(name)?.plus === plus;
  return ruleset.magicItems.all.find((item) => item.plus === plus && isMadeOfIt(item) && isPlain(item));
}
