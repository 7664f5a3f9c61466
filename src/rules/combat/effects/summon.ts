import { clamp } from '../../../core/math';
import { counted } from '../../../core/words';
import { spend, WORK } from '../../../core/work';
import type { Condition } from '../../model/effects/condition';
import { roundsText } from '../../model/effects/duration';
import type { SummonEffect } from '../../model/schemas/effect';
import { rollMonsterHitPoints } from '../../monsters/statistics';
import { addCondition } from '../conditions';
import type { Creature } from '../creature';
import { type Fight, LONGEST_DELAY, roomForArrivals } from '../fight';
import { roleOf } from '../figures';
import { noEffect } from './notes';

/** `lasts` is the rounds of the spell, where it has a set time. */
export function summon(fight: Fight, summoner: Creature, effect: SummonEffect, lasts?: number): void {
  const { dice, ruleset } = fight;
  // ruling: summoned-creatures
  if (roleOf(summoner) === 'SUMMONED') return noEffect(fight, summoner, 'was summoned itself, and can summon nothing');
  const { monsterId, number } = dice.pick('chance', effect.monsters, summoner.key);
  const monster = ruleset.monsters.get(monsterId);
  const count = clamp(dice.roll('number', number, summoner.key), 0, roomForArrivals(fight));
  const rounds =
    effect.delay === undefined ? 0 : clamp(dice.roll('duration', effect.delay, summoner.key), 0, LONGEST_DELAY);
  const conditions: Condition[] = [
    ...(effect.concentration ? [{ kind: 'CONJURED', source: summoner.key } as const] : []),
    ...(lasts === undefined ? [] : [{ kind: 'FLEETING', rounds: Math.max(1, lasts) } as const]),
  ];
  const bond = conditions.length > 0 && { conditions };
  spend(count * WORK.profile);
  for (let index = 0; index < count; index++) {
    const hitPoints = rollMonsterHitPoints(monster, dice.secretly());
    const member = { key: monsterId, monsterId, role: 'SUMMONED', hitPoints, maxHitPoints: hitPoints } as const;
    fight.arrivals.push({ member: { ...member, ...bond }, side: summoner.side, rounds });
  }
  fight.events?.push({
    kind: 'SUMMONS',
    text: `${summoner.name} summons ${counted(count, monster.name, monster.plural)}${
      rounds === 0 ? '' : `, to arrive in ${roundsText(rounds)}`
    }.`,
    actor: summoner.key,
    amount: count,
  });
  if (effect.concentration) addCondition(fight, summoner, { kind: 'CONCENTRATING' });
}
