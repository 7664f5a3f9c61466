import { clamp } from '../../core/math';
import { grouped } from '../../core/words';
import { perRound } from '../characters/load';
import { speedOf } from '../combat/figures';
import { rangeScale } from '../combat/scale';
import { inFight } from '../combat/status';
import type { Battle, Participant } from './battle';
import { MOST_FEET } from './state';

export const MELEE_FEET = 5;

// ruling: battle-distance
export function feetBetween(one: Participant, other: Participant): number {
  const feet = one.home === other.home ? Math.abs(one.position - other.position) : one.position + other.position;
  return Math.max(MELEE_FEET, Math.round(feet));
}

// ruling: outdoor-battles
export function feetPerRound(battle: Battle, participant: Participant): number {
  return perRound(speedOf(participant)) * rangeScale(battle);
}

export function canMove(participant: Participant): boolean {
  return perRound(speedOf(participant)) > 0;
}

/** The foremost of each side among some participants. Whoever is near any of them is near one of these. */
export function foremostOf(participants: readonly Participant[]): Participant[] {
  const foremost: Participant[] = [];
  for (const each of participants) {
    const place = foremost.findIndex(({ side, home }) => side === each.side && home === each.home);
    if (place < 0) foremost.push(each);
    else if (each.position < (foremost[place]?.position ?? 0)) foremost[place] = each;
  }
  return foremost;
}

export function moveBack(mover: Participant, feet: number): void {
  mover.position = clamp(mover.position + feet, -MOST_FEET, MOST_FEET);
}

/** Goes at most `feet` toward `goal`, stopping within reach of it, and gives the feet covered. */
export function moveToward(mover: Participant, goal: Participant, feet: number): number {
  const covered = Math.min(feet, feetBetween(mover, goal) - MELEE_FEET);
  moveBack(mover, mover.home === goal.home && goal.position > mover.position ? covered : -covered);
  return covered;
}

/** Nobody turns on a friend who has been charmed, though that friend may turn on them. */
export function isFoe(participant: Participant, other: Participant): boolean {
  return other.side !== participant.side && other.home !== participant.side && inFight(other);
}

export function foesOf(battle: Battle, participant: Participant): Participant[] {
  return battle.creatures.filter((other) => isFoe(participant, other));
}

/** Itself among them. */
export function alliesOf(battle: Battle, participant: Participant): Participant[] {
  return battle.creatures.filter((other) => other.side === participant.side && inFight(other));
}

export function feetToNearestFoe(battle: Battle, participant: Participant): number | null {
  const foes = inFight(participant) ? foesOf(battle, participant) : [];
  return foes.length === 0 ? null : Math.min(...foes.map((foe) => feetBetween(participant, foe)));
}

/** Where a side's foremost stands, or else the place that faces the foremost of the rest. */
export function frontOf(battle: Battle, side: number): number {
  const standing = battle.creatures.filter(inFight);
  const own = standing.filter((creature) => creature.home === side);
  if (own.length > 0) return Math.min(...own.map((creature) => creature.position));
  return MELEE_FEET - Math.min(MOST_FEET, ...standing.map((creature) => creature.position));
}

/** Moves the sides' fronts to `feet` apart. Each creature stays as far behind its own front as it was. */
export function standApart(creatures: readonly Participant[], feet: number): void {
  const fronts: number[] = [];
  for (const creature of creatures) {
    if (inFight(creature)) fronts[creature.home] = Math.min(fronts[creature.home] ?? Infinity, creature.position);
  }
  for (const creature of creatures) moveBack(creature, Math.max(MELEE_FEET, feet) / 2 - (fronts[creature.home] ?? 0));
}

export function distanceText(feet: number): string {
  return feet <= MELEE_FEET ? 'The sides stand toe to toe.' : `The sides are ${grouped(feet)} feet apart.`;
}
