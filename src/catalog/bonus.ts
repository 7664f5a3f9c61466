/** Weapons and armor with a bonus that no table lists: `+2 long bow`. */
import { LIMITS } from '../core/limits';
import type { ItemChoice } from '../rules/items/carried';
import type { Equipment } from '../rules/model/schemas/equipment';

const BONUS = /^([+\-−–])\s*(\d+)\s*(\D+)$|^(\D+?)[\s,(]*([+\-−–])\s*(\d+)\)?$/;
const GREATEST_BONUS = 5;
const ENCHANTABLE: ReadonlySet<Equipment['category']> = new Set(['WEAPON', 'AMMUNITION', 'ARMOR', 'SHIELD']);

export function splitBonus(name: string): { readonly base: string; readonly plus: number } | undefined {
  const found = name.length > LIMITS.nameLength ? null : BONUS.exec(name.trim());
  if (found === null) return undefined;
  const size = Number(found[2] ?? found[6]);
  return { base: found[3] ?? found[4] ?? '', plus: (found[1] ?? found[5]) === '+' ? size : -size };
}

/** Why it cannot have that bonus, if it cannot. */
export function bonusProblem(base: Equipment, plus: number): string | undefined {
  if (!ENCHANTABLE.has(base.category)) return `${base.name} takes no bonus: only weapons and armor do.`;
  return Math.abs(plus) > GREATEST_BONUS ? `A bonus runs from -${GREATEST_BONUS} to +${GREATEST_BONUS}.` : undefined;
}

export function withBonus({ id: itemId }: Equipment, plus: number): ItemChoice {
  if (plus === 0) return { itemId };
  return plus > 0 ? { itemId, plus } : { itemId, plus, cursed: true };
}
