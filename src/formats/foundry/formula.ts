import type { Notation } from '../../dice/dice';
import { parseNotation } from '../../dice/notation/formula';
import { print } from '../../dice/notation/print';

/** Dice in Foundry's dialect, where `x` explodes a die, `r` rolls it again once, and division does not round. */
export function formulaOf(notation: Notation): string {
  const formula = print(parseNotation(notation).expression, { label: () => '' })
    .replaceAll('!', 'x')
    .replaceAll('ro', 'r');
  return formula.includes('/') ? `floor(${formula})` : formula;
}
