import { parseNotation } from '../../dice/notation/formula';
import type { Options } from '../model/options';
import type { Creature } from './creature';
import type { AttackTurn } from './situation';
import type { Critical, StrikeFigures } from './strike-figures';

/** The `criticalHits` option. */

const EFFECTS: Readonly<Record<Critical, string>> = {
  MAXIMUM_DAMAGE: 'maximum damage',
  DOUBLE_DAMAGE: 'double damage',
};

/** The figures of an attack once its d20 is known. One with no damage of its own has nothing to make critical. */
export function asRolled({ criticalHits }: Options, figures: StrikeFigures, natural: number | null): StrikeFigures {
  if (natural !== 20 || criticalHits === undefined || criticalHits === 'OFF') return figures;
  return figures.dice === undefined || figures.times === 0 ? figures : { ...figures, critical: criticalHits };
}

/** With every die on its top face, and `change` on each. */
export function highestRoll(notation: string, change: number): number {
  const { max, dice, plain } = parseNotation(notation);
  return max + dice * Math.max(change, 1 - (plain?.sides ?? Infinity));
}

export function reportCritical({ fight, attacker }: AttackTurn, { critical }: StrikeFigures, target?: Creature): void {
  if (critical === undefined) return;
  const text = `A critical hit: ${EFFECTS[critical]}.`;
  fight.events?.push({ kind: 'CRITICAL', text, actor: attacker.key, target: target?.key });
}
