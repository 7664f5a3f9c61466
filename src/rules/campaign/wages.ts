/** Paying retainers. Sums are in copper pieces. */

import { at, badInput } from '../../core/errors';
import { quoted } from '../../core/words';
import type { CharacterState } from '../characters/state';
import type { Retainer } from './loyalty';
import { credited, payFrom } from './purse';

interface Terms {
  readonly fee: number;
  /** Food and lodging, which the employer pays and the retainer does not keep. */
  readonly upkeep: number;
  readonly spendValuables: boolean;
}

/** The party, once each of these retainers has been paid by its own employer. */
export function payWages(
  party: readonly CharacterState[],
  retainers: readonly Retainer[],
  { fee, upkeep, spendValuables }: Terms,
): CharacterState[] {
  const orphan = retainers.find(({ retainer }) => !party.some(({ key }) => key === retainer.employer));
  if (orphan !== undefined) {
    throw badInput(
      `${orphan.name}’s employer, ${quoted(orphan.retainer.employer)}, is not among them. Send that character too.`,
      'characters',
    );
  }
  return party.map((character, index) => {
    const paid = retainers.some(({ key }) => key === character.key) ? credited(character, fee) : character;
    const owed = retainers.filter(({ retainer }) => retainer.employer === character.key).length * (fee + upkeep);
    return owed === 0 ? paid : at(`characters.${index}`, () => payFrom(paid, owed, spendValuables));
  });
}
