import { unusableWeaponNotes } from '../combat/hands';
import { refereedPowerNotes } from '../combat/refereed';
import type { Battle } from './battle';

/** What a battle would tell its referee, and a forecast of it leaves out of its figures. */
export function forecastNotes(battle: Battle): string[] {
  return [
    ...battle.creatures.flatMap((each) => unusableWeaponNotes(battle.ruleset, each)),
    ...refereedPowerNotes(battle).map((note) => `Not simulated. ${note}`),
  ];
}
