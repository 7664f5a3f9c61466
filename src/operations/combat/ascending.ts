/** Armor Class and THAC0 may be given either way round. */
import { z } from 'zod';
import { badInput } from '../../core/errors';
import { signed } from '../../core/words';
import { UNARMORED } from '../../rules/characters/statistics';
import { ascending } from '../../rules/model/basics';
import { armorClassSchema, thac0Schema } from '../../rules/monsters/combatant';
import type { Parsed } from '../define';

/** No table of the books goes below this. */
const BEST_THAC0 = 5;

function mirrored({ minValue, maxValue }: z.ZodInt): z.ZodInt {
  return z
    .int()
    .min(ascending(maxValue ?? 0))
    .max(ascending(minValue ?? 0));
}

export const FIGURE_FIELDS = {
  armorClass: armorClassSchema.optional().describe('Descending, with armor and Dexterity. A home-made one has 9.'),
  ascendingArmorClass: mirrored(armorClassSchema).optional().describe('In place of `armorClass`: 19 minus that.'),
  thac0: thac0Schema.optional().describe('The roll that it needs to hit Armor Class 0.'),
  attackBonus: mirrored(thac0Schema).optional().describe('In place of `thac0`: 19 minus that.'),
};
type Figures = Parsed<typeof FIGURE_FIELDS>;

function agreed(figures: Figures, down: keyof Figures, up: keyof Figures): number | undefined {
  const [given, other] = [figures[down], figures[up]];
  if (other === undefined) return given;
  if (given === undefined || given === ascending(other)) return ascending(other);
  throw badInput(`"${up}" ${other} is "${down}" ${ascending(other)}, not ${given}. Give only one of the two.`, up);
}

export function descendingFigures(figures: Figures): Pick<Figures, 'armorClass' | 'thac0'> {
  return {
    armorClass: agreed(figures, 'armorClass', 'ascendingArmorClass'),
    thac0: agreed(figures, 'thac0', 'attackBonus'),
  };
}

/** For a figure that looks to be the other way round. One that is given both ways is beyond doubt. */
export function figureWarnings({ armorClass, ascendingArmorClass, thac0, attackBonus }: Figures): string[] {
  const warnings: string[] = [];
  if (armorClass !== undefined && armorClass > UNARMORED && ascendingArmorClass === undefined) {
    warnings.push(
      `"armorClass" is descending, so ${armorClass} is worse than no armor. If higher is better at your table, send it as "ascendingArmorClass".`,
    );
  }
  if (thac0 !== undefined && thac0 < BEST_THAC0 && attackBonus === undefined) {
    warnings.push(
      `"thac0" is the roll needed, so ${thac0} all but never misses. For ${signed(thac0)} to hit, send it as "attackBonus".`,
    );
  }
  return warnings;
}
