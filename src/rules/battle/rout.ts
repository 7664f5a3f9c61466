/** Morale checks and turnings outside a battle, where those who break are marked as afraid instead of leaving. */
import { clamp } from '../../core/math';
import { addCondition } from '../combat/conditions';
import type { Creature } from '../combat/creature';
import { kill } from '../combat/damage';
import type { Fight } from '../combat/fight';
import { hasCondition, inFight } from '../combat/status';
import type { RulesContext } from '../model/context';
import { ROUNDS_PER } from '../model/effects/duration';
import { checksMorale, rollMorale, type MoraleCheck } from './morale';
import { rollTurning, type Turning } from './turning';

export function isStandingFast(creature: Creature): boolean {
  return inFight(creature) && !hasCondition(creature, 'AFRAID');
}

/** For the rest of the encounter, which is counted as a turn. */
function putToFlight(fight: Fight, creatures: readonly Creature[], cause: string): void {
  for (const creature of creatures) addCondition(fight, creature, { kind: 'AFRAID', rounds: ROUNDS_PER.turn, cause });
}

/** No modifier moves a score that never checks. */
export function modifiedMorale({ options }: RulesContext, score: number | null, modifier: number): number | null {
  if (options.ignoreMorale) return null;
  return checksMorale(score) ? clamp(score + modifier, 2, 12) : score;
}

/** One roll for them all. */
export function checkGroupMorale(fight: Fight, creatures: readonly Creature[], score: number | null): MoraleCheck {
  const check = rollMorale(fight.dice.secretly(), score, creatures[0]?.key);
  if (check.outcome === 'BREAKS') putToFlight(fight, creatures, 'morale');
  return check;
}

export function turnGroup(fight: Fight, level: number, undead: readonly Creature[], actor?: string): Turning<Creature> {
  const turning = rollTurning(fight, level, undead, actor);
  if (turning.outcome === 'DESTROYED') for (const creature of turning.affected) kill(fight, creature);
  else putToFlight(fight, turning.affected, 'turning');
  return turning;
}
