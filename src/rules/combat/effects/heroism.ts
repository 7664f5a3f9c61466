import { clamp, sum, times } from '../../../core/math';
import { rollLevelHitPoints } from '../../characters/hit-points';
import type { Condition } from '../../model/effects/condition';
import { classOf } from '../../model/lookups';
import { addCondition } from '../conditions';
import type { Creature } from '../creature';
import type { Fight } from '../fight';

const MOST_LEVELS = 100;

/** Borrowed levels bring their own hit points, for as long as they last. */
export function lendHitPoints(fight: Fight, hero: Creature, heroism: Condition): void {
  const { character, key: actor } = hero;
  if (character === null) return;
  const { ruleset, options, dice } = fight;
  const record = classOf(ruleset, character);
  const { constitution } = character.abilities;
  const gains = times(clamp(heroism.amount ?? 1, 0, MOST_LEVELS), (index) =>
    rollLevelHitPoints(ruleset, dice, { record, level: character.level + index + 1, constitution, options, actor }),
  );
  addCondition(fight, hero, { ...heroism, kind: 'BOLSTERED', amount: sum(gains) });
}
