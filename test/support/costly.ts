/** Small requests that ask for a great deal. */
import { monsters, rollMonsters } from '../../src';
import { times } from '../../src/core/math';

export const aliases = (count: number, field: string): string =>
  times(count, (index) => `a${index}: ${field}`).join(' ');

/** Makes 144 attacks a round, and can hardly be hit or hurt. */
const THRESHER = {
  hitDice: '1',
  hitPoints: 100_000,
  armorClass: -20,
  morale: 12,
  attacks: times(12, (index) => ({ name: `flail ${index}`, count: 12, damage: '1d2' })),
};

export function endlessFight(first: number, second = first): object {
  return {
    sides: [first, second].map((count) => ({ combatants: times(count, () => THRESHER) })),
    distance: 5,
    maxRounds: 1_000,
    seed: 'endless',
  };
}

/** One monster to each group, with 10,000 valuables that an answer lists one by one. Groups of one kind would merge. */
export function ladenMonsters(groups: number, name = 'Opal'): object {
  const valuables = [{ name, value: 5, count: 5_000 }];
  const kinds = monsters({ ruleset: 'BX', limit: groups, sort: 'XP' }).items;
  const combatants = kinds.map(({ id }) => {
    const group = rollMonsters({ ruleset: 'BX', monster: id, count: 1, seed: 'laden' }).result.monsters[0]!.state;
    return { group: { ...group, carried: { ...group.carried, gems: valuables, jewelry: valuables } } };
  });
  return { sides: [{ combatants }, { combatants: [{ monster: 'troll' }] }], seed: 'laden' };
}

export function typeNamesUnder(aliasLength: number): string {
  const fragment = `fragment T on __Type { fields { ${'n'.repeat(aliasLength)}: __typename } }`;
  return `{ __schema { ${aliases(100, 'types { ...T }')} } } ${fragment}`;
}
