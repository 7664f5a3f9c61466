import { sum, times } from '../../../core/math';
import { rollLevelHitPoints } from '../../characters/levels';
import type { Condition } from '../../model/effects/condition';
import { classOf } from '../../model/lookups';
import { addCondition } from '../conditions';
import type { Creature } from '../creature';
import type { Fight } from '../fight';

/** Borrowed levels bring their own hit points, for as long as they last. */
export function lendHitPoints(fight: Fight, hero: Creature, heroism: Condition): void {
  const { character, key: actor } = hero;
  if (character === null) return;
  const { ruleset, options, dice } = fight;
  const record = classOf(ruleset, character);
  const { constitution } = character.abilities;
  const gains = times(heroism.amount ?? 1, (index) =>
    rollLevelHitPoints(ruleset, dice, { record, level: character.level + index + 1, constitution, options, actor }),
  );
  addCondition(fight, hero, { ...heroism, kind: 'BOLSTERED', amount: sum(gains) });
}
