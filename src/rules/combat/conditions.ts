import { conditionText, isHold, MOST_CONDITIONS, type Condition } from '../model/effects/condition';
import type { ConditionKind } from '../model/effects/condition-kinds';
import { CONDITIONS } from '../model/effects/conditions';
import { withRounds } from './condition-copies';
import type { Creature } from './creature';
import { refreshProfile } from './creatures';
import type { Fight } from './fight';
import { reimpair } from './impaired';
import { conditionOf, hasCondition, isDead, setConditions } from './status';

function isSame(one: Condition, other: Condition): boolean {
  const { stacks, hidden, byCause } = CONDITIONS[one.kind];
  if (one.kind !== other.kind || stacks) return false;
  return hidden || byCause ? one.cause === other.cause : true;
}

/** The longer of two like conditions stands, but the sooner of two deaths. */
function outlasts(old: Condition, added: Condition): boolean {
  const [left, more] = [old.rounds ?? Infinity, added.rounds ?? Infinity];
  return CONDITIONS[old.kind].fatal ? left <= more : left > more;
}

function updateProfile({ ruleset }: Fight, creature: Creature, kind: ConditionKind): void {
  if (CONDITIONS[kind].changesProfile) refreshProfile(ruleset, creature);
  else if (CONDITIONS[kind].impairs) reimpair(ruleset, creature);
}

/** Puts a condition on a creature whatever its immunities. */
export function addCondition(fight: Fight, creature: Creature, condition: Condition): void {
  const { kind } = condition;
  const { cancels, hidden } = CONDITIONS[kind];
  if (cancels !== undefined && removeConditions(fight, creature, (each) => each.kind === cancels)) return;
  const old = creature.conditions.find((each) => isSame(each, condition));
  const others = creature.conditions.filter((each) => each !== old);
  if (others.length >= MOST_CONDITIONS) {
    const text = `${creature.name} has ${MOST_CONDITIONS} conditions, which is the limit. Keep track of one more: ${conditionText(condition)}.`;
    fight.events?.push({ kind: 'REFEREE', text, target: creature.key, condition: kind });
    return;
  }
  const kept = old !== undefined && outlasts(old, condition) ? old : withRounds(condition, condition.rounds);
  setConditions(creature, [...others, kept]);
  updateProfile(fight, creature, kind);
  if (hidden) return;
  fight.events?.push({
    kind: 'CONDITION',
    text: `${creature.name} is ${conditionText(kept)}.`,
    actor: kept.source,
    target: creature.key,
    condition: kind,
  });
  if (CONDITIONS[kind].out) endBoundConditions(fight, creature);
  else if (CONDITIONS[kind].helpless) endHolds(fight, creature);
}

/** Whether there were any. */
export function removeConditions(fight: Fight, creature: Creature, ends: (condition: Condition) => boolean): boolean {
  if (creature.conditions.length === 0 || !creature.conditions.some(ends)) return false;
  const ended = creature.conditions.filter(ends).map((condition) => condition.kind);
  setConditions(
    creature,
    creature.conditions.filter((condition) => !ends(condition)),
  );
  for (const kind of ended.length === 1 ? ended : new Set(ended)) {
    const { hidden, takesAlong } = CONDITIONS[kind];
    updateProfile(fight, creature, kind);
    if (takesAlong !== undefined) removeCondition(fight, creature, takesAlong);
    if (hidden || isDead(creature) || hasCondition(creature, kind)) continue;
    fight.events?.push({
      kind: 'CONDITION_ENDED',
      text: `${creature.name} is no longer ${CONDITIONS[kind].text}.`,
      target: creature.key,
      condition: kind,
    });
  }
  return true;
}

export function removeCondition(fight: Fight, creature: Creature, kind: ConditionKind): boolean {
  return hasCondition(creature, kind) && removeConditions(fight, creature, (condition) => condition.kind === kind);
}

/** Changes what a condition counts, and gives the new count. At 0 the condition ends. Its time keeps running. */
export function changeAmount(
  fight: Fight,
  creature: Creature,
  condition: Condition & { readonly amount: number },
): number {
  const old = conditionOf(creature, condition.kind, condition.cause);
  const amount = (old === undefined ? 0 : (old.amount ?? 1)) + condition.amount;
  if (amount <= 0) removeConditions(fight, creature, (each) => each === old);
  else if (old === undefined) addCondition(fight, creature, condition);
  else
    creature.conditions = creature.conditions.map((each) =>
      each === old ? withRounds({ ...old, amount }, old.rounds) : each,
    );
  return Math.max(0, amount);
}

function endHolds(fight: Fight, holder: Creature): void {
  for (const creature of fight.creatures) {
    if (creature.status.fragile)
      removeConditions(fight, creature, (each) => isHold(each) && each.source === holder.key);
  }
}

/** Ends the holds and charms of a creature that has fallen or left. */
export function endBoundConditions(fight: Fight, source: Creature): void {
  const isBound = (each: Condition): boolean => each.source === source.key && CONDITIONS[each.kind].bound === true;
  for (const creature of fight.creatures) if (creature.status.fragile) removeConditions(fight, creature, isBound);
}
