import { required } from '../../../core/errors';
import { clamp } from '../../../core/math';
import type { HeightCell } from '../../model/edition/blackmoor';
import { classOf } from '../../model/lookups';
import type { Ruleset } from '../../model/ruleset';
import type { Creature } from '../creature';

/** Which rolls and parts the two heights leave open. */
export interface HeightLimits {
  readonly cell: HeightCell;
  readonly lowest: number;
  readonly highest: number;
  /** Only vital parts, or only the others. */
  readonly vital?: boolean;
}

export const NO_HEIGHT_LIMITS: HeightLimits = { cell: 'N', lowest: 1, highest: 100 };

// ruling: height-defaults
function heightOf(ruleset: Ruleset, { origin, monster, character, profile }: Creature): number {
  const { byRace, bySize } = ruleset.blackmoor.heights;
  if (origin.height !== undefined) return origin.height;
  if (character !== null) return byRace[classOf(ruleset, character).race];
  return monster?.height ?? bySize[profile.size];
}

// rulings: height-matrix-left, height-matrix-right, height-weapon-length
export function heightLimits(ruleset: Ruleset, attacker: Creature, defender: Creature): HeightLimits {
  const { matrix, vitalFrom, perFoot, most } = ruleset.blackmoor.heights;
  const inFeet = (height: number): number => clamp(Math.round(height), 1, matrix.length);
  const { weaponLength = 0 } = attacker.origin;
  const [own, other] = [heightOf(ruleset, attacker), inFeet(heightOf(ruleset, defender))];
  const isTaller = inFeet(own) > other;
  const row = isTaller ? inFeet(own) : Math.min(other, inFeet(own + weaponLength));
  const cell = required(matrix[row - 1]?.[other - 1], 'cell of the height matrix');
  if (typeof cell === 'string')
    return cell === 'N' ? NO_HEIGHT_LIMITS : { cell, lowest: 1, highest: 100, vital: cell === 'A' };
  if (!isTaller) return { ...NO_HEIGHT_LIMITS, cell, lowest: cell + 1 };
  const longer = Math.max(0, Math.floor(weaponLength - (defender.origin.weaponLength ?? 0)));
  const edge = Math.min(most, cell + perFoot * longer);
  return { cell: edge, lowest: 1, highest: 100 - edge, vital: edge >= vitalFrom ? true : undefined };
}
