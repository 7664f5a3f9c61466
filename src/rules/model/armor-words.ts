import { signed } from '../../core/words';
import { ascending } from './basics';
import type { Options } from './options';

/** Armor Class and THAC0 as a table reads them: descending, or ascending under that option. */

type Fact = readonly [label: string, value: string];

export function shownArmorClass({ ascendingArmorClass }: Options, armorClass: number): number {
  return ascendingArmorClass ? ascending(armorClass) : armorClass;
}

/** Null is always hit. */
export function printArmorClass(options: Options, armorClass: number | null): string {
  return `AC ${armorClass === null ? 'none' : shownArmorClass(options, armorClass)}`;
}

export function thac0Heading({ ascendingArmorClass }: Options): string {
  return ascendingArmorClass ? 'Attack bonus' : 'THAC0';
}

export function shownThac0({ ascendingArmorClass }: Options, thac0: number): string | number {
  return ascendingArmorClass ? signed(ascending(thac0)) : thac0;
}

export function printThac0(options: Options, thac0: number): string {
  return `${options.ascendingArmorClass ? 'attack bonus' : 'THAC0'} ${shownThac0(options, thac0)}`;
}

/** A stat block has room for both forms, where the option does not settle on one. */
export function armorClassFact({ ascendingArmorClass }: Options, armorClass: number | null): Fact {
  if (armorClass === null) return ['Armor class', 'Always hit'];
  return ['Armor class', ascendingArmorClass ? `${ascending(armorClass)}` : `${armorClass} [${ascending(armorClass)}]`];
}

export function thac0Fact(options: Options, thac0: number): Fact {
  const bonus = signed(ascending(thac0));
  return [thac0Heading(options), options.ascendingArmorClass ? bonus : `${thac0} [${bonus}]`];
}
