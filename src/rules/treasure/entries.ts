import { slug } from '../../core/words';
import type { ItemPick, ItemRow, MagicDraw } from '../model/schemas/treasure';

/** Shorthand that lets a ruleset's treasure tables read as they are printed. */

export function any(count: number): MagicDraw {
  return { count: String(count) };
}

export const POTION: MagicDraw = { count: '1', only: ['POTION'] };
export const SCROLL: MagicDraw = { count: '1', only: ['SCROLL'] };

export function row(upTo: number, ...items: readonly (string | ItemPick)[]): ItemRow {
  return { upTo, items };
}

export function bundle(upTo: number, itemId: string, quantity: string): ItemRow {
  return { upTo, items: [itemId], quantity };
}

/** `Sword +1` gives `sword-plus-1`. */
export function idFromName(name: string): string {
  return slug(name.replace(/\+(?=\d)/g, 'plus ').replace(/ -(?=\d)/g, ' minus '));
}
