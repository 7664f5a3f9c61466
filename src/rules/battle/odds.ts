import { sumBy } from '../../core/math';
import { certain, chanceAtLeast, mapped, mixture, type Distribution } from '../../dice/odds/distribution';
import { notationOdds } from '../../dice/odds/notation';
import type { Creature } from '../combat/creature';
import type { MoraleRules, TurningCell } from '../model/edition/battle';
import type { Ruleset } from '../model/ruleset';
import { checksMorale, MORALE_DICE, moraleOutcome, type Morale, type MoraleOutcome } from './morale';
import { coveredBy, TURNING_DICE } from './turning';

export function moraleChance(rules: MoraleRules, { score, neverFights }: Morale, outcome: MoraleOutcome): number {
  if (neverFights) return outcome === 'BREAKS' ? 1 : 0;
  if (!checksMorale(score)) return outcome === 'HOLDS' ? 1 : 0;
  return sumBy(notationOdds(MORALE_DICE), ({ total, chance }) =>
    moraleOutcome(rules, score, total) === outcome ? chance : 0,
  );
}

export function turningChance(cell: TurningCell): number {
  if (cell === null) return 0;
  return typeof cell === 'string' ? 1 : chanceAtLeast(notationOdds(TURNING_DICE), cell);
}

/** How many one attempt affects, its failures counted as none. */
export function affectedOdds(ruleset: Ruleset, cell: TurningCell, undead: readonly Creature[]): Distribution {
  const chance = turningChance(cell);
  const covered = mapped(notationOdds(TURNING_DICE), (hitDice) => coveredBy(ruleset, hitDice, undead).length);
  return mixture([
    [chance, covered],
    [1 - chance, certain(0)],
  ]);
}
