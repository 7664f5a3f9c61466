import { required } from '../../core/errors';
import type { Labels } from '../../dice/dice';
import type { RulesContext } from '../model/context';
import { RULER_CLASSES, type Reception, type RulerClass } from '../model/edition/stronghold';
import type { Soldier } from '../model/edition/town';
import { strongholdsOf, townOf } from '../model/lookups';

export const RECEPTION_LABELS = {
  ruler: 'The ruler’s class, when it is not given',
  level: 'The ruler’s level, when it is not given',
  number: '2d6 for the size of the patrol',
  reaction: 'd6 for how travelers are received',
} as const satisfies Labels;

interface StrongholdMeeting {
  readonly class: RulerClass;
  readonly level: number;
  readonly patrol: Soldier & { readonly count: number };
  readonly sidearm: string | undefined;
  readonly reception: Reception;
}

// rulings: stronghold-rulers, soldiers-in-battle
export function meetStronghold(
  { ruleset, dice }: RulesContext,
  known: { class?: RulerClass | undefined; level?: number | undefined },
): StrongholdMeeting {
  const { rulers, patrolSize, soldierId } = strongholdsOf(ruleset);
  const { prices, troopMorale } = townOf(ruleset);
  const secret = dice.secretly();
  const name = known.class ?? secret.stream('ruler').pick('ruler', RULER_CLASSES);
  const { level, troopId, weaponId, sidearmId, receptions } = rulers[name];
  const troops = prices.get(troopId);
  return {
    class: name,
    level: known.level ?? secret.stream('level').roll('level', level),
    patrol: {
      monster: soldierId,
      name: troops.name,
      count: dice.stream('patrol').roll('number', patrolSize),
      armorClass: required(troops.armorClass, 'armor of troops'),
      weapon: weaponId,
      morale: troopMorale[required(troops.quality, 'quality of troops')],
    },
    sidearm: sidearmId,
    reception: secret.stream('reaction').row('reaction', receptions).reception,
  };
}
