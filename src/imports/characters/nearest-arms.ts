/** Weapons and armor under names that no list has, which would be of no use in a fight if kept by name alone. */
import { splitBonus, withBonus } from '../../catalog/bonus';
import { EQUIPMENT } from '../../catalog/catalogs';
import { wordsOf } from '../../catalog/spelling';
import { TenfootError } from '../../core/errors';
import { listed, quoted } from '../../core/words';
import type { ItemChoice } from '../../rules/items/carried';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Equipment } from '../../rules/model/schemas/equipment';

export const GREATEST_PLUS = 5;
const LONGEST_NAME = 3;
const ARMS: readonly Equipment['category'][] = ['WEAPON', 'ARMOR', 'SHIELD'];
const BONUS = /(?:^|[ ,(])([+−-]) ?(\d)(?!\d)/;

export function armsOf(ruleset: Ruleset): Equipment[] {
  return ruleset.equipment.all.filter(({ category }) => ARMS.includes(category));
}

export function bonusIn(name: string): number {
  const [, sign, size = '0'] = BONUS.exec(name) ?? [];
  return Math.min(GREATEST_PLUS, Number(size)) * (sign === undefined || sign === '+' ? 1 : -1);
}

/** `Notched short sword`, `Mace of St Aldric +1`. A gold chain is no mail, so armor needs more than one word. */
export function armsEnding(ruleset: Ruleset, name: string): Equipment | undefined {
  const [head = ''] = name
    .replace(BONUS, ' ')
    .trim()
    .split(/ of | vs\b|[,(:/]/i);
  const words = head.split(' ').filter((word) => word !== '');
  for (let length = Math.min(LONGEST_NAME, words.length); length > 0; length--) {
    const ending = words.slice(-length).join(' ');
    const [made, other] = EQUIPMENT.exact(ruleset, ending).filter(({ category }) => ARMS.includes(category));
    if (made === undefined || other !== undefined) continue;
    const isShortForm =
      wordsOf(ending).length === 1 && wordsOf(made.name).join('').length > wordsOf(ending).join('').length;
    if (made.category !== 'ARMOR' || !isShortForm || bonusIn(name) !== 0 || ending.endsWith('mail')) return made;
  }
  return undefined;
}

/** `Bow` or `axe` could be either of two weapons, and the choice changes every fight. */
export function checkOneKind(ruleset: Ruleset, name: string): void {
  const [word, more] = wordsOf(splitBonus(name)?.base ?? name);
  const kinds = more === undefined ? armsOf(ruleset).filter((made) => wordsOf(made.name).at(-1) === word) : [];
  if (kinds.length < 2) return;
  const suggestions = kinds.slice(0, 12).map((made) => ({ id: made.id, name: made.name }));
  const message = `${quoted(name)} could be ${listed(
    suggestions.map((each) => each.name),
    'or',
  )}. Say which.`;
  throw new TenfootError('AMBIGUOUS_NAME', message, [{ path: '', message }], suggestions);
}

/** `Tarred torches` burn, and `barbed arrows` fly. One `broken arrow` may be a keepsake. */
export function suppliesEnding(ruleset: Ruleset, name: string): ItemChoice | undefined {
  const ending = wordsOf(name).slice(1).at(-1) ?? '';
  const made = ruleset.equipment.all.find(
    ({ name: own, bundle = 1 }) => bundle > 1 && ['s', 'es'].some((plural) => own.toLowerCase() + plural === ending),
  );
  return made === undefined || / (?:of|for) /i.test(name) ? undefined : { itemId: made.id };
}

export function nearestByName(ruleset: Ruleset, name: string): ItemChoice | undefined {
  const made = armsEnding(ruleset, name);
  return made === undefined ? suppliesEnding(ruleset, name) : withBonus(made, bonusIn(name));
}
