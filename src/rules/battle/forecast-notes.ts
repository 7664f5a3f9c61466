import { refereedPowerNotes } from '../combat/refereed';
import { apparentName, equipmentOf } from '../items/item';
import { mayUse } from '../items/usable';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Battle, Participant } from './battle';

function unusableWeaponNotes(ruleset: Ruleset, { name, character }: Participant): string[] {
  if (character === null) return [];
  const record = classOf(ruleset, character.class);
  return character.equipment
    .filter(
      (item) => item.equipped && equipmentOf(ruleset, item)?.weapon && !mayUse(ruleset, record, item, character.level),
    )
    .map((item) => `${name} may not use the ${apparentName(ruleset, item).toLowerCase()}, and fights without it.`);
}

/** What a battle would tell its referee, and a forecast of it leaves out of its figures. */
export function forecastNotes(battle: Battle): string[] {
  return [
    ...battle.creatures.flatMap((each) => unusableWeaponNotes(battle.ruleset, each)),
    ...refereedPowerNotes(battle).map((note) => `Not simulated. ${note}`),
  ];
}
