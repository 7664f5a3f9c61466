import type { AuraTrait } from '../model/schemas/trait';
import type { Creature } from './creature';
import type { Fight } from './fight';
import { isLostInSilence } from './figures';
import { hasCondition, traitsOf } from './status';

/** Whether it can tell where the other is, by its eyes or by what serves it for eyes. */
export function canSee(viewer: Creature, other: Creature): boolean {
  if (viewer === other) return true;
  if (traitsOf(viewer).echolocation.length > 0) return !isLostInSilence(viewer);
  if (hasCondition(viewer, 'BLINDED')) return false;
  if (hasCondition(viewer, 'AVERTING_EYES') && (aimsGaze(other) || gazeOf(other) !== undefined)) return false;
  return traitsOf(other).invisible.length === 0 || traitsOf(viewer).seesInvisible.length > 0;
}

/** For one whose sense of the invisible works only some of the time. Gives whether it fails this round. */
export function losesTrackOf(fight: Fight, hunter: Creature, target: Creature): boolean {
  const senses = traitsOf(hunter).seesInvisible;
  if (senses.length === 0 || traitsOf(target).invisible.length === 0) return false;
  const best = Math.max(...senses.map(({ percent = 100 }) => percent));
  return best < 100 && !fight.dice.percent('chance', best, hunter.key);
}

/** Whether it has a gaze that it turns on a foe on purpose, as a vampire does. */
export function aimsGaze({ profile }: Creature): boolean {
  return profile.powers.some(({ use }) => use?.nature?.includes('GAZE'));
}

/** The terms of a gaze that works on whoever looks at it, as a basilisk's does. */
export function gazeOf(creature: Creature): AuraTrait['gaze'] {
  for (const { gaze } of traitsOf(creature).aura) if (gaze !== undefined) return gaze;
  return undefined;
}
