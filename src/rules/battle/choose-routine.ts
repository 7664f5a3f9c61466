/** Which of its ways to attack a creature picks of its own accord. */
import type { StrikeRoutine } from '../combat/creature';
import { carried } from '../combat/effects/gear';
import { circumstanceHolds } from '../combat/figures';
import { isMissile, isTooBlind, reachOfStrike } from '../combat/routines';
import { amountOf } from '../combat/status';
import type { Battle, Participant } from './battle';
import { isUsableFrom } from './reach';
import { routineScore } from './scores';

/** A missile of no longer range than this, such as a cobra's spit, is used in melee too. */
const POINT_BLANK = 15;

function isLongShot({ ruleset }: Battle, creature: Participant, routine: StrikeRoutine): boolean {
  const [first] = routine.attacks;
  return first?.range !== undefined && reachOfStrike(ruleset, creature, first) > POINT_BLANK;
}

/** An attack that some circumstance allows is not worth a stronger one. */
function isWeaker(routine: StrikeRoutine, usual: StrikeRoutine | null): boolean {
  if (usual === null || routine.attacks.some(({ damage }) => damage === undefined)) return false;
  return routineScore(routine) < routineScore(usual);
}

function isFavored(
  battle: Battle,
  creature: Participant,
  routine: StrikeRoutine,
  usual: StrikeRoutine | null,
): boolean {
  if (routine.opens && !creature.engaged) return true;
  if (routine.percent === undefined) return routine.when !== undefined && !isWeaker(routine, usual);
  return !isLongShot(battle, creature, routine) && battle.dice.percent('chance', routine.percent, creature.key);
}

/** A missile with a chance of its own is thrown only so often. In the other rounds the creature closes. */
function feelsLike(battle: Battle, creature: Participant, routine: StrikeRoutine): boolean {
  if (routine.percent === undefined || !isMissile(routine) || !isLongShot(battle, creature, routine)) return true;
  return battle.dice.percent('chance', routine.percent, creature.key);
}

/** It keeps its flasks, and the last weapon that it could fight with. */
function isSpare(creature: Participant, { attacks, improvised }: StrikeRoutine): boolean {
  const spends = attacks[0]?.wielded?.spends;
  if (improvised) return false;
  if (!spends?.recovered || creature.profile.routines[0]?.attacks[0]?.wielded?.key !== spends.key) return true;
  return (carried(creature, spends.key)?.quantity ?? 0) - amountOf(creature, 'THROWN', spends.key) > 1;
}

/** Null when it would rather close first, or has no attack. */
export function chooseRoutine(battle: Battle, creature: Participant, feet: number): StrikeRoutine | null {
  if (isTooBlind(battle, creature)) return null;
  let usual: StrikeRoutine | null = null;
  for (const routine of creature.profile.routines) {
    const isSpecial = (routine.opens ?? routine.percent ?? routine.when) !== undefined;
    if (usual !== null && !isSpecial) continue;
    if (!circumstanceHolds(battle, creature, routine.when) || !isUsableFrom(battle, creature, routine, feet)) continue;
    const isAttack = routine.attacks.some(
      (strike) => strike.power === undefined || reachOfStrike(battle.ruleset, creature, strike) < Infinity,
    );
    if ((usual !== null || !isAttack) && isFavored(battle, creature, routine, usual)) return routine;
    if (usual === null && isAttack && isSpare(creature, routine) && feelsLike(battle, creature, routine))
      usual = routine;
    if (usual !== null && creature.character !== null) break;
  }
  return usual;
}
