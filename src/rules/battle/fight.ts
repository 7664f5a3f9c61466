import { limitExceeded, ruleViolation } from '../../core/errors';
import { grouped } from '../../core/words';
import type { Dice } from '../../dice/dice';
import type { CombatEvent } from '../combat/events';
import type { Battle } from './battle';
import { NO_ORDERS, type Orders } from './order';
import { isOver } from './outcome';
import { playRound } from './round';
import { MOST_BATTLE_ROUNDS } from './state';

/** One call stops at the end of the round that brings its account to this many events. */
export const MOST_EVENTS = 20_000;

export function checkOngoing(battle: Battle): void {
  if (isOver(battle))
    throw ruleViolation('This battle is over. Start another, or reopen it with adjustBattle.', 'battle');
  if (battle.round < MOST_BATTLE_ROUNDS) return;
  throw limitExceeded(`A battle lasts at most ${grouped(MOST_BATTLE_ROUNDS)} rounds. Start another.`, 'battle.round');
}

/** Each round has its own stream, so one seed gives the same battle whether it is stepped or fought at once. */
export function fightRound(battle: Battle, dice: Dice, orders: Orders): CombatEvent[] {
  const events: CombatEvent[] = [];
  battle.dice = dice.stream(`round-${battle.round + 1}`);
  battle.events = events;
  playRound(battle, orders);
  return events;
}

export interface FoughtRound {
  readonly round: number;
  readonly events: readonly CombatEvent[];
}

/** On standing orders and the default tactics, until the battle is over, or `most` rounds or `MOST_EVENTS` pass. */
export function fightRounds(battle: Battle, dice: Dice, most: number): FoughtRound[] {
  const earlier = battle.events;
  const last = Math.min(MOST_BATTLE_ROUNDS, battle.round + most);
  const rounds: FoughtRound[] = [];
  for (let reported = 0; battle.round < last && reported < MOST_EVENTS && !isOver(battle);) {
    const events = fightRound(battle, dice, NO_ORDERS);
    rounds.push({ round: battle.round, events });
    reported += events.length;
  }
  battle.events = earlier;
  return rounds;
}
