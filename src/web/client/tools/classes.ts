import type { Input } from '../call';
import { choicesOf, selectField, type Choice } from '../fields';
import { nameOf, packInUse, referenceTo } from '../kept/pack';

const CLASSES = ['FIGHTER', 'CLERIC', 'MAGIC_USER', 'THIEF', 'DWARF', 'ELF', 'HALFLING', 'MONK', 'ASSASSIN'];

export function classField(value: string | undefined, blank?: string, more: readonly Choice[] = []): HTMLElement {
  const books = choicesOf(CLASSES, blank).map(([each, text]): Choice => [each, text.replace(' user', '-user')]);
  const own = (packInUse()?.classes ?? []).map((record): Choice => [referenceTo(record), nameOf(record)]);
  return selectField('Class', 'class', value, [...books, ...own, ...more]);
}

export function classInput(value: string | undefined): Input {
  return value === undefined || CLASSES.includes(value) ? { class: value } : { classId: value };
}
