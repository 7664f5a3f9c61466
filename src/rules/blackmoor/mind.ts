import { checkLevel } from '../characters/class';
import type { RulesContext } from '../model/context';
import { bookClass } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';

export const INFLUENCES = ['ESP', 'SUGGESTION', 'HYPNOSIS', 'TELEPATHY', 'QUEST', 'GEAS'] as const;
type Influence = (typeof INFLUENCES)[number];

interface MentalGuard {
  /** That the influence gets past the monk's training, to work as it would on anyone. */
  readonly chancePercent: number;
  /** The score that the monk meets it with, in place of its own. */
  readonly intelligence: number | null;
}

function mentalGuard({ blackmoor }: Ruleset, level: number, influence: Influence): MentalGuard {
  const { espFrom, espPercent, unswayedFrom, unboundFrom, intelligence } = blackmoor.monk.mind;
  const from = (first: number, percent: number): MentalGuard => ({
    chancePercent: level >= first ? percent : 100,
    intelligence: null,
  });
  switch (influence) {
    case 'ESP':
      return from(espFrom, espPercent - (level - espFrom)); // ruling: monk-esp
    case 'SUGGESTION':
    case 'HYPNOSIS':
      return from(unswayedFrom, 0);
    case 'QUEST':
    case 'GEAS':
      return from(unboundFrom, 0);
    case 'TELEPATHY':
      return { chancePercent: 100, intelligence: level >= unboundFrom ? intelligence : null };
  }
}

export function rollResistance(
  { ruleset, dice }: RulesContext,
  level: number,
  influence: Influence,
): MentalGuard & { resisted: boolean } {
  checkLevel(ruleset, bookClass(ruleset, 'MONK'), level);
  const guard = mentalGuard(ruleset, level, influence);
  return { ...guard, resisted: !dice.percent('influence', guard.chancePercent) };
}
