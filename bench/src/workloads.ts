import type { Workload } from './load';

const MONSTER = `id name armorClass hitDice { text } thac0 attacks { name count damage } movement { walk fly }
  saves { death wands paralysis breath spells } morale xp`;
const ONE_MONSTER = `query ($id: String!) { monster(id: $id) { ${MONSTER} } }`;
const MANY_MONSTERS = `query ($limit: Int!) { monsters(limit: $limit) { total items { ${MONSTER} } } }`;
const ROLL_DICE = `mutation ($input: RollDiceInput!) {
  rollDice(input: $input) { seed summary rolls { faces dropped } result { total } } }`;
const ROLL_CHARACTER = `mutation ($input: RollCharacterInput) { rollCharacter(input: $input) { seed summary result {
  name class level armorClass hitPoints { max } equipment { name quantity } state
  abilities { strength intelligence wisdom dexterity constitution charisma } } } }`;

export function graphqlCall(query: string, variables: (serial: number) => object): Workload {
  const start = `{"query":${JSON.stringify(query.replace(/\s+/g, ' '))},"variables":`;
  return (serial) => ({ path: '/graphql', body: `${start}${JSON.stringify(variables(serial))}}` });
}

export function restCall(path: string, input: (serial: number) => object): Workload {
  return (serial) => ({ path, body: JSON.stringify(input(serial)) });
}

export const oneMonster = graphqlCall(ONE_MONSTER, () => ({ id: 'troll' }));
export const manyMonsters = graphqlCall(MANY_MONSTERS, () => ({ limit: 100 }));
export const restMonster: Workload = () => ({ path: '/v1/monsters/troll' });

export const rollDice = graphqlCall(ROLL_DICE, (serial) => ({ input: { notation: '4d6kh3', seed: `seed-${serial}` } }));
export const restRollDice = restCall('/v1/dice/roll', (serial) => ({ notation: '4d6kh3', seed: `seed-${serial}` }));
export const rollCharacter = graphqlCall(ROLL_CHARACTER, (serial) => ({ input: { seed: `seed-${serial}` } }));

export const PARTY = (['FIGHTER', 'FIGHTER', 'DWARF', 'CLERIC', 'THIEF', 'MAGIC_USER'] as const).map((each) => ({
  class: each,
  level: 2,
}));
export const SIX_AGAINST_SIX = [{ combatants: PARTY }, { combatants: [{ monster: 'hobgoblin', count: 6 }] }];
