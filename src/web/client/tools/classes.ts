import { choicesOf, selectField } from '../fields';

const CLASSES = ['FIGHTER', 'CLERIC', 'MAGIC_USER', 'THIEF', 'DWARF', 'ELF', 'HALFLING', 'MONK', 'ASSASSIN'];

export function classField(value: string | undefined, blank?: string): HTMLElement {
  const choices = choicesOf(CLASSES, blank).map(([each, text]) => [each, text.replace(' user', '-user')] as const);
  return selectField('Class', 'class', value, choices);
}
