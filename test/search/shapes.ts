/** Requests that are costly by their shape, whatever they ask of the rules. Each grows with `n`, from 1 to 1,000. */
import { getIntrospectionQuery } from 'graphql';
import { times } from '../../src/core/math';
import { aliases, endlessFight, ladenMonsters, typeNamesUnder } from '../support/costly';
import type { Sent } from '../support/wire';

const repeated = (count: number, text: (index: number) => string, between = ' '): string =>
  times(count, text).join(between);
const graphql = (query: string, variables?: object): Sent => ({
  path: '/graphql',
  body: JSON.stringify({ query, variables }),
});
const rest = (path: string, input: object | string): Sent => ({
  path: `/v1/${path}`,
  body: typeof input === 'string' ? input : JSON.stringify(input),
});
const manyKeys = (count: number): object => Object.fromEntries(times(count, (index) => [index.toString(36) + '_', 0]));
const part = (n: number, most: number): number => Math.ceil((n * most) / 1_000);

const SIDES = 'mutation ($input: StartBattleInput!) { startBattle(input: $input) { seed } }';

export const SHAPES: Record<string, (n: number) => Sent> = {
  introspection: (n) => graphql(`${getIntrospectionQuery()} # ${n}`),
  'long aliases of __typename': (n) => graphql(typeNamesUnder(n * 10)),
  'one long alias': (n) => graphql(`{ monsters(limit: 500) { items { ${'n'.repeat(n * 1_000)}: id } } }`),
  'many aliases': (n) =>
    graphql(`{ monsters(limit: ${part(1_001 - n, 20)}) { items { ${aliases(n, 'description')} } } }`),
  'many nested selections': (n) =>
    graphql(`{ ${aliases(part(n, 100), 'monster(id: "orc") { attacks { name } saves { death } }')} }`),
  formats: (n) => graphql(`{ monsters(limit: ${part(n, 100)}) { items { text markdown discord foundry } } }`),
  links: (n) => graphql(`{ ${aliases(part(n, 30), 'tables(limit: 500) { items { rows { monster { text } } } }')} }`),
  'errors after many lines': (n) =>
    graphql(`${'\n'.repeat(n * 9)}{ ${aliases(part(n, 400), 'monster(id: "zz") { id }')} }`),
  'errors after too many lines': (n) =>
    graphql(`${'\n'.repeat(n * 400)}{ ${aliases(400, 'monster(id: "zz") { id }')} }`),
  'errors after a long line': (n) =>
    graphql(`#${'.'.repeat(n * 1_000)}\n{ ${aliases(part(n, 400), 'monster(id: "") { id }')} }`),
  'misspelled names': (n) => graphql(`{ ${aliases(part(n, 50), `monster(id: "${'giant ork '.repeat(9)}") { id }`)} }`),
  'unknown types': (n) =>
    graphql(`query (${repeated(n, (index) => `$v${index}: RollCharacterInpu${index}`)}) { __typename }`),
  'a repeated argument': (n) => graphql(`${'\n'.repeat(n * 5)}{ monster(${'id: "orc" '.repeat(n)}) { id } }`),
  'repeats with large arguments': (n) =>
    graphql(`{ ${`spells(level: [${'1 '.repeat(part(n, 80))}]) { total } `.repeat(part(n, 50))} }`),
  'many fragments': (n) =>
    graphql(
      `{ ${repeated(part(n, 400), (i) => `...F${i}`)} } ${repeated(part(n, 400), (i) => `fragment F${i} on Query { a${i}: __typename }`)}`,
    ),
  'many operations': (n) =>
    graphql(
      `${repeated(part(n, 300), (i) => `query Q${i} { ...F }`)} fragment F on Query { ${aliases(30, '__typename')} }`,
    ),
  'a long text': (n) => graphql(`{ monster(id: "${'\\n'.repeat(n * 300)}") { id } }`),
  'many variables': (n) => graphql('{ rulesets { total } }', manyKeys(n * 100)),
  'a variable with unknown fields': (n) => graphql(SIDES, { input: { sides: [], ...manyKeys(n * 100) } }),
  'a variable with empty entries': (n) =>
    graphql(SIDES, { input: { sides: [{ combatants: times(n * 300, () => ({})) }] } }),
  'a large variable of a look-up': (n) =>
    graphql('query ($level: [Int!]) { spells(level: $level) { total } }', { level: times(n * 500, () => 1) }),
  'a body with unknown fields': (n) => rest('dice/roll', manyKeys(n * 100)),
  'a body with empty states': (n) =>
    rest('battles/start', {
      sides: times(part(n, 4), () => ({ combatants: times(part(n, 500), () => ({ character: {} })) })),
    }),
  'a body that is no JSON': (n) => rest('dice/roll', `{${'\n'.repeat(n * 1_000)}"`.padEnd(4_000, '"\\')),
  'a long query string': (n) => ({ path: `/v1/spells?${'level=1&'.repeat(n)}` }),
  'a long unknown path': (n) => ({ path: `/v1/${'a/'.repeat(n * 7)}` }),
  'an endless fight': (n) => rest('battles/resolve', endlessFight(part(n, 30))),
  'endless trials': (n) => rest('battles/simulate', { ...endlessFight(6), trials: part(n, 30) }),
  'valuables by the piece': (n) => rest('battles/start', ladenMonsters(part(n, 200))),
  'valuables with long names': (n) => rest('battles/start', ladenMonsters(part(n, 100), '\u0001'.repeat(100))),
};

/** The largest that real users ask for. They must be answered, and take too long for the short run. */
export const LARGEST: Record<string, Sent> = {
  'ten floors of 500 rooms': rest('dungeons/generate', {
    floors: 10,
    rooms: 500,
    ruleset: 'BX',
    dungeonLevel: 20,
    seed: 1,
  }),
  'their key': rest('dungeons/key.html', { floors: 10, rooms: 500, seed: 1 }),
  'ten floors in a module': rest('dungeons/module.zip', { floors: 10, rooms: 40, seed: 1 }),
  'ten floors in a zip': rest('dungeons/all.zip', { floors: 10, rooms: 40, seed: 1 }),
  'the largest picture': rest('dungeons/map.png', { rooms: 500, pixelsPerSquare: 200, seed: 1 }),
  '250 against 250': rest('battles/resolve', {
    sides: [
      { combatants: [{ class: 'FIGHTER', level: 5, count: 250 }] },
      { combatants: [{ monster: 'troll', count: 250 }] },
    ],
    maxRounds: 1_000,
    seed: 1,
  }),
  '100,000 trials': rest('battles/simulate', {
    sides: [
      { combatants: [{ class: 'FIGHTER', level: 5, count: 6 }] },
      { combatants: [{ monster: 'ogre', count: 6 }] },
    ],
    trials: 100_000,
    seed: 1,
  }),
};
