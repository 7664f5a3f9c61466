import type { Fight } from './fight';

/** The feet that one foot of a range or a move stands for. Areas and the reach of a blow never grow. */
export function rangeScale({ ruleset, surroundings }: Pick<Fight, 'ruleset' | 'surroundings'>): number {
  return surroundings.includes('OUTDOORS') ? ruleset.combat.outdoorScale : 1;
}
