import { counted } from '../../../core/words';
import type { Condition } from '../../model/effects/condition';
import type { SummonEffect } from '../../model/schemas/effect';
import { rollMonsterHitPoints } from '../../monsters/statistics';
import { addCondition } from '../conditions';
import type { Creature } from '../creature';
import type { Fight } from '../fight';

/** `lasts` is the rounds of the spell, where it has a set time. */
export function summon(fight: Fight, summoner: Creature, effect: SummonEffect, lasts?: number): void {
  const { dice, ruleset } = fight;
  const { monsterId, number } = dice.pick('chance', effect.monsters, summoner.key);
  const monster = ruleset.monsters.get(monsterId);
  const count = dice.roll('number', number, summoner.key);
  const rounds = effect.delay === undefined ? 0 : dice.roll('duration', effect.delay, summoner.key);
  const conditions: Condition[] = [
    ...(effect.concentration ? [{ kind: 'CONJURED', source: summoner.key } as const] : []),
    ...(lasts === undefined ? [] : [{ kind: 'FLEETING', rounds: lasts } as const]),
  ];
  const bond = conditions.length > 0 && { conditions };
  for (let index = 0; index < count; index++) {
    const hitPoints = rollMonsterHitPoints(monster, dice.secretly());
    const member = { key: monsterId, monsterId, role: 'SUMMONED', hitPoints, maxHitPoints: hitPoints } as const;
    fight.arrivals.push({ member: { ...member, ...bond }, side: summoner.side, rounds });
  }
  fight.events?.push({
    kind: 'SUMMONS',
    text: `${summoner.name} summons ${counted(count, monster.name, monster.plural)}${
      rounds === 0 ? '' : `, to arrive in ${counted(rounds, 'round')}`
    }.`,
    actor: summoner.key,
    amount: count,
  });
  if (effect.concentration) addCondition(fight, summoner, { kind: 'CONCENTRATING' });
}
