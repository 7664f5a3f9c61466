import type { Labels } from '../../dice/dice';
import { removeCondition, removeConditions } from '../combat/conditions';
import type { Creature } from '../combat/creature';
import { COMBAT_LABELS, type Fight } from '../combat/fight';
import { heal } from '../combat/healing';
import { can, hasCondition, isPresent } from '../combat/status';
import { passTime } from '../combat/time';
import type { ConditionKind } from '../model/effects/condition-kinds';
import { CONDITIONS } from '../model/effects/conditions';
import { ROUNDS_PER } from '../model/effects/duration';
import { refreshed } from './spellcraft';

export const REST_LABELS = {
  ...COMBAT_LABELS,
  healing: 'Hit points for each full day in bed',
} as const satisfies Labels;

/** What a journey leaves behind, until a full day of rest. */
const FATIGUE: readonly ConditionKind[] = ['UNRESTED', 'FOOTSORE', 'OVERMARCHED'];

export const NIGHT = 8 * ROUNDS_PER.hour;

/** The days in bed that one roll for healing takes. Infinity for one whom rest does not heal. */
// ruling: slow-healing
function daysPerRoll({ ruleset }: Fight, creature: Creature): number {
  if (!isPresent(creature)) return Infinity;
  const ills = creature.conditions.filter(({ kind }) => CONDITIONS[kind].stops?.includes('HEAL'));
  const usual = hasCondition(creature, 'SLOW_TO_HEAL') ? 2 : 1;
  return usual * Math.max(1, ...ills.map(({ kind }) => ruleset.campaign.slowHealing[kind] ?? Infinity));
}

export function isHurt(creature: Creature): boolean {
  return isPresent(creature) && (creature.hitPoints < creature.maxHitPoints || hasCondition(creature, 'INJURED'));
}

/** `day` counts the days in bed so far, this one too. */
export function restForADay(fight: Fight, day: number): void {
  const mending = fight.creatures.filter((creature) => day % daysPerRoll(fight, creature) === 0);
  passTime(fight, ROUNDS_PER.day);
  for (const creature of fight.creatures) removeConditions(fight, creature, ({ kind }) => FATIGUE.includes(kind));
  const quiet = { ...fight, events: null };
  for (const creature of mending.filter(isHurt)) {
    heal(
      quiet,
      creature,
      fight.dice.stream(creature.key).roll('healing', fight.ruleset.campaign.healing, creature.key),
    );
  }
}

/** So many days in bed, or with none one night's sleep. Gives the days that went by. */
// ruling: resting
export function rest(fight: Fight, days: number, stopWhenHealed: boolean): number {
  let day = 0;
  while (day < days && (!stopWhenHealed || fight.creatures.some(isHurt))) restForADay(fight, ++day);
  if (day === 0) passTime(fight, NIGHT);
  // A bed comes with board (ruling: journey-food).
  else for (const creature of fight.creatures) removeCondition(fight, creature, 'HUNGRY');
  wake(fight);
  return day;
}

/** What a night's sleep gives. */
export function wake(fight: Fight): void {
  for (const creature of fight.creatures.filter(isPresent)) {
    removeConditions(fight, creature, ({ kind }) => kind === 'EXHAUSTED' || kind === 'WEARY');
    if (can(creature, 'CAST')) creature.spells = refreshed(creature.spells);
  }
}
