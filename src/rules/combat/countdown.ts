import { spend, WORK } from '../../core/work';
import type { Condition } from '../model/effects/condition';
import { CONDITIONS } from '../model/effects/conditions';
import { withRounds } from './condition-copies';
import { addCondition, removeConditions } from './conditions';
import type { Creature } from './creature';
import { kill } from './damage';
import { roundsBetweenSaves } from './effects/afflict';
import { dieOfPoison } from './effects/inflict';
import { dissolve } from './effects/ruin';
import { announceChange, riseAs } from './effects/undeath';
import type { Fight } from './fight';
import { revive } from './healing';
import { savingThrow } from './save';
import { isDead, traitsOf } from './status';

/** What comes of conditions as their time runs. */

export function isTimed({ kind, rounds, due }: Condition): boolean {
  return (rounds ?? due ?? CONDITIONS[kind].stage) !== undefined;
}

function expire(fight: Fight, creature: Creature, { kind, cause }: Condition): void {
  if (kind === 'FALLEN') return revive(fight, creature, traitsOf(creature).regenerate[0]?.amount ?? 1);
  if (kind === 'RISING') return riseAs(fight, creature, cause);
  if (isDead(creature)) return;
  if (kind === 'POISONED') dieOfPoison(fight, creature);
  else if (CONDITIONS[kind].fatal) kill(fight, creature);
  else if (kind === 'CORRODING') dissolve(fight, creature, cause);
  else if (kind === 'LYCANTHROPY') announceChange(fight, creature, kind, 'lycanthrope');
}

/** Gives the condition that then stands, if any. `over` is the rounds that have passed since the stage came. */
function reachStage(fight: Fight, creature: Creature, condition: Condition, over: number): Condition | undefined {
  const { kind, rounds, amount = 0 } = condition;
  if (kind === 'DANCING') return withRounds({ kind: 'COLLAPSED', cause: condition.cause }, rounds);
  const interval = CONDITIONS[kind].stage ?? roundsBetweenSaves(creature);
  const stages = 1 + Math.floor(over / interval);
  const next = { ...condition, due: stages * interval - over };
  if (kind !== 'CHARMED') return withRounds({ ...next, amount: amount + stages }, rounds);
  for (let left = stages; left > 0; left--) {
    spend(WORK.effect);
    if (savingThrow(fight, creature, 'spells').success) return undefined;
  }
  return withRounds(next, rounds);
}

function advanceStage(fight: Fight, creature: Creature, condition: Condition, rounds: number): void {
  const due = condition.due ?? CONDITIONS[condition.kind].stage;
  if (due === undefined) return;
  const next =
    due > rounds
      ? withRounds({ ...condition, due: due - rounds }, condition.rounds)
      : reachStage(fight, creature, condition, rounds - due);
  if (next?.kind === condition.kind) {
    creature.conditions = creature.conditions.map((each) => (each === condition ? next : each));
    return;
  }
  removeConditions(fight, creature, (each) => each === condition);
  if (next !== undefined) addCondition(fight, creature, next);
}

export function countDown(
  fight: Fight,
  creature: Creature,
  rounds: number,
  counts: (condition: Condition) => boolean,
): void {
  const isUp = (condition: Condition): boolean => (condition.rounds ?? Infinity) <= rounds && counts(condition);
  if (creature.conditions.some(isUp)) {
    for (const condition of creature.conditions.filter(isUp)) expire(fight, creature, condition);
    removeConditions(fight, creature, (each) => isUp(each) && each.kind !== 'LYCANTHROPY');
  }
  creature.conditions = creature.conditions.map((condition) => {
    const left = condition.rounds;
    if (left === undefined || !counts(condition)) return condition;
    return withRounds(condition, left > rounds ? left - rounds : undefined);
  });
  for (const condition of creature.conditions) if (counts(condition)) advanceStage(fight, creature, condition, rounds);
}
