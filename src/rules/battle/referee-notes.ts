/** What bears on a fight, and is not computed. */
import { apparentName, equipmentOf } from '../items/item';
import { mayUse } from '../items/usable';
import { classOf } from '../model/lookups';
import type { Battle, Participant } from './battle';

/** Once for each kind of monster. */
export function powerNotes(creatures: readonly Pick<Participant, 'monster'>[]): string[] {
  return [...new Set(creatures.flatMap(({ monster }) => monster ?? []))].flatMap(({ name, powers = [] }) =>
    powers
      .filter(({ referee }) => referee === 'FIGHT')
      .map((power) => `${name}, ${power.name.toLowerCase()} (for the referee to apply): ${power.description}`),
  );
}

/** A battle tells of these in its events, which a forecast does not keep. */
export function unusableWeaponNotes({ ruleset, creatures }: Battle): string[] {
  return creatures.flatMap(({ name, character }) => {
    if (character === null) return [];
    const record = classOf(ruleset, character.class);
    return character.equipment
      .filter(
        (item) =>
          item.equipped && equipmentOf(ruleset, item)?.weapon && !mayUse(ruleset, record, item, character.level),
      )
      .map((item) => `${name} may not use the ${apparentName(ruleset, item).toLowerCase()}, and fights without it.`);
  });
}
