import { required, ruleViolation } from '../../core/errors';
import type { RulesContext } from '../model/context';
import { openingDistance, startSeaFight, type Conditions } from './fight';
import { gainOn, headwayOf, seaEvasionPercent, windOf } from './speed';
import type { SeaFightState, ShipState } from './state';

/** A ship, or the feet a round of anything else. */
type Chaser = ShipState | number;

interface SeaChase {
  readonly quarrySpeed: number;
  readonly hunterSpeed: number;
  readonly chancePercent: number;
  readonly success: boolean;
  /** After a failure: the gap in feet, the feet by which it shrinks each round, and the rounds until it is gone. */
  readonly distance: number | null;
  readonly gain: number | null;
  readonly rounds: number | null;
  /** Where both are ships: the pursuit as a fight, with the quarry as side 0. */
  readonly fight: SeaFightState | null;
}

export function chaseAtSea(context: RulesContext, quarry: Chaser, hunter: Chaser, conditions: Conditions): SeaChase {
  const { ruleset, dice } = context;
  const wind = windOf(ruleset, conditions.wind, conditions.simpleWind);
  const speedOf = (chaser: Chaser): number =>
    typeof chaser === 'number' ? chaser : headwayOf(ruleset, chaser, wind, 'feetPerRound').feetPerRound;
  const [quarrySpeed, hunterSpeed] = [speedOf(quarry), speedOf(hunter)];
  if (hunterSpeed === 0)
    throw ruleViolation(`The hunter cannot move in this ${wind.name}, so there is no chase.`, 'hunter');
  const chancePercent = seaEvasionPercent(ruleset, quarrySpeed, hunterSpeed);
  const speeds = { quarrySpeed, hunterSpeed, chancePercent };
  if (dice.percent('evasion', chancePercent))
    return { ...speeds, success: true, distance: null, gain: null, rounds: null, fight: null };

  const distance = openingDistance(context, conditions);
  const gain = gainOn(ruleset, quarrySpeed, hunterSpeed);
  const areShips = typeof quarry !== 'number' && typeof hunter !== 'number';
  const fight = areShips ? startSeaFight(context, [[quarry], [hunter]], { ...conditions, distance }) : null;
  if (fight !== null) Object.assign(required(fight.stations[0], 'quarry'), { hunted: true, order: { move: 'FLEE' } });
  return { ...speeds, success: false, distance, gain, rounds: Math.ceil(distance / gain), fight };
}
