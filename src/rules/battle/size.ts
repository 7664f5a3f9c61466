import { limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { grouped } from '../../core/words';
import { battleStateOf, type Battle } from './battle';
import type { BattleState } from './state';

/** Leaves room in the next request for its orders. */
const LARGEST_STATE = LIMITS.bodyBytes - 65_536;

/** Room for the conditions that a fight can add to each combatant. */
const GROWTH = 600;

export function checkSize(state: BattleState, room: number): BattleState {
  if (Buffer.byteLength(JSON.stringify(state)) + room <= LARGEST_STATE) return state;
  throw limitExceeded(
    `This battle's state would not fit in a request of ${grouped(LIMITS.bodyBytes)} bytes. Use fewer characters: a monster or home-made creature takes far less room.`,
  );
}

/** Refuses a battle at its start, rather than in the middle, if its state could outgrow a request. */
export function checkRoom(battle: Battle): void {
  checkSize(battleStateOf(battle), GROWTH * battle.creatures.length);
}
