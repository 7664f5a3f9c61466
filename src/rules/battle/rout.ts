/** Morale checks and turnings outside a battle, where those who break are marked as afraid instead of leaving. */
import { addCondition } from '../combat/conditions';
import type { Creature } from '../combat/creature';
import { kill } from '../combat/damage';
import type { Fight } from '../combat/fight';
import { hasCondition, inFight } from '../combat/status';
import { ROUNDS_PER } from '../model/effects/duration';
import { rollMoraleCheck, type Morale, type MoraleCheck } from './morale';
import { rollTurning, type Turning } from './turning';

export function isStandingFast(creature: Creature): boolean {
  return inFight(creature) && !hasCondition(creature, 'AFRAID');
}

/** For the rest of the encounter, which is counted as a turn. */
export function putToFlight(fight: Fight, creatures: readonly Creature[], cause: string): void {
  for (const creature of creatures) addCondition(fight, creature, { kind: 'AFRAID', rounds: ROUNDS_PER.turn, cause });
}

/** One roll for them all. */
export function checkGroupMorale(fight: Fight, creatures: readonly Creature[], morale: Morale): MoraleCheck {
  const check = rollMoraleCheck(fight.ruleset.battle.morale, fight.dice.secretly(), morale, creatures[0]?.key);
  if (check.outcome === 'BREAKS') putToFlight(fight, creatures, 'morale');
  return check;
}

export function turnGroup(fight: Fight, level: number, undead: readonly Creature[], actor?: string): Turning<Creature> {
  const turning = rollTurning(fight, level, undead, actor);
  if (turning.outcome === 'DESTROYED') for (const creature of turning.affected) kill(fight, creature);
  else putToFlight(fight, turning.affected, 'turning');
  return turning;
}
